//! The notes and warnings that still hold after a repair.

use super::answer::Mending;
use crate::notation::tree::Tree;
use crate::{Code, Diagnostic, Record, Report, Severity};

pub(super) fn of_written(report: &Report) -> Vec<Diagnostic> {
    report
        .diagnostics()
        .iter()
        .filter(|found| found.severity() != Severity::Error)
        .cloned()
        .collect()
}

/// What is inferred from the mended tree, then the warnings that the repair has not overtaken.
pub(super) fn of_mended(
    mended: &Tree,
    states_game: bool,
    mending: &Mending,
    damaged: &Report,
) -> Vec<Diagnostic> {
    let is_inference = |found: &Diagnostic| found.code() == Code::Inferred;
    let (stale, mut warnings): (Vec<_>, _) =
        of_written(damaged).into_iter().partition(is_inference);
    warnings
        .retain(|warning| warning.code() != Code::UnmarkedHit || !is_affected(warning, mending));

    let text = mended.to_string();
    let without_game = text.split_once('\n').filter(|_| !states_game).map(|(_, rest)| rest);
    let mut notes = of_written(&Record::written(without_game.unwrap_or(&text)).check());
    notes.retain(is_inference);
    // Nobody sees the text that they were made from, so they take the place of the stale ones.
    if let Some(Diagnostic(anchor)) = stale.first().or(damaged.first_error()) {
        for Diagnostic(note) in &mut notes {
            (note.span, note.start, note.end) = (anchor.span, anchor.start, anchor.end);
        }
    }
    notes.append(&mut warnings);
    notes
}

fn is_affected(warning: &Diagnostic, mending: &Mending) -> bool {
    let rewritten =
        mending.changes.iter().filter(|change| change.was.is_some()).map(|change| &change.at);
    let mut turns = rewritten.chain(mending.consequences.iter().map(|consequence| &consequence.at));
    turns.any(|at| Some(at.turn) == warning.turn() && at.variation == warning.0.variation)
}
