//! Fills a record's gaps and corrects its slips of the pen, by the fewest changes.
//!
//! ```
//! use lympold::repair::{RepairStatus, repair};
//! use lympold::{Language, Localize, Outcome, Record};
//!
//! let record: Record = "d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-?, d5-d3, d2-d4".parse()?;
//! let repaired = repair(&record, Language::English)?;
//! assert_eq!(repaired.status(), RepairStatus::Repaired);
//! assert_eq!(repaired.report().outcome(), Some(Outcome::Solved));
//! assert!(repaired.record().text().contains("5. b4-d4 {repaired: was b4-?}"));
//!
//! let change = &repaired.mending().changes()[0];
//! assert_eq!(change.localize(Language::English), "turn 5: `b4-?` becomes `b4-d4`");
//! # Ok::<(), lympold::Error>(())
//! ```

mod answer;
mod change;
mod edit;
mod lines;
pub(crate) mod messages;
mod search;
mod setups;

use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::{Draft, TagName};
use crate::{Code, Diagnostic, Error, Language, Record, Report, Severity};
use change::TurnAddress;
use lines::{Cursor, LineRepairer, RepairedLine};
use search::Work;
use setups::{Damaged, SetupChoice, has_bare_numbers, reread};

pub use answer::{Mending, Repair, json};
pub use change::{Change, ChangeKind, Consequence, ConsequenceKind};
pub use messages::RepairStatus;

/// Repairs each line of `record` for which a repair is found. The comments that note the changes
/// are in `language`. The module's own page has an example.
///
/// The search is bounded by a count of turns tried, so the answer is the same on every machine.
///
/// # Errors
///
/// If the record is unreadable, or if the result would be beyond the size limit.
pub fn repair(record: &Record, language: Language) -> Result<Repair, Error> {
    let (report, draft) = record.open();
    let mut draft = draft.ok_or_else(|| report.failure())?;
    if report.is_legal() {
        return written(&mut draft, RepairStatus::AlreadyLegal, notes_before(&report));
    }
    let mut bare = draft.clone();
    draft.inferred.iter().for_each(|inference| bare.tree.remove_tag(inference.tag.word()));
    bare.forget_sides();
    let misnumbered = report.diagnostics().iter().filter(|found| found.code() == Code::TurnNumber);
    let misnumbered: Vec<_> = misnumbered.filter_map(Diagnostic::turn).collect();
    let damaged = Damaged { tree: &bare.tree, inferred: draft.setup, misnumbered: &misnumbered };
    let mut work = Work::default();
    let choices = damaged.choose(&mut work);
    let is_invented = choices.first().is_some_and(|best| is_invented(&bare.tree, best));
    let repaired = choices.split_first().filter(|_| !is_invented).and_then(|(best, rivals)| {
        let mut apply = |choice, wants_alternatives| {
            apply(&damaged, choice, language, wants_alternatives, &mut work)
        };
        let mut repaired = apply(best, true)?;
        repaired.add_alternatives(rivals.iter().filter_map(|rival| apply(rival, false)));
        Some((repaired, best.setup))
    });
    let was_cut_short = work.was_cut_short();
    let failure = match (is_invented, was_cut_short) {
        (true, _) => RepairStatus::Unrecognized,
        (false, true) => RepairStatus::GaveUp,
        (false, false) => RepairStatus::NoneFound,
    };
    let Some((RepairedLine { line, mending, alternatives, has_more, .. }, setup)) = repaired else {
        return Ok(Repair {
            was_cut_short,
            ..written(&mut draft, failure, notes_before(&report))?
        });
    };
    (bare.tree.line, bare.setup) = (line, setup);
    let again = reread(&mut bare.tree, setup);
    let states_game = !draft.infers(TagName::Game);
    let notes = notes_after(&bare.tree, states_game, &mending, &report);
    let repair = written(&mut again.draft.unwrap_or(bare), failure, notes)?;
    Ok(Repair {
        status: if repair.report.is_legal() { RepairStatus::Repaired } else { failure },
        added_tags: again.added_tags,
        mending,
        alternatives,
        has_more_alternatives: has_more,
        was_cut_short,
        ..repair
    })
}

/// Any list of numbers can be made into a game of solitaire, if enough of them are changed.
fn is_invented(tree: &Tree, choice: &SetupChoice) -> bool {
    let edits = choice.found.repairs.iter().take(1).flatten();
    let corrected = edits.filter(|edit| edit.kind == ChangeKind::Corrected).count();
    has_bare_numbers(tree, choice.setup) && 2 * corrected > tree.line.turns.len()
}

fn apply(
    damaged: &Damaged<'_>,
    choice: &SetupChoice,
    language: Language,
    wants_alternatives: bool,
    work: &mut Work,
) -> Option<RepairedLine> {
    with_referee!(&choice.setup, referee => {
        let (state, at) = (Referee::start(referee)?, TurnAddress { turn: 1, variation: Vec::new() });
        let start = Cursor { at, state, as_written: Some(state) };
        let mut repairer = LineRepairer { referee, language, misnumbered: damaged.misnumbered, work };
        Some(repairer.repair(&damaged.tree.line, &start, &choice.found, wants_alternatives))
    })
}

/// The answer for a draft that needs no more changes, or can have none.
fn written(
    draft: &mut Draft,
    status: RepairStatus,
    notes: Vec<Diagnostic>,
) -> Result<Repair, Error> {
    let record = Record::written(&draft.text()?);
    Ok(Repair {
        status,
        report: record.check(),
        record,
        notes,
        added_tags: Vec::new(),
        mending: Mending::default(),
        alternatives: Vec::new(),
        has_more_alternatives: false,
        was_cut_short: false,
    })
}

fn notes_before(report: &Report) -> Vec<Diagnostic> {
    report
        .diagnostics()
        .iter()
        .filter(|found| found.severity() != Severity::Error)
        .cloned()
        .collect()
}

/// What is inferred from the repaired tree, then the warnings that the repair has not overtaken.
fn notes_after(
    repaired: &Tree,
    states_game: bool,
    mending: &Mending,
    damaged: &Report,
) -> Vec<Diagnostic> {
    let is_inference = |found: &Diagnostic| found.code() == Code::Inferred;
    let (stale, mut warnings): (Vec<_>, _) =
        notes_before(damaged).into_iter().partition(is_inference);
    warnings
        .retain(|warning| warning.code() != Code::UnmarkedHit || !is_affected(warning, mending));

    let text = repaired.to_string();
    let without_game = text.split_once('\n').filter(|_| !states_game).map(|(_, rest)| rest);
    let mut notes = notes_before(&Record::written(without_game.unwrap_or(&text)).check());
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
