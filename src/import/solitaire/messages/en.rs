//! The importer's messages in English.

use super::facts::{Decider, DrawnTag, How, ImportHelp, Jumps, Names, Parts, Pictures, Refused};
use crate::message::en::{English, one_of, plural};
use crate::message::text::quoted;

impl English for How {
    fn english(&self) -> String {
        let jumps = self.jumps.as_ref().map(|Jumps { names, parts, first: (theirs, ours) }| {
            let parts = match parts {
                Parts::Ends => "from one hole to another",
                Parts::LandingFirst => "with the landing first",
                Parts::WithMiddle => "with the hole that is jumped",
                Parts::Direction => "as a hole and a direction",
            };
            let sample = if theirs == ours {
                String::new()
            } else {
                format!(", so {} is `{ours}`", quoted(theirs))
            };
            format!("jumps {parts}, {}{sample}", names.english())
        });
        let pictures = self.pictures.as_ref().map(|Pictures { count, peg, .. }| {
            format!("{} of the board, with {} for a peg", plural(*count, "picture"), quoted(peg))
        });
        format!("read as {}", jumps.into_iter().chain(pictures).collect::<Vec<_>>().join("; and "))
    }
}

impl English for Names {
    fn english(&self) -> String {
        match *self {
            Self::Squares { first } => format!("in squares with rows from {first}"),
            Self::Counted { board, first } => {
                format!("in numbers from {first} over {}", board.english())
            }
            Self::Grid { width, first } => {
                format!("in numbers from {first} over a grid {width} wide")
            }
            Self::Pairs { first: ..0 } => "in rows and columns from the centre".into(),
            Self::Pairs { first } => format!("in rows and columns from {first}"),
            Self::MirroredLetters => "in letters with `x` at the centre".into(),
            Self::Alphabet(board) => format!("in letters from `a` over {}", board.english()),
            Self::Key => "in the names that its picture gives".into(),
        }
    }
}

impl English for DrawnTag {
    fn english(&self) -> String {
        format!("the {} is read as a picture, with {} for a peg", self.tag, quoted(&self.peg))
    }
}

impl English for Refused {
    fn english(&self) -> String {
        match self {
            Self::Unexplained(text) => {
                format!("{} may be part of a jump, but cannot be read as one", quoted(text))
            }
            Self::TwoReadings([one, other]) if one.english() == other.english() => {
                format!("these jumps, {}, give two different games", one.english())
            }
            Self::TwoReadings([one, other]) => {
                format!(
                    "these jumps give one game {}, and another {}",
                    one.english(),
                    other.english()
                )
            }
            Self::BrokenPicture => {
                "this looks like a picture of a board, but cannot be read as one".into()
            }
            Self::PictureDoesNotFollow => "no move leads to this board from the one before".into(),
        }
    }
}

impl English for ImportHelp {
    fn english(&self) -> String {
        match self {
            Self::Format => "`lympold fmt` prints it in the notation".into(),
            Self::MendOrRemove => "write it as the other jumps are written, or take it out".into(),
            Self::AddTag(Decider::Holes(values)) => {
                let tags = values.iter().map(|value| format!("`[Holes \"{value}\"]`"));
                format!("add {}, or a `Start` tag such as `[Start \"all but d4\"]`", one_of(tags))
            }
            Self::AddTag(Decider::Board) => {
                "add `[Board \"french\"]` or `[Board \"english\"]`".into()
            }
            Self::AddTag(Decider::Start) => {
                "add a `Start` tag, such as `[Start \"all but d4\"]`".into()
            }
            Self::DrawBoard => {
                "a board has seven rows, one sign for a peg and one for an empty hole".into()
            }
            Self::PasteOneBoard => {
                "give one board, a start and a goal, or the board after every move".into()
            }
        }
    }
}
