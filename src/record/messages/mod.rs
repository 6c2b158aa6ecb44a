//! How a record fared, and why the library cannot do what it was asked with one.
//!
//! A `String` here is the caller's text.

mod en;
mod fr;

use crate::rules::anglicorum::Dice;
use crate::rules::{Game, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordError {
    SeveralRecords,
    PlayOfAnotherGame(Game),
    DefaultGameDiffers(Game),
    TooLargeToWrite,
    /// The notation cannot hold something in this turn, or with `None` in a comment of the start.
    Unwritable(Option<usize>),
    NotARoll(String, Dice),
    NotAJump(String),
    NotACode(String),
    IsASketch,
    NeedsDice,
    HasNoDice,
    NotOneTurn,
    PlayOfAnotherPosition,
    TooDeepToCount(u32),
}

/// The turns of a main line that were replayed, and where they lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) turns: usize,
    pub(crate) jumps_and_moves: Option<(usize, usize)>,
    /// `None` if the record has an error, which its outcome would seem to deny.
    pub(crate) outcome: Option<Outcome>,
}

/// What a sketch has in the place of turns and an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ASketch;

/// Whose rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Source,
    /// The source gives the rule, and we settled what it leaves open.
    Both,
    Ours,
    Notation,
}
