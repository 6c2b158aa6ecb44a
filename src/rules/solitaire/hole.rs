//! The squares of the seven-by-seven grid on which both boards lie, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor};

/// A square of the grid from a1, at the top left, to g7. [`Board::has`](super::Board::has) says
/// whether a board has a hole there. It displays and parses as `d4`.
///
/// ```
/// use lympold::solitaire::Hole;
///
/// assert_eq!(Hole::new(2, 0), Some("c1".parse()?));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// A row takes eight bits of a set. The spare one stops a jump from running round the edge.
    pub(crate) const ROW_STRIDE: u8 = 8;
    pub(crate) const CENTRE: Self = Self::named(*b"d4");

    /// The square in this column from the left and this row from the top, both from 0 to 6.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 7 && row < 7 { Some(Self(row * Self::ROW_STRIDE + column)) } else { None }
    }

    /// For constants, where a wrong name stops the build.
    pub(crate) const fn named([letter, digit]: [u8; 2]) -> Self {
        Self::new(letter - b'a', digit - b'1').expect("a name from a1 to g7")
    }

    /// Its column from the left, from 0 to 6.
    pub const fn column(self) -> u8 {
        self.0 % Self::ROW_STRIDE
    }

    /// Its row from the top, from 0 to 6.
    pub const fn row(self) -> u8 {
        self.0 / Self::ROW_STRIDE
    }

    /// Its bit in a set.
    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    /// The square this many columns to the right and rows down.
    pub(crate) fn offset(self, right: i8, down: i8) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// The square between two that are two apart in a row or a column.
    #[inline]
    pub(crate) fn between(self, other: Self) -> Option<Self> {
        let middle = HoleSet::from_iter([self, other]).between().iter().next()?;
        Self::new(middle.column(), middle.row())
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// A set of squares: bit `8 * row + column` of a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HoleSet(pub(crate) u64);

impl HoleSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn only(hole: Hole) -> Self {
        Self(1 << hole.0)
    }

    /// For constants: the squares in a list like `"c1 e1"`.
    pub(crate) const fn named(names: &str) -> Self {
        let (names, mut at, mut set) = (names.as_bytes(), 0, 0);
        while at < names.len() {
            set |= Self::only(Hole::named([names[at], names[at + 1]])).0;
            at += 3;
        }
        Self(set)
    }

    pub(crate) const fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The squares with a member on both sides, in their row or their column. The spare bit of a
    /// row can be among them.
    pub(crate) const fn between(self) -> Self {
        Self(self.0 << 1 & self.0 >> 1 | self.0 << Hole::ROW_STRIDE & self.0 >> Hole::ROW_STRIDE)
    }

    /// The members, in reading order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Hole> + Clone {
        std::iter::from_fn(move || {
            let hole = (self.0 != 0).then(|| Hole(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(hole)
        })
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::EMPTY, |set, hole| set | Self::only(hole))
    }
}

impl BitAnd for HoleSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for HoleSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for HoleSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
