//! One man moved by one die.

use super::{Die, Place};

/// One man moved by one die.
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
