//! One change that a repair makes.

use crate::diagnostic::Branch;
use crate::message::{Language, Localize, Message};
use crate::repair::messages::{ChangeKind, RepairLine, TurnEvent, TurnNumber};

/// Where a turn stood in the record as it was written.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) struct TurnAddress {
    pub(super) turn: usize,
    /// Empty in the main line.
    pub(super) variation: Vec<Branch>,
}

impl TurnAddress {
    pub(super) fn number(&self) -> TurnNumber {
        TurnNumber { number: self.turn, in_variation: !self.variation.is_empty() }
    }

    pub(super) fn forks(&self) -> Vec<(usize, usize)> {
        self.variation.iter().map(|branch| (branch.turn, branch.index)).collect()
    }
}

/// A turn that a repair fills in, corrects, puts back or takes out.
///
/// It serializes as `lympold repair --json` prints it.
///
/// ```
/// use lympold::repair::{ChangeKind, repair};
/// use lympold::Language;
///
/// let repaired = repair(&"6?5: 1/7/12 1/7".parse()?, Language::English)?;
/// let change = &repaired.mending().changes()[0];
/// assert_eq!((change.kind(), change.turn()), (ChangeKind::Filled, 1));
/// assert_eq!(change.now(), Some("665: 1/7/12 1/7"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Change {
    pub(super) kind: ChangeKind,
    #[serde(flatten)]
    pub(super) at: TurnAddress,
    pub(super) was: Option<String>,
    pub(super) now: Option<String>,
    pub(super) other_dice_fit: bool,
}

impl Change {
    /// What it does.
    pub const fn kind(&self) -> ChangeKind {
        self.kind
    }

    /// The number that the turn had. An inserted turn goes ahead of this one.
    pub const fn turn(&self) -> usize {
        self.at.turn
    }

    /// The forks that lead to its line: the number of a turn, and which of its variations, from 1.
    pub fn variation(&self) -> Vec<(usize, usize)> {
        self.at.forks()
    }

    /// The turn as it was written, unless it is inserted.
    pub fn was(&self) -> Option<&str> {
        self.was.as_deref()
    }

    /// The turn as it is written now, unless it is removed.
    pub fn now(&self) -> Option<&str> {
        self.now.as_deref()
    }

    /// Whether its roll is a guess, and another would lead to the same position.
    pub const fn other_dice_fit(&self) -> bool {
        self.other_dice_fit
    }

    pub(super) fn line(&self) -> RepairLine<'_> {
        RepairLine {
            turn: self.at.number(),
            event: TurnEvent::Change(self.kind),
            was: self.was().unwrap_or_default(),
            now: self.now().unwrap_or_default(),
            other_dice_fit: self.other_dice_fit,
        }
    }
}

impl Localize for Change {
    fn localize(&self, language: Language) -> String {
        self.line().words(language)
    }
}
