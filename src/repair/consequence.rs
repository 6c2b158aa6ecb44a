//! What a repair does to a turn that it did not set out to change.

use super::change::TurnAddress;
use crate::message::{Language, Localize, Message};
use crate::repair::messages::{ConsequenceKind, RepairLine, TurnEvent};

/// A turn with no slip of its own that plays out otherwise after an earlier change.
///
/// It serializes as `lympold repair --json` prints it.
///
/// ```
/// use lympold::repair::{ConsequenceKind, repair};
/// use lympold::Language;
///
/// let repaired = repair(&"665: 1/7/? 1/7 642: 24/12".parse()?, Language::English)?;
/// let hit = &repaired.mending().consequences()[0];
/// assert_eq!((hit.kind(), hit.turn(), hit.now()), (ConsequenceKind::Hit, 2, "642: 24/12*"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Consequence {
    pub(super) kind: ConsequenceKind,
    #[serde(flatten)]
    pub(super) at: TurnAddress,
    pub(super) places: Vec<String>,
    pub(super) was: String,
    pub(super) now: String,
}

impl Consequence {
    /// What is different.
    pub const fn kind(&self) -> ConsequenceKind {
        self.kind
    }

    /// The number that the turn had.
    pub const fn turn(&self) -> usize {
        self.at.turn
    }

    /// The forks that lead to its line: the number of a turn, and which of its variations, from 1.
    pub fn variation(&self) -> Vec<(usize, usize)> {
        self.at.forks()
    }

    /// The points of the hits that come or go, as the record names them.
    pub fn places(&self) -> &[String] {
        &self.places
    }

    /// The turn as it was written.
    pub fn was(&self) -> &str {
        &self.was
    }

    /// The turn with its new hits and route written, which may be just as it was.
    pub fn now(&self) -> &str {
        &self.now
    }

    pub(super) fn line(&self) -> RepairLine<'_> {
        RepairLine {
            turn: self.at.number(),
            event: TurnEvent::Consequence(self.kind, &self.places),
            was: &self.was,
            now: &self.now,
            other_dice_fit: false,
        }
    }
}

impl Localize for Consequence {
    fn localize(&self, language: Language) -> String {
        self.line().words(language)
    }
}
