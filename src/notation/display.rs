//! How the rules' public types look as text: as the notation writes them, in its default coordinates.

use std::fmt::{self, Display, Formatter};

use super::{PlaceName, Places, Steps, Word, WrittenRoll};
use crate::rules::anglicorum::{self, Place, Play, Point, Roll, Side, Sketch};
use crate::rules::solitaire::{self, Hole, Jump};
use crate::rules::{Game, Outcome, Position};

impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unfinished => f.pad("unfinished"),
            Self::Won(side, win) => f.pad(&format!("{} by {}", side.word(), win.word())),
            Self::Draw => f.pad("draw"),
            Self::DrawByAgreement => f.pad("draw by agreement"),
            Self::Solved => f.pad("solved"),
            Self::Stuck => f.pad("stuck"),
        }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "Red",
            Self::White => "White",
        })
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        PlaceName::place(*self).fmt(f)
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        WrittenRoll::from(*self).fmt(f)
    }
}

impl Display for Play {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Steps { game: Game::Anglicorum, stops: &self.stops(PlaceName::place) }.fmt(f)
    }
}

impl Display for anglicorum::Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Position::Anglicorum(*self).fmt(f)
    }
}

impl Display for Sketch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Places::of_sketch(self, |place, _| PlaceName::place(place)).fmt(f)
    }
}

impl Display for solitaire::Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Position::Solitaire(*self).fmt(f)
    }
}

impl Display for Jump {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", Jump::from(*self), self.to())
    }
}

impl fmt::Debug for solitaire::Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}: {self})", self.board())
    }
}

macro_rules! debug_as_text {
    ($($kind:ty = $name:literal),+) => {$(
        impl fmt::Debug for $kind {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", $name)
            }
        }
    )+};
}

debug_as_text!(
    anglicorum::Position = "Position",
    Sketch = "Sketch",
    Roll = "Roll",
    Hole = "Hole",
    Jump = "Jump"
);
