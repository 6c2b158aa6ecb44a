//! Text that is not the notation. A `String` here is a piece of the record.

mod en;
mod fr;

use crate::notation::parse::{Bracket, Expected};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxMessage {
    Expected(Expected, Found),
    Unclosed(Bracket),
    TooDeep,
    TooLarge,
    NoRecord,
    OnlyProse(String),
    NotUnicode,
    StrayText(String),
    /// A comment that is nearly one of those that have a meaning.
    NearlyAMark(String),
    /// A tag with a French name, and the known tag that it cannot stand for.
    TagSetAside(String, &'static str),
}

/// What stands where something else was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Token(String),
    Blank,
    LineEnd,
    RecordEnd,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxHelp {
    BraceIfProse,
    Brace,
    SaveAsUtf8,
    PointsOwn,
    WriteSic,
    WriteCheckpoint,
    WriteDiagramMark,
    /// With the mark's label.
    WriteOverlay(&'static str),
}
