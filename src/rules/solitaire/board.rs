//! The two boards.

use super::{Hole, HoleSet};

/// The shape of the board.
///
/// ```
/// use lympold::solitaire::Board;
///
/// assert_eq!([Board::French, Board::English].map(|board| board.holes().count()), [37, 33]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// The octagon of 37 holes.
    #[default]
    French,
    /// The cross of 33 holes, which lacks b2, f2, b6 and f6.
    English,
}

impl Board {
    const CROSS: HoleSet = HoleSet::named(
        "c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 d4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 \
         c6 d6 e6 c7 d7 e7",
    );
    pub(crate) const FRENCH_ONLY: HoleSet = HoleSet::named("b2 f2 b6 f6");

    /// Whether it has a hole on this square.
    pub const fn has(self, hole: Hole) -> bool {
        self.hole_set().contains(hole)
    }

    /// Its holes, in reading order.
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        self.hole_set().iter()
    }

    pub(crate) const fn hole_set(self) -> HoleSet {
        match self {
            Self::French => HoleSet(Self::CROSS.0 | Self::FRENCH_ONLY.0),
            Self::English => Self::CROSS,
        }
    }

    /// The hole that is empty when the ordinary game starts, unless the record says otherwise.
    pub(crate) const fn usual_vacancy(self) -> Hole {
        match self {
            Self::French => const { Hole::named(*b"c1") },
            Self::English => Hole::CENTRE,
        }
    }
}
