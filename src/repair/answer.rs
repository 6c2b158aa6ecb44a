//! What a repair gives back: as data, in words and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::change::{Change, Consequence};
use super::messages::{Account, RepairStatus};
use crate::edit::Revision;
use crate::message::{Language, Localize, Message};
use crate::resolve::MigratedTag;
use crate::{Code, Diagnostic, Error, Record, Report, TextEdit, Verdict};

/// One whole way to repair a record's turns.
///
/// ```
/// use lympold::Language;
/// use lympold::repair::repair;
///
/// let repaired = repair(&"665: ?".parse()?, Language::English)?;
/// assert_eq!(repaired.alternatives().len(), 2);
/// for other in repaired.alternatives() {
///     assert_ne!(other.changes(), repaired.mending().changes());
/// }
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mending {
    pub(super) changes: Vec<Change>,
    pub(super) consequences: Vec<Consequence>,
}

impl Mending {
    /// Its changes: those of a line, then those of the variations that leave it.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// What they do to other turns, in the same order.
    pub fn consequences(&self) -> &[Consequence] {
        &self.consequences
    }

    pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.changes.extend_from_slice(&part.changes);
            whole.consequences.extend_from_slice(&part.consequences);
        }
        whole
    }
}

/// A record after [`repair`](super::repair), and what was done to it.
///
/// ```
/// use lympold::Language;
/// use lympold::repair::repair;
///
/// let repaired = repair(&"665: 24/18/13 24/18".parse()?, Language::English)?;
/// assert!(repaired.report().is_legal() && repaired.mending().changes().is_empty());
/// assert_eq!(repaired.added_tags(), [("First".to_owned(), "white".to_owned())]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repair {
    pub(super) status: RepairStatus,
    pub(super) before: Record,
    pub(super) revision: Revision,
    pub(super) report: Report,
    pub(super) notes: Vec<Diagnostic>,
    pub(super) renamed_tags: Vec<MigratedTag>,
    pub(super) added_tags: Vec<(String, String)>,
    pub(super) mending: Mending,
    pub(super) alternatives: Vec<Mending>,
    pub(super) has_more_alternatives: bool,
    pub(super) was_cut_short: bool,
}

impl Repair {
    /// How it ended.
    pub const fn status(&self) -> RepairStatus {
        self.status
    }

    /// The repaired record, with a comment on each turn that is affected. Every other byte is as it
    /// was, except that an import which needs a change is put into the notation.
    pub const fn record(&self) -> &Record {
        self.revision.record()
    }

    /// The edits that make that record of the text that was given.
    pub fn edits(&self) -> &[TextEdit] {
        self.revision.edits()
    }

    /// The record before its turns were repaired: the one that was given, with any tags renamed.
    pub const fn before(&self) -> &Record {
        &self.before
    }

    /// The tags that were renamed, without which the record could not be read.
    pub fn renamed_tags(&self) -> &[MigratedTag] {
        &self.renamed_tags
    }

    /// The judgement on the repaired record.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// What is inferred from the repaired turns, and the record's warnings that still hold.
    /// Their places are in the text of [`before`](Self::before).
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// The names and values of tags that the repaired turns need, and that would not be inferred
    /// from them.
    pub fn added_tags(&self) -> &[(String, String)] {
        &self.added_tags
    }

    /// What was done to the turns: the likeliest of the ways with the fewest changes.
    pub const fn mending(&self) -> &Mending {
        &self.mending
    }

    /// Up to nine other ways, each of which makes another game of the record.
    pub fn alternatives(&self) -> &[Mending] {
        &self.alternatives
    }

    /// Whether there are still more.
    pub const fn has_more_alternatives(&self) -> bool {
        self.has_more_alternatives
    }

    /// Whether the search left possibilities untried.
    pub const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }
}

/// The most lines that one mending is given.
const MOST_LINES: usize = 100;

impl Repair {
    /// Its status, what it changed, and what else would fit, a line each. Details are indented.
    #[doc(hidden)]
    pub fn account(&self, language: Language) -> Vec<String> {
        let say = |text: Account| text.words(language);
        let tags = self.renamed_tags.len() + self.added_tags.len();
        let mut lines = vec![match self.status {
            RepairStatus::Repaired => say(Account::Repaired(self.mending.changes.len() + tags)),
            RepairStatus::AlreadyLegal if self.report.verdict() == Verdict::Irregular => {
                say(Account::MisplayStands)
            }
            other => other.localize(language),
        }];
        lines.extend(self.renamed_tags.iter().map(|tag| format!("  {}", tag.localize(language))));
        for (name, value) in self.added_tags.iter().cloned() {
            lines.push(format!("  {}", say(Account::TagAdded { name, value })));
        }
        lines.extend(self.mending.lines(["  ", "  "], language));
        if !self.alternatives.is_empty() {
            lines.push(say(Account::SeveralFit));
            lines.extend(
                self.alternatives.iter().flat_map(|other| other.lines(["  - ", "    "], language)),
            );
        }
        if self.has_more_alternatives {
            lines.push(format!("  {}", say(Account::MoreFit)));
        }
        if self.report.is_legal() && self.was_cut_short {
            lines.push(say(Account::CutShort));
        }
        lines
    }
}

impl Mending {
    fn lines(&self, [first_indent, indent]: [&str; 2], language: Language) -> Vec<String> {
        let changes = self.changes.iter().map(|change| change.localize(language));
        let consequences = self.consequences.iter();
        let consequences =
            consequences.map(|then| Account::Then(then.localize(language)).words(language));
        let untold = (self.changes.len() + self.consequences.len()).saturating_sub(MOST_LINES);
        let rest = (untold > 0).then(|| Account::Untold(untold).words(language));
        let lines = changes.chain(consequences).take(MOST_LINES).chain(rest);
        let indents = [first_indent].into_iter().chain(std::iter::repeat(indent));
        indents.zip(lines).map(|(indent, line)| format!("{indent}{line}")).collect()
    }
}

/// The object that `lympold repair --json` prints for the `record` with this `number` in its file.
/// If `answer` is an error, that is put into `language`, and the record is given as it stands.
pub fn json<'a>(
    number: u64,
    record: &'a Record,
    answer: &'a Result<Repair, Error>,
    language: Language,
) -> impl Serialize + 'a {
    #[derive(Serialize)]
    struct WithWords<'a> {
        verdict: Verdict,
        record: &'a str,
        position: Option<String>,
        changes: &'a [Change],
        alternatives: Vec<&'a [Change]>,
        more_alternatives: bool,
        gave_up: bool,
        number: u64,
        consequences: &'a [Consequence],
        alternative_consequences: Vec<&'a [Consequence]>,
        added_tags: BTreeMap<&'a str, &'a str>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        renamed_tags: &'a [MigratedTag],
        error: Option<String>,
    }

    let repair = answer.as_ref().ok();
    let report = repair.map_or_else(|| record.check(), |repair| repair.report.clone());
    let mending = repair.map(Repair::mending);
    let alternatives = repair.map_or(&[][..], Repair::alternatives);
    let added_tags = repair.into_iter().flat_map(Repair::added_tags);
    WithWords {
        verdict: report.verdict(),
        record: repair.map_or_else(|| whole_text(record), |repair| repair.record().text()),
        position: report.position().map(|position| position.to_string()),
        changes: mending.map_or(&[], Mending::changes),
        alternatives: alternatives.iter().map(Mending::changes).collect(),
        more_alternatives: repair.is_some_and(Repair::has_more_alternatives),
        gave_up: repair.is_some_and(Repair::was_cut_short),
        number,
        consequences: mending.map_or(&[], Mending::consequences),
        alternative_consequences: alternatives.iter().map(Mending::consequences).collect(),
        added_tags: added_tags.map(|(name, value)| (name.as_str(), value.as_str())).collect(),
        renamed_tags: repair.map_or(&[], Repair::renamed_tags),
        error: answer.as_ref().err().map(|error| error.localize(language)),
    }
}

/// Of a record beyond a limit of the reader, only the beginning is known, and none of it is given.
fn whole_text(record: &Record) -> &str {
    let report = record.check();
    let is_cut = report.verdict() == Verdict::Unreadable && report.has(Code::Limit);
    if is_cut { "" } else { record.text() }
}
