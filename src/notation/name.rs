//! What is written for a place. `17` means nothing until the record's tags say how places are named.

use std::sync::LazyLock;
use std::{array, fmt};

use crate::rules::anglicorum::Place;
use crate::rules::solitaire::Hole;

/// A written place, packed in a byte so that a table can give its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlaceName(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    Number(u8),
    /// An ASCII letter, or the `&` that ends the manuscript's alphabet.
    Letter(u8),
    Square(Hole),
    Bar,
    Off,
    Gap,
}

/// The manuscript's name for each point, from Red's start.
pub(crate) const POINT_LETTERS: &[u8; 24] = b"abcdefghiklmnopqrstuxyz&";

/// No name is longer than this.
const PADDED: usize = 4;

const FIRST_LETTER: u8 = 100;
const FIRST_SQUARE: u8 = 192;

impl PlaceName {
    pub(crate) const BAR: Self = Self(253);
    pub(crate) const OFF: Self = Self(254);
    pub(crate) const GAP: Self = Self(255);

    /// `number` is below 100.
    pub(crate) const fn number(number: u8) -> Self {
        Self(number)
    }

    /// `letter` is from `&` to `z`.
    pub(crate) const fn letter(letter: u8) -> Self {
        Self(FIRST_LETTER + (letter - b'&'))
    }

    pub(crate) const fn square(hole: Hole) -> Self {
        Self::square_of_index(hole.index())
    }

    /// `index` is that of a [`Hole`].
    pub(crate) const fn square_of_index(index: u8) -> Self {
        Self(FIRST_SQUARE + index)
    }

    /// A place of Ludus Anglicorum, as `Points "numbers"` names it.
    pub(crate) const fn place(place: Place) -> Self {
        match place {
            Place::Bar => Self::BAR,
            Place::Point(point) => Self::number(point.number()),
            Place::Off => Self::OFF,
        }
    }

    pub(crate) const fn is_square(self) -> bool {
        self.0 >= FIRST_SQUARE && self.0 < Self::BAR.0
    }

    /// Its row in a table of 256.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// As it is written.
    pub(crate) fn text(self) -> &'static str {
        let (padded, length) = self.padded();
        &padded[..length]
    }

    /// Adds its text to `output`. A copy of a fixed length is far quicker than any other.
    #[inline(always)]
    pub(crate) fn write(self, output: &mut String) {
        let ((padded, length), start) = (self.padded(), output.len());
        output.push_str(&padded[..PADDED]);
        output.truncate(start + length);
    }

    /// Its text with blanks after it, and the length without them. Each is made only once.
    #[inline(always)]
    fn padded(self) -> (&'static str, usize) {
        static TEXTS: LazyLock<[(String, usize); 256]> = LazyLock::new(|| {
            array::from_fn(|index| {
                let text = match PlaceName(index as u8).kind() {
                    NameKind::Number(number) => number.to_string(),
                    NameKind::Letter(letter) => char::from(letter).into(),
                    NameKind::Square(hole) => hole.to_string(),
                    NameKind::Bar => "bar".into(),
                    NameKind::Off => "off".into(),
                    NameKind::Gap => "?".into(),
                };
                (format!("{text:PADDED$}"), text.len())
            })
        });
        let (padded, length) = &TEXTS[self.index()];
        (padded, *length)
    }

    pub(crate) fn kind(self) -> NameKind {
        match self {
            Self(number @ 0..FIRST_LETTER) => NameKind::Number(number),
            Self(code @ FIRST_LETTER..FIRST_SQUARE) => NameKind::Letter(code - FIRST_LETTER + b'&'),
            Self::BAR => NameKind::Bar,
            Self::OFF => NameKind::Off,
            Self(code) => {
                let square = code - FIRST_SQUARE;
                let hole = Hole::new(square % Hole::ROW_STRIDE, square / Hole::ROW_STRIDE);
                hole.map_or(NameKind::Gap, NameKind::Square)
            }
        }
    }
}

impl fmt::Display for PlaceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
