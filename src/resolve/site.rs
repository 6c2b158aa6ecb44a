//! The places of either board, whatever a record calls them.

use std::fmt;
use std::str::FromStr;

use super::Setup;
use crate::Error;
use crate::edit::messages::EditorError;
use crate::notation::{PlaceName, Word};
use crate::rules::anglicorum::{Place, Point, Side};
use crate::rules::solitaire::Hole;

/// Somewhere on the drawing of either board. Each side has its own bar and its own tray.
///
/// It is written in the same way for every record: `1` to `24`, `red-bar`, `white-off`, `d4`.
///
/// ```
/// use lympold::Site;
/// use lympold::anglicorum::Side;
///
/// assert_eq!("red-bar".parse(), Ok(Site::Bar(Side::Red)));
/// assert_eq!("d4".parse::<Site>()?.to_string(), "d4");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// A point of Ludus Anglicorum.
    Point(Point),
    /// Where this side's men wait to enter.
    Bar(Side),
    /// Where they lie once they are borne off.
    Off(Side),
    /// A hole of solitaire.
    Hole(Hole),
}

impl Site {
    pub(crate) const fn of(place: Place, side: Side) -> Self {
        match place {
            Place::Point(point) => Self::Point(point),
            Place::Bar => Self::Bar(side),
            Place::Off => Self::Off(side),
        }
    }

    /// In Ludus Anglicorum: the place, and a side that has it.
    pub(crate) const fn place(self) -> Option<(Place, Side)> {
        match self {
            Self::Point(point) => Some((Place::Point(point), Side::Red)),
            Self::Bar(side) => Some((Place::Bar, side)),
            Self::Off(side) => Some((Place::Off, side)),
            Self::Hole(_) => None,
        }
    }

    /// The side whose bar or tray it is.
    pub(crate) const fn owner(self) -> Option<Side> {
        if let Self::Bar(side) | Self::Off(side) = self { Some(side) } else { None }
    }
}

impl Setup {
    /// What the record calls `site` as `side` counts, if its board has that place.
    pub(crate) fn name_of(&self, site: Site, side: Side) -> Result<PlaceName, Error> {
        match (self, site, site.place()) {
            (Self::Anglicorum(setup), _, Some((place, _))) => Ok(setup.points.name(place, side)),
            (Self::Solitaire(setup), Site::Hole(hole), _) if setup.board.has(hole) => {
                Ok(setup.name(hole))
            }
            _ => Err(Error::new(EditorError::NotOnBoard(site.to_string()))),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.number().fmt(f),
            Self::Bar(side) => write!(f, "{}-bar", side.word()),
            Self::Off(side) => write!(f, "{}-off", side.word()),
            Self::Hole(hole) => hole.fmt(f),
        }
    }
}

impl FromStr for Site {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let site = match (text.split_once('-'), text.as_bytes()) {
            (Some((side, "bar")), _) => Side::from_word(side).map(Self::Bar),
            (Some((side, "off")), _) => Side::from_word(side).map(Self::Off),
            (_, &[column @ b'a'..=b'g', row @ b'1'..=b'7']) => {
                Hole::new(column - b'a', row - b'1').map(Self::Hole)
            }
            _ => text.parse().ok().and_then(Point::new).map(Self::Point),
        };
        site.ok_or_else(|| Error::new(EditorError::NotOnBoard(text.to_owned())))
    }
}
