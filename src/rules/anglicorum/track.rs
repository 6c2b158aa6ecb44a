//! The board as the moving side sees it, so that each rule is written once for both sides.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::{Die, Place, Point, Side};

/// How far a man has come: 0 is the bar, 1 his starting point, 24 his last point and 25 off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Progress(u8);

impl Progress {
    pub(crate) const BAR: Self = Self(0);
    pub(crate) const START: Self = Self(1);
    pub(crate) const OFF: Self = Self(25);
    /// A power of two, so that indexing needs no bounds check.
    pub(crate) const SLOTS: usize = 32;

    /// Anything past the last point is off.
    pub(crate) const fn new(pips: u8) -> Self {
        if pips < 25 { Self(pips) } else { Self::OFF }
    }

    pub(crate) const fn of(place: Place, side: Side) -> Self {
        match (place, side) {
            (Place::Bar, _) => Self::BAR,
            (Place::Off, _) => Self::OFF,
            (Place::Point(point), Side::Red) => Self(point.number()),
            (Place::Point(point), Side::White) => Self(25 - point.number()),
        }
    }

    pub(crate) const fn place(self, side: Side) -> Place {
        let number = match side {
            Side::Red => self.0,
            Side::White => self.opposite().0,
        };
        match Point::new(number) {
            Some(point) => Place::Point(point),
            None if self.0 == 0 => Place::Bar,
            None => Place::Off,
        }
    }

    pub(crate) const fn pips(self) -> u8 {
        self.0
    }

    /// Its slot in an array of [`SLOTS`](Self::SLOTS).
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    /// Every place, from the bar to off.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=25).map(Self)
    }

    /// The same point as the opponent counts it.
    pub(crate) const fn opposite(self) -> Self {
        Self(25 - self.0)
    }

    pub(crate) const fn advance(self, die: Die) -> Self {
        Self::new(self.0 + die.pips())
    }
}

/// A set of places along one side's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Track(u32);

impl Track {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const POINTS: Self = Self::span(1, 24);
    pub(crate) const IN_PLAY: Self = Self::span(0, 24);
    pub(crate) const ENTRY: Self = Self::span(1, 6);
    pub(crate) const OWN_HALF: Self = Self::span(1, 12);
    pub(crate) const BEFORE_HOME: Self = Self::span(0, 18);

    pub(crate) const fn span(first: u8, last: u8) -> Self {
        Self((2 << last) - (1 << first))
    }

    pub(crate) const fn only(at: Progress) -> Self {
        Self(1 << at.0)
    }

    /// The set of `at` if `present`, else the empty set, without a branch.
    pub(crate) const fn only_if(present: bool, at: Progress) -> Self {
        Self((present as u32) << at.0)
    }

    pub(crate) const fn contains(self, at: Progress) -> bool {
        self.0 >> at.0 & 1 == 1
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The places from which `die` leads into this set.
    pub(crate) const fn behind(self, die: Die) -> Self {
        Self(self.0 >> die.pips())
    }

    /// The places from which some die leads into this set.
    pub(crate) fn within_a_die(self) -> Self {
        let up_to_three = self.0 >> 1 | self.0 >> 2 | self.0 >> 3;
        Self(up_to_three | up_to_three >> 3)
    }

    /// This set without all but its member farthest from the exit.
    pub(crate) const fn rearmost(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The member farthest from the exit.
    pub(crate) fn first(self) -> Option<Progress> {
        (self.0 != 0).then(|| Progress(self.0.trailing_zeros() as u8))
    }

    /// The same places as the opponent counts them.
    pub(crate) const fn opposite(self) -> Self {
        Self(self.0.reverse_bits() >> (u32::BITS - 26))
    }

    /// A bit for each place, from the bar up.
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// The length of its longest unbroken run.
    pub(crate) const fn longest_run(mut self) -> u32 {
        let mut length = 0;
        while self.0 != 0 {
            self.0 &= self.0 >> 1;
            length += 1;
        }
        length
    }

    /// The members, from the rear.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Progress> + Clone {
        std::iter::from_fn(move || {
            let at = self.first()?;
            self.0 &= self.0 - 1;
            Some(at)
        })
    }
}

impl BitAnd for Track {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Track {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Track {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Track {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
