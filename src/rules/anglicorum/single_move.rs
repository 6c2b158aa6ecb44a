//! One man moved by one die.

use super::{Die, Place};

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
