//! The two sides, and where a man can be.

/// One of the two players.
///
/// ```
/// use lympold::anglicorum::Side;
///
/// assert_eq!(Side::Red.opponent().to_string(), "White");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
