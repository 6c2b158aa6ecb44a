//! The two sides, the places where a man can be, and his move from one to another.

use super::Die;

/// One of the two players.
///
/// ```
/// use lympold::anglicorum::Side;
///
/// assert_eq!(Side::Red.opponent().to_string(), "White");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// Starts on point 1 and moves up.
    Red,
    /// Starts on point 24 and moves down.
    White,
}

impl Side {
    /// Red, then White.
    pub const BOTH: [Self; 2] = [Self::Red, Self::White];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::White,
            Self::White => Self::Red,
        }
    }
}

/// One of the 24 points, numbered from Red's start.
///
/// ```
/// use lympold::anglicorum::Point;
///
/// assert_eq!(Point::all().last(), Point::new(24));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point with this number, if it is from 1 to 24.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=24 => Some(Self(number)),
            _ => None,
        }
    }

    /// Its number, from 1 to 24.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every point, from 1 to 24.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=24).map(Self)
    }
}

/// Where a man can be.
///
/// ```
/// use lympold::anglicorum::{Place, Position, Side};
///
/// let position: Position = "red bar 1(14); white 24(15)".parse()?;
/// assert_eq!(position.men(Side::Red, Place::Bar), 1);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Hit, and waiting to enter.
    Bar,
    /// On the board.
    Point(Point),
    /// Borne off.
    Off,
}

/// One man moved by one die.
///
/// ```
/// use lympold::Record;
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let first = replay.last().play().expect("a turn").moves()[0];
/// assert_eq!((first.to.to_string(), first.die.pips(), first.hit), ("7".into(), 6, false));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where he stood.
    pub from: Place,
    /// Where he lands.
    pub to: Place,
    /// The die that he takes.
    pub die: Die,
    /// Whether he sends an enemy man to the bar.
    pub hit: bool,
}

impl Move {
    /// Groups moves into the ways of single men.
    pub(crate) fn ways(moves: &[Self]) -> impl Iterator<Item = &[Self]> {
        moves.chunk_by(|made, next| made.to == next.from)
    }
}
