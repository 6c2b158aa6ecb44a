//! The position class: what no jump can change.
//!
//! Colour the diagonals in three colours by turns. A jump touches one hole of each colour, so it
//! changes each colour's count of pegs by one, and the parity of the sum of any two counts stays.
//! The two directions of diagonal give two such parities each, and so sixteen classes.

use crate::rules::solitaire::HoleSet;

/// One of the sixteen classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class(u8);

impl Class {
    pub(super) fn of(pegs: HoleSet) -> Self {
        // The three colours are the three non-zero pairs of bits, which cancel out.
        let colour = |diagonal: u8| diagonal % 3 + 1;
        Self(pegs.iter().fold(0, |class, peg| {
            class ^ colour(peg.column() + peg.row()) ^ colour(peg.column() + 6 - peg.row()) << 2
        }))
    }
}
