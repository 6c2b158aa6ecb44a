//! The answer as `--json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::support::language;
use lympold::solver::{Analysis, Proof, Review, SolutionCount};
use lympold::{Localize, Record};

#[derive(Serialize)]
pub(super) struct AnalysisJson {
    verdict: &'static str,
    reason: String,
    record: Option<String>,
    proof: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pagodas: Vec<BTreeMap<String, i16>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    vacancies: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_board: Option<OtherBoardJson>,
    /// Digits, since many readers would round a number this large.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Option<String>>,
    #[serde(flatten)]
    review: Option<ReviewJson>,
    #[serde(flatten)]
    shortest: Option<ShortestJson>,
}

/// The numbers are null if there is no solution.
#[derive(Serialize)]
struct ShortestJson {
    moves: Option<usize>,
    proved: bool,
    moves_added: Option<usize>,
    at_least: Option<usize>,
}

#[derive(Serialize)]
struct ReviewJson {
    /// Left out if it is not known, since null says that the game was never lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_at: Option<Option<usize>>,
    alive_after: Option<usize>,
    lost_by: Option<usize>,
    better: Option<String>,
    stranded: Vec<StrandedJson>,
}

#[derive(Serialize)]
struct StrandedJson {
    peg: String,
    since: usize,
}

#[derive(Serialize)]
struct OtherBoardJson {
    board: &'static str,
    alive_after: usize,
}

impl AnalysisJson {
    /// `limit` names the option that set the limit which was reached, if one was.
    pub(super) fn new(
        analysis: &Analysis,
        record: Option<&Record>,
        limit: Option<String>,
        wants_shortest: bool,
    ) -> Self {
        let shortest = analysis.shortest();
        let reason = [analysis.localize(language())].into_iter().chain(limit);
        Self {
            verdict: match (analysis.shortage(), analysis.proof()) {
                (Some(_), _) => "unknown",
                (None, Some(_)) => "impossible",
                (None, None) => "solved",
            },
            reason: reason.collect::<Vec<_>>().join(" "),
            record: record.map(|record| record.text().to_owned()),
            proof: analysis.proof().map(|proof| proof.kind().to_string()),
            pagodas: analysis.proof().map(weights).unwrap_or_default(),
            vacancies: analysis.vacancies().map(|hole| hole.to_string()).collect(),
            other_board: analysis.other_board().map(|other| OtherBoardJson {
                board: other.tag_value(),
                alive_after: other.alive_after,
            }),
            solutions: analysis.count().map(|count| match count {
                SolutionCount::Exact(count) => Some(count.to_string()),
                SolutionCount::Unknown(_) => None,
            }),
            review: analysis.review().map(ReviewJson::new),
            shortest: wants_shortest.then(|| ShortestJson {
                moves: shortest.map(|it| it.moves()),
                proved: shortest.is_some_and(|it| it.is_proved()),
                moves_added: shortest.map(|it| it.added()),
                at_least: shortest.map(|it| it.at_least()),
            }),
        }
    }
}

impl ReviewJson {
    fn new(review: &Review) -> Self {
        let stranded = review.stranded().iter();
        Self {
            lost_at: review.is_exact().then_some(review.lost_by()),
            alive_after: review.alive_after(),
            lost_by: review.lost_by(),
            better: review.better().and_then(|way| way.moves().first()).map(ToString::to_string),
            stranded: stranded
                .map(|it| StrandedJson { peg: it.peg.to_string(), since: it.since })
                .collect(),
        }
    }
}

fn weights(proof: &Proof) -> Vec<BTreeMap<String, i16>> {
    let holes = || proof.position().board().holes();
    let counts = proof.pagodas().iter();
    counts
        .map(|count| holes().map(|hole| (hole.to_string(), count.weight(hole))).collect())
        .collect()
}
