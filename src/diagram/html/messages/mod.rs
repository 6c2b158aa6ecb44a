//! The words that only the web page has.

mod en;
mod fr;

/// A heading, or the name of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageLabel {
    Contents,
    Records(usize),
    Moves,
    Diagrams,
    FirstPosition,
    PreviousTurn,
    NextTurn,
    LastPosition,
    PreviousDiagram,
    NextDiagram,
    MainLine,
    /// For a variation that parts from another.
    LeaveVariation,
    Warning,
    WarningOnLine(u64),
    NotDrawn,
    Line(u64),
}

/// A sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageNote {
    OnePegAnywhere,
    NoSuchTurn { turn: usize, turns: usize },
    MoreWarnings(usize),
    TurnKeys,
    DiagramKeys,
}
