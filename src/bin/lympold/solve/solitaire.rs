//! Asks the solver of solitaire, and prints its answer.

use std::io::Write;

use super::json::AnalysisJson;
use crate::support::{Abort, JobsArg, Limits, Output, Status, language, words};
use lympold::solver::{Analysis, Query};
use lympold::{Error, Record, Replay};

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Text,
    /// With the fields of `--shortest`, or without.
    Json {
        shortest: bool,
    },
}

pub(crate) fn ask(query: Query<'_>, limits: &Limits, jobs: &JobsArg) -> Result<Analysis, Abort> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.threads()).build();
    let threads = threads.map_err(|error| {
        Abort::trouble(words!(
            en: "cannot start the threads: {error}",
            fr: "impossible de lancer les fils d'exécution\u{a0}: {error}",
        ))
    })?;
    Ok(threads.install(|| query.ask(&limits.budget()))?)
}

pub(super) fn is_solved(analysis: &Analysis) -> bool {
    analysis.solution().is_some() && analysis.shortage().is_none()
}

pub(crate) fn print(
    analysis: &Analysis,
    record: Result<Option<Record>, Error>,
    replay: &Replay,
    limits: &Limits,
    format: Format,
) -> Status {
    // A fault in the part that is kept has been told already.
    let record = record.map_err(|error| match replay.report().is_legal() {
        true => Abort::from(error),
        false => Abort::Explained,
    })?;
    let shortage = analysis.shortage().or_else(|| analysis.shortest()?.shortage());
    let limit = shortage.map(|shortage| limits.reached(shortage));
    let mut output = Output::new();
    match (format, record) {
        (Format::Json { shortest }, record) => {
            output.json_line(&AnalysisJson::new(analysis, record.as_ref(), limit, shortest))?;
        }
        (_, Some(record)) if is_solved(analysis) => {
            output.record_text(record.text())?;
            let advice = limit.or_else(|| offer_to_start_over(analysis));
            if let Some(advice) = advice.filter(|advice| !record.text().contains(advice)) {
                writeln!(output, "# {advice}")?;
            }
        }
        _ => {
            write!(output, "{}", analysis.explain(language()))?;
            if let Some(advice) = limit.or_else(|| offer_of_review(analysis)) {
                writeln!(output, "\n{advice}")?;
            }
        }
    }
    output.finish()
}

fn offer_of_review(analysis: &Analysis) -> Option<String> {
    (analysis.review().is_none() && analysis.turn() > 0).then(|| {
        words!(
            en: "--review finds the turn that lost the game.",
            fr: "--review trouve le coup qui a fait perdre la partie.",
        )
    })
}

/// A finished game leaves `--shortest` nothing to choose, which is hardly what was meant.
fn offer_to_start_over(analysis: &Analysis) -> Option<String> {
    let was_finished = analysis.turn() > 0 && analysis.solution()?.moves().is_empty();
    (was_finished && analysis.shortest().is_some()).then(|| {
        words!(
            en: "The game was already finished. --at 0 seeks the fewest moves from its start.",
            fr: "La partie était déjà finie. --at 0 cherche la plus courte depuis le début.",
        )
    })
}
