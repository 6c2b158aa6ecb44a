//! Why the editor refuses a change.

mod en;
mod fr;

use crate::message::Phrase;
use crate::rules::anglicorum::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EditorError {
    OutsideText,
    NotATurn(String),
    Resigned,
    Agreed,
    GameOver,
    NoOpponent,
    NothingToTakeBack,
    NoSuchStep(String),
    FaultIsNoTurn,
    IsMainLine,
    NotOnBoard(String),
    /// This side's man is taken from the other's bar or tray, or put there.
    OpponentsPlace(Side),
    NoSuchArrow,
    DiceFirst,
    NotASketch,
    PieceOfAnotherGame,
    TagFollows(&'static str),
    /// Why the record is not rewritten unasked.
    TidyFirst(Phrase),
    WouldJoinRecords,
}
