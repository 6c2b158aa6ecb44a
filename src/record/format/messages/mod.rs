//! Why a record cannot be written as asked, or must not be rewritten where it stands.

mod en;
mod fr;

use crate::message::Phrase;
use crate::notation::PlaceName;

/// A name that has no counterpart in other coordinates.
pub(crate) struct Untranslatable(pub(crate) PlaceName);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WritingMessage {
    /// Which record of its file it is about, if that is known.
    pub(crate) record: Option<u64>,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Unreadable,
    NotLegal,
    Untranslatable(Phrase),
    Unwritable(Phrase),
    RunsOn,
    TurnNumber,
    MisplacedTag,
    Imported,
    GuessedEncoding(Phrase),
}
