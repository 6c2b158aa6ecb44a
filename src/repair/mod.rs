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
//! assert!(repaired.record().text().contains("d7-d5, b4-d4 {repaired: was b4-?}, d5-d3"));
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

use crate::edit::{Batch, Command, Done, Revision};
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::replay::Address;
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::Draft;
use crate::{Code, Diagnostic, Error, Language, Record, Report, Severity, TextEdit};
use change::TurnAddress;
use lines::{Cursor, LineRepairer, RepairedLine};
use search::{Clues, Work};
use setups::{Damaged, SetupChoice, has_bare_numbers};

pub use answer::{Mending, Repair, json};
pub use change::{Change, ChangeKind, Consequence, ConsequenceKind};
pub use messages::RepairStatus;

/// Repairs each line of `record` for which a repair is found. The comments that note the changes
/// are in `language`. The module's own page has an example.
///
/// If the record is unreadable only because it uses a French tag's name for free text, that tag is
/// first renamed `X-...`.
///
/// The search is bounded by a count of turns tried, so the answer is the same on every machine.
///
/// # Errors
///
/// If the record is unreadable, or if the result would be beyond the size limit.
pub fn repair(record: &Record, language: Language) -> Result<Repair, Error> {
    let mut revision = Revision::of(record);
    let (mut report, mut draft) = record.open();
    let mut renamed_tags = Vec::new();
    if draft.is_none() {
        // The last edit is made first, so that it does not move the others.
        for (edit, tag) in record.tag_migration().into_iter().rev() {
            revision.run_one(Command::Fix(edit))?;
            renamed_tags.insert(0, tag);
        }
        (report, draft) = revision.record().open();
    }
    let draft = draft.ok_or_else(|| report.failure())?;
    let before = revision.record().clone();
    let turns = match report.is_legal() {
        true => TurnRepairs::none(RepairStatus::AlreadyLegal, false),
        false => repair_turns(&mut revision, draft, &report, language)?,
    };
    let revision = revision.finish()?;
    let after = revision.record().check();
    let is_changed = !renamed_tags.is_empty() || !report.is_legal();
    Ok(Repair {
        status: if is_changed && after.is_legal() { RepairStatus::Repaired } else { turns.status },
        before,
        notes: notes_after(&after, &turns.line.mending, &report),
        revision,
        report: after,
        renamed_tags,
        added_tags: turns.added_tags,
        mending: turns.line.mending,
        alternatives: turns.line.alternatives,
        has_more_alternatives: turns.line.has_more,
        was_cut_short: turns.was_cut_short,
    })
}

/// What was done to a record's turns.
struct TurnRepairs {
    /// The status of the record, unless it has become legal.
    status: RepairStatus,
    line: RepairedLine,
    added_tags: Vec<(String, String)>,
    was_cut_short: bool,
}

impl TurnRepairs {
    fn none(status: RepairStatus, was_cut_short: bool) -> Self {
        Self { status, line: RepairedLine::default(), added_tags: Vec::new(), was_cut_short }
    }
}

/// Searches for the fewest changes to a record that is not legal, and makes them in `revision`.
fn repair_turns(
    revision: &mut Revision,
    mut draft: Draft,
    report: &Report,
    language: Language,
) -> Result<TurnRepairs, Error> {
    // What was only inferred may rest on a slip, and is no evidence for the search.
    draft.forget_sides();
    let mut tree = draft.tree;
    draft.inferred.iter().for_each(|inference| tree.remove_tag(inference.tag.word()));
    let misnumbered = report.diagnostics().iter().filter(|found| found.code() == Code::TurnNumber);
    let misnumbered: Vec<_> = misnumbered.filter_map(Diagnostic::turn).collect();
    let clues = Clues { misnumbered: &misnumbered, is_import: report.has(Code::Imported) };
    let damaged = Damaged { tree: &tree, inferred: draft.setup, clues };

    let mut work = Work::default();
    let choices = damaged.choose(&mut work);
    let is_invented = choices.first().is_some_and(|best| is_invented(&tree, best));
    let repaired = choices.split_first().filter(|_| !is_invented).and_then(|(best, rivals)| {
        let mut apply = |choice, wants_alternatives| {
            apply(&damaged, revision, choice, language, wants_alternatives, &mut work)
        };
        let mut repaired = apply(best, true)?;
        repaired.add_alternatives(rivals.iter().filter_map(|rival| apply(rival, false)));
        Some((repaired, best.setup))
    });
    let was_cut_short = work.was_cut_short();
    let status = match (is_invented, was_cut_short) {
        (true, _) => RepairStatus::Unrecognized,
        (false, true) => RepairStatus::GaveUp,
        (false, false) => RepairStatus::NoneFound,
    };
    let Some((mut line, setup)) = repaired else {
        return Ok(TurnRepairs::none(status, was_cut_short));
    };
    let of_the_whole = [Command::Setup(setup), Command::DropFalseComments];
    line.commands.extend(of_the_whole.map(|command| (Address::of_turn(0), command)));
    let done = match clues.is_import {
        true => run_on_import(revision, &tree, &line.commands)?,
        false => revision.run(&line.commands)?,
    };
    Ok(TurnRepairs { status, line, added_tags: done.added_tags, was_cut_short })
}

/// Puts an import into the notation as `tree`, and runs `commands` on that. Its canonical form would
/// state the tags and sides that were inferred from its slips, so that is written only afterwards.
fn run_on_import(revision: &mut Revision, tree: &Tree, commands: &Batch) -> Result<Done, Error> {
    let text = revision.record().text();
    let whole = 0..text.trim_end().len();
    revision.run_one(Command::Fix(TextEdit::new(whole, tree.to_string().trim_end())))?;
    let done = revision.run(commands)?;
    revision.run_one(Command::Tidy)?;
    Ok(done)
}

/// Any list of numbers can be made into a game of solitaire, if enough of them are changed.
fn is_invented(tree: &Tree, choice: &SetupChoice) -> bool {
    let edits = choice.found.repairs.iter().take(1).flatten();
    let corrected = edits.filter(|edit| edit.kind == ChangeKind::Corrected).count();
    has_bare_numbers(tree, choice.setup) && 2 * corrected > tree.line.turns.len()
}

fn apply(
    damaged: &Damaged<'_>,
    original: &Revision,
    choice: &SetupChoice,
    language: Language,
    wants_alternatives: bool,
    work: &mut Work,
) -> Option<RepairedLine> {
    with_referee!(&choice.setup, referee => {
        let (state, at) = (Referee::start(referee)?, TurnAddress { turn: 1, variation: Vec::new() });
        let start = Cursor { at, state, as_written: Some(state) };
        let clues = damaged.clues;
        let mut repairer = LineRepairer { referee, language, original, clues, work };
        Some(repairer.repair(&damaged.tree.line, &start, &choice.found, wants_alternatives))
    })
}

fn without_errors(report: &Report) -> Vec<Diagnostic> {
    report
        .diagnostics()
        .iter()
        .filter(|found| found.severity() != Severity::Error)
        .cloned()
        .collect()
}

/// What is inferred from the repaired turns, then the warnings that the repair has not overtaken.
fn notes_after(repaired: &Report, mending: &Mending, damaged: &Report) -> Vec<Diagnostic> {
    let is_inference = |found: &Diagnostic| found.code() == Code::Inferred;
    let (stale, mut warnings): (Vec<_>, _) =
        without_errors(damaged).into_iter().partition(is_inference);
    warnings
        .retain(|warning| warning.code() != Code::UnmarkedHit || !is_affected(warning, mending));

    let mut notes = without_errors(repaired);
    notes.retain(is_inference);
    // They are shown beside the damaged text, so they take the place of the stale ones.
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
