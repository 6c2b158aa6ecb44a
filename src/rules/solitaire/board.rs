//! The two boards, their holes, sets of holes, and the eight ways up that a board can lie.
//!
//! Both boards lie on a grid of seven by seven.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor};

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

    /// The hole with this name. It is for constants, where a wrong name stops the build.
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

    /// The squares in a list like `"c1 e1"`. It is for constants.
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

/// One way to turn or mirror a board. Its three bits choose among three mirrors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orientation(u8);

impl Orientation {
    pub(crate) const NONE: Self = Self(0);
    /// Top for bottom.
    pub(crate) const FLIPPED: Self = Self(1);
    /// Left for right.
    const MIRRORED: Self = Self(2);
    /// Columns for rows.
    pub(crate) const TRANSPOSED: Self = Self(4);

    /// Those that authors mean most often come first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        [0, 1, 4, 6, 2, 5, 3, 7].map(Self).into_iter()
    }

    #[inline]
    pub(crate) fn apply(self, HoleSet(mut bits): HoleSet) -> HoleSet {
        let exchange = |bits: u64, (mask, distance): (u64, u32)| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        if self.has(Self::FLIPPED) {
            bits = bits.swap_bytes() >> 8;
        }
        if self.has(Self::MIRRORED) {
            bits = bits.reverse_bits().swap_bytes() >> 1;
        }
        if self.has(Self::TRANSPOSED) {
            // Transposes blocks of two, four and eight squares a side.
            let blocks =
                [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)];
            bits = blocks.into_iter().fold(bits, exchange);
        }
        HoleSet(bits)
    }

    pub(crate) fn hole(self, hole: Hole) -> Option<Hole> {
        self.apply(HoleSet::only(hole)).iter().next()
    }

    const fn has(self, mirror: Self) -> bool {
        self.0 & mirror.0 != 0
    }
}
