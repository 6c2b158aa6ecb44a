//! Diagrams in English.

use super::{
    Headline, Label, Overflow, Pile, Standing, Suggestion, Whereabouts, megabytes, problem_name,
    with_commas,
};
use crate::message::en::{English, plural};
use crate::notation::PlaceName;
use crate::rules::Game;
use crate::rules::anglicorum::{Side, Win};

impl English for Label {
    fn english(&self) -> String {
        match *self {
            Self::Side(side) => return side.english(),
            Self::Man(Side::Red) => "R",
            Self::Man(Side::White) => "W",
            Self::Bar => "bar",
            Self::Off => "off",
            Self::JustMoved => "just moved",
            Self::PointLeft | Self::HoleLeft => "left",
            Self::Hit => "hit",
            Self::Peg => "peg",
            Self::EmptyHole => "hole",
            Self::PegTaken => "taken",
            Self::PegLanded => "landed",
            Self::Arrows => "Arrows",
            Self::Highlighted => "Highlighted",
            Self::Holes => "Holes",
            Self::Goal => "Goal",
            Self::Player => "Player",
            Self::Date => "Date",
            Self::Source => "Source",
            Self::Game(Game::Anglicorum) => "Ludus Anglicorum",
            Self::Game(Game::Solitaire) => "Solitaire",
            Self::Problem(problem) => problem_name(problem),
            Self::Start(0) => "Start",
            Self::Start(turns) => return format!("After turn {turns}"),
            Self::Variation => "Variation",
            Self::Sketch => "Sketch",
            Self::Sketches(count) => return format!("{count} sketches"),
            Self::Record(number) => return format!("Record {number}"),
        }
        .into()
    }
}

impl English for Standing {
    fn english(&self) -> String {
        match *self {
            Self::ToPlay(side) => format!("{side} to play."),
            Self::Won(winner, Win::BearOff) => format!("{winner} wins by bearing off."),
            Self::Won(winner, Win::Lympolding) => format!("{winner} wins by lympolding."),
            Self::Won(winner, Win::Lurching) => format!("{winner} wins by lurching."),
            Self::Won(winner, Win::Resignation) => format!("{winner} wins by resignation."),
            Self::Lympolded { loser, first, last } => format!(
                "{loser} is lympolded: he has a man to enter, and his own men fill {first}-{last}."
            ),
            Self::Drawn => "The game is drawn: neither side can play any die.".into(),
            Self::DrawnByAgreement => "The game is drawn by agreement.".into(),
            Self::Pegs(pegs) => format!("{}.", plural(pegs, "peg")),
            Self::Solved { pegs } => format!("Solved: {}.", plural(pegs, "peg")),
            Self::Stuck { pegs } => format!("Stuck: {}.", plural(pegs, "peg")),
        }
    }
}

impl English for Headline {
    fn english(&self) -> String {
        match self {
            Self::IllegalTurn => "Illegal turn",
            Self::IllegibleTurn => "Illegible turn",
            Self::NotPlayed => "Not played",
            Self::WrongCheckpoint => "Wrong checkpoint",
            Self::WrongResult => "Wrong result",
            Self::Unreadable => "Unreadable from here on",
            Self::UnreadableVariation => "An earlier variation is unreadable",
        }
        .into()
    }
}

impl English for Suggestion<'_> {
    fn english(&self) -> String {
        format!("Perhaps {} was meant.", self.0)
    }
}

impl English for Whereabouts {
    fn english(&self) -> String {
        match self {
            Self::Nowhere => "The board is empty.".into(),
            Self::Men(side, piles) => format!("{side}: {}.", with_commas(piles, Pile::english)),
            Self::Pegs(holes) => format!("Pegs: {}.", with_commas(holes, PlaceName::to_string)),
        }
    }
}

impl English for Pile {
    fn english(&self) -> String {
        match self {
            Self::OnTheBar(men) => format!("{men} on the bar"),
            Self::On(men, point) => format!("{men} on {point}"),
            Self::Off(men) => format!("{men} off"),
        }
    }
}

impl English for Overflow {
    fn english(&self) -> String {
        let size = |bytes| {
            megabytes(bytes).map_or_else(|| plural(bytes, "byte"), |count| format!("{count} MB"))
        };
        match *self {
            Self::CutShort(limit) => {
                format!("The rest is left out: a picture or a page holds at most {}.", size(limit))
            }
            Self::Refused(limit) => {
                format!("too much to draw: a picture or a page holds at most {}", size(limit))
            }
        }
    }
}
