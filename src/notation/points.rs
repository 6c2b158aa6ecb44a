//! The ways to name the points of Ludus Anglicorum.

use super::parse::Expected;
use super::{POINT_LETTERS, PlaceName, worded};
use crate::rules::anglicorum::{Place, Progress, Side};

/// How a record or a diagram names the points of Ludus Anglicorum: the `Points` tag.
///
/// ```
/// use lympold::{Points, Word};
///
/// assert_eq!(Points::Letters.word(), "letters");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Points {
    /// 1 to 24, from Red's start.
    #[default]
    Numbers,
    /// The manuscript's letters, from `a` to `&`.
    Letters,
    /// Each side counts down from 24 at its own start, as backgammon players do.
    Own,
}

worded! {
    Points {
        Numbers = "numbers" | "numéros" | "nombres",
        Letters = "letters" | "lettres",
        Own = "own" | "propres",
    }
}

/// The meaning of every name for one side.
pub(crate) type Meanings = [Option<Progress>; 256];

static MEANINGS: [[Meanings; 2]; 3] = {
    const fn both(points: Points) -> [Meanings; 2] {
        [points.invert(Side::Red), points.invert(Side::White)]
    }
    [both(Points::Numbers), both(Points::Letters), both(Points::Own)]
};

impl Points {
    /// The name of `place` in a turn of `side`.
    pub(crate) const fn name(self, place: Place, side: Side) -> PlaceName {
        match (self, place) {
            (Self::Letters, Place::Point(point)) => {
                PlaceName::letter(POINT_LETTERS[point.number() as usize - 1])
            }
            (Self::Own, Place::Point(_)) => {
                PlaceName::number(Progress::of(place, side).opposite().pips())
            }
            _ => PlaceName::place(place),
        }
    }

    /// The place that `name` stands for in a turn of `side`.
    pub(crate) fn place(self, name: PlaceName, side: Side) -> Option<Place> {
        self.meanings(side)[name.index()].map(|at| at.place(side))
    }

    pub(crate) fn meanings(self, side: Side) -> &'static Meanings {
        &MEANINGS[self as usize][side as usize]
    }

    pub(crate) fn reads(self, name: PlaceName) -> bool {
        self.meanings(Side::Red)[name.index()].is_some()
    }

    /// What a place looks like, for a message.
    pub(crate) const fn sample(self) -> Expected {
        match self {
            Self::Numbers => Expected::NumberedPoint,
            Self::Letters => Expected::LetteredPoint,
            Self::Own => Expected::OwnPoint,
        }
    }

    const fn invert(self, side: Side) -> Meanings {
        let mut meanings = [None; 256];
        let mut pips = 0;
        while pips <= Progress::OFF.pips() {
            let at = Progress::new(pips);
            meanings[self.name(at.place(side), side).index()] = Some(at);
            pips += 1;
        }
        if matches!(self, Self::Own) {
            meanings[PlaceName::number(25).index()] = Some(Progress::BAR);
            meanings[PlaceName::number(0).index()] = Some(Progress::OFF);
        }
        meanings
    }
}
