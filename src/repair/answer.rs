//! What a repair gives back.

use super::change::Change;
use super::consequence::Consequence;
use crate::repair::messages::RepairStatus;
use crate::{Diagnostic, Record, Report};

/// One whole way to mend a record's turns.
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
/// assert_eq!(repaired.added_tags(), [("First", "white".to_owned())]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repair {
    pub(super) status: RepairStatus,
    pub(super) record: Record,
    pub(super) report: Report,
    pub(super) notes: Vec<Diagnostic>,
    pub(super) added_tags: Vec<(&'static str, String)>,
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

    /// The mended record in canonical form, with a comment on each turn that is affected.
    /// A line of play for which no repair was found is as it was.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The judgement on the mended record.
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// What is inferred from the mended turns, and the record's warnings that still hold.
    /// Their places are in the text that was repaired.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// The names and values of tags that the mended turns need, and that would not be inferred
    /// from them.
    pub fn added_tags(&self) -> &[(&'static str, String)] {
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
