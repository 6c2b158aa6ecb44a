//! The answer as `--json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::answer::Count;
use super::words::Words;
use crate::analysis::solver::{PagodaCount, Proof};
use crate::rules::solitaire::Board;

#[derive(Serialize)]
pub(super) struct AnswerJson {
    verdict: &'static str,
    reason: String,
    record: Option<String>,
    proof: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pagodas: Vec<BTreeMap<String, i16>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    vacancies: Vec<String>,
    /// Digits, since many readers would round a number this large.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Option<String>>,
    #[serde(flatten)]
    review: Option<ReviewJson>,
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

impl AnswerJson {
    pub(super) fn new(words: &Words<'_>, record: Option<String>) -> Self {
        let answer = words.answer;
        let proof = answer.lost.as_ref().map(|(_, proof)| proof);
        let counts = match proof {
            Some(Proof::Pagoda(counts)) => &counts[..],
            _ => &[],
        };
        Self {
            verdict: answer.verdict(),
            reason: words.reason(),
            record,
            proof: proof.map(proof_name),
            pagodas: counts.iter().map(|count| weights(count, words.game.setup.board)).collect(),
            vacancies: answer.vacancies.iter().map(|hole| hole.to_string()).collect(),
            solutions: match answer.count {
                Count::NotAsked => None,
                Count::Unknown => Some(None),
                Count::Exact(count) => Some(Some(count.to_string())),
            },
            review: answer.is_review.then(|| ReviewJson::new(words)),
        }
    }
}

impl ReviewJson {
    fn new(words: &Words<'_>) -> Self {
        let answer = words.answer;
        let lost_by = answer.lost.as_ref().map(|(turn, _)| *turn);
        let is_exact = answer.first_in_doubt() == lost_by.unwrap_or(words.game.turns() + 1);
        let stranded = words.stranded().into_iter();
        Self {
            lost_at: is_exact.then_some(lost_by),
            alive_after: answer.alive.as_ref().map(|(turn, _)| *turn),
            lost_by,
            better: words.winning_moves().into_iter().next(),
            stranded: stranded
                .map(|it| StrandedJson { peg: it.peg.to_string(), since: it.since })
                .collect(),
        }
    }
}

const fn proof_name(proof: &Proof) -> &'static str {
    match proof {
        Proof::TooFewPegs { .. } => "too-few-pegs",
        Proof::NoJump => "no-jump",
        Proof::Class { .. } => "class",
        Proof::Pagoda(_) => "pagoda",
        Proof::Exhausted { .. } => "search",
    }
}

fn weights(count: &PagodaCount, board: Board) -> BTreeMap<String, i16> {
    board.holes().map(|hole| (hole.to_string(), count.pagoda.weight(hole))).collect()
}
