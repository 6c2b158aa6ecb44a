//! The eight ways up that a board can lie.

use super::{Hole, HoleSet};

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

    /// The squares that it takes to `holes`.
    pub(crate) fn undo(self, holes: HoleSet) -> HoleSet {
        let transposition = self.0 & Self::TRANSPOSED.0;
        Self(self.0 ^ transposition).apply(Self(transposition).apply(holes))
    }

    const fn has(self, mirror: Self) -> bool {
        self.0 & mirror.0 != 0
    }
}
