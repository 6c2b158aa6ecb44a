//! The web page in English.

use super::{PageLabel, PageNote};
use crate::message::en::{English, plural};

impl English for PageLabel {
    fn english(&self) -> String {
        match *self {
            Self::Contents => "Contents",
            Self::Records(count) => return plural(count, "record"),
            Self::Moves => "Moves",
            Self::Diagrams => "Diagrams",
            Self::FirstPosition => "First position",
            Self::PreviousTurn => "Previous turn",
            Self::NextTurn => "Next turn",
            Self::LastPosition => "Last position",
            Self::PreviousDiagram => "Previous diagram",
            Self::NextDiagram => "Next diagram",
            Self::MainLine => "Back to the main line",
            Self::LeaveVariation => "Leave this variation",
            Self::Warning => "Warning",
            Self::WarningOnLine(line) => return format!("Warning, line {line}"),
            Self::NotDrawn => "No position to draw",
            Self::Line(line) => return format!("see line {line}"),
        }
        .into()
    }
}

impl English for PageNote {
    fn english(&self) -> String {
        match *self {
            Self::OnePegAnywhere => "Goal: one peg anywhere.".into(),
            Self::NoSuchTurn { turn, turns } => {
                format!("There is no turn {turn}: this record has {}.", plural(turns, "turn"))
            }
            Self::MoreWarnings(count) => format!("Not listed: {}.", plural(count, "more warning")),
            Self::TurnKeys => "Keys: ← and → for turns, Home and End.".into(),
            Self::DiagramKeys => "With Shift, ← and → go from diagram to diagram.".into(),
        }
    }
}
