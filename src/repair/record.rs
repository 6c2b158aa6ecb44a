//! Repairs a whole record.

use super::answer::{Mending, Repair};
use super::change::TurnAddress;
use super::choice::{Damaged, SetupChoice};
use super::lines::{MendedLine, Mender, Waypoint};
use super::notes::{of_mended, of_written};
use super::reread::reread;
use super::setups::has_bare_numbers;
use super::work::Work;
use crate::notation::Word;
use crate::notation::tree::Tree;
use crate::repair::messages::{ChangeKind, RepairStatus};
use crate::replay::referee::{Referee, with_referee};
use crate::resolve::{Draft, TagName};
use crate::{Code, Diagnostic, Error, Language, Record};

/// Mends each line of `record` for which a repair is found. The comments that note the changes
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
        return written(&mut draft, RepairStatus::AlreadyLegal, of_written(&report));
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
    let mended = choices.split_first().filter(|_| !is_invented).and_then(|(best, rivals)| {
        let mut mend = |choice, wants_alternatives| {
            mend(&damaged, choice, language, wants_alternatives, &mut work)
        };
        let mut mended = mend(best, true)?;
        mended.add_alternatives(rivals.iter().filter_map(|rival| mend(rival, false)));
        Some((mended, best.setup))
    });
    let was_cut_short = work.was_cut_short();
    let failure = match (is_invented, was_cut_short) {
        (true, _) => RepairStatus::Unrecognized,
        (false, true) => RepairStatus::GaveUp,
        (false, false) => RepairStatus::NoneFound,
    };
    let Some((MendedLine { line, mending, alternatives, has_more, .. }, setup)) = mended else {
        return Ok(Repair { was_cut_short, ..written(&mut draft, failure, of_written(&report))? });
    };
    (bare.tree.line, bare.setup) = (line, setup);
    let again = reread(&mut bare.tree, setup);
    let states_game = !draft.infers(TagName::Game);
    let notes = of_mended(&bare.tree, states_game, &mending, &report);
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

fn mend(
    damaged: &Damaged<'_>,
    choice: &SetupChoice,
    language: Language,
    wants_alternatives: bool,
    work: &mut Work,
) -> Option<MendedLine> {
    with_referee!(&choice.setup, referee => {
        let (state, at) = (Referee::start(referee)?, TurnAddress { turn: 1, variation: Vec::new() });
        let start = Waypoint { at, state, unmended: Some(state) };
        let mut mender = Mender { referee, language, misnumbered: damaged.misnumbered, work };
        Some(mender.mend(&damaged.tree.line, &start, &choice.found, wants_alternatives))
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
