//! What repair did.

mod en;
mod fr;

/// How a repair ended.
///
/// ```
/// use lympold::repair::{RepairStatus, repair};
/// use lympold::Language;
///
/// let record = "[Result \"draw\"]\n665: 1/18".parse()?;
/// assert_eq!(repair(&record, Language::English)?.status(), RepairStatus::NoneFound);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairStatus {
    /// The record needed none.
    AlreadyLegal,
    /// The record is legal now.
    Repaired,
    /// The search ran to its end, and some line of play is still illegal.
    NoneFound,
    /// The search reached its limit, and some line of play is still illegal.
    GaveUp,
    /// No tag says what the record's numbers mean, and most of its turns would have to change.
    Unrecognized,
}

/// What a [`Change`](crate::repair::Change) does to a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It fills its gaps.
    Filled,
    /// It corrects a slip of the pen.
    Corrected,
    /// It puts back a turn that was left out.
    Inserted,
    /// It takes out a turn that was written twice.
    Removed,
}

/// How a turn fares in a [`Consequence`](crate::repair::Consequence).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ConsequenceKind {
    /// It makes a hit that the record did not show.
    Hit,
    /// It no longer makes a hit.
    LostHit,
    /// A man stops on other points on his way.
    Route,
}

/// The turn that a sentence is about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnNumber {
    pub(crate) number: usize,
    pub(crate) in_variation: bool,
}

/// What befell a turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TurnEvent<'a> {
    Change(ChangeKind),
    Consequence(ConsequenceKind, &'a [String]),
}

/// A line of the account of a repair.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RepairLine<'a> {
    pub(crate) turn: TurnNumber,
    pub(crate) event: TurnEvent<'a>,
    pub(crate) was: &'a str,
    pub(crate) now: &'a str,
    pub(crate) other_dice_fit: bool,
}

/// The same, as the comment that the turn gets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RepairComment<'a> {
    pub(crate) line: RepairLine<'a>,
    pub(crate) other_repairs_fit: bool,
}

/// A line of the account of a repair.
#[derive(Clone, Debug)]
pub(crate) enum RepairAccount {
    /// With this many changes.
    Repaired(usize),
    MisplayStands,
    TagAdded(String),
    /// What follows from a change.
    Then(String),
    /// This many lines are left out.
    Untold(usize),
    SeveralFit,
    MoreFit,
    CutShort,
}

crate::message::localized!(RepairStatus);
