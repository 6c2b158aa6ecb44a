//! Where the pegs stand.

use super::{Board, Hole, HoleSet};

/// A board and the pegs on it.
///
/// It displays as the list of its pegs, and [`Position::parse`] reads that back.
///
/// ```
/// use lympold::solitaire::Position;
///
/// let pegs: Position = "c4 d4".parse()?;
/// assert_eq!(pegs.after("c4-e4".parse()?), Some("e4".parse()?));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    pegs: HoleSet,
}

/// A position names a square where its board has no hole.
///
/// ```
/// use lympold::solitaire::{Board, Position};
///
/// let refusal = Position::new(Board::English, ["b2".parse()?]).unwrap_err();
/// assert_eq!(refusal.to_string(), "the English board has no hole b2");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {board:?} board has no hole {hole}")]
pub struct NoSuchHole {
    board: Board,
    hole: Hole,
}

impl Position {
    /// The position with these pegs.
    ///
    /// # Errors
    ///
    /// If `board` lacks one of the holes.
    pub fn new(board: Board, pegs: impl IntoIterator<Item = Hole>) -> Result<Self, NoSuchHole> {
        let pegs = HoleSet::from_iter(pegs);
        match pegs.without(board.hole_set()).iter().next() {
            Some(hole) => Err(NoSuchHole { board, hole }),
            None => Ok(Self { board, pegs }),
        }
    }

    /// The position with a peg in each of the squares of `pegs` that is a hole of `board`.
    pub(crate) const fn on(board: Board, pegs: HoleSet) -> Self {
        Self { board, pegs: HoleSet(pegs.0 & board.hole_set().0) }
    }

    /// The full board, but for `vacant`.
    pub(crate) const fn all_but(board: Board, vacant: HoleSet) -> Self {
        Self { board, pegs: board.hole_set().without(vacant) }
    }

    /// Its board.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whether a peg stands on this square.
    pub const fn has_peg(&self, hole: Hole) -> bool {
        self.pegs.contains(hole)
    }

    /// Its pegs, in reading order.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> + Clone + use<> {
        self.pegs.iter()
    }

    pub(crate) const fn peg_set(&self) -> HoleSet {
        self.pegs
    }

    pub(crate) const fn vacancies(&self) -> HoleSet {
        self.board.hole_set().without(self.pegs)
    }

    /// Puts pegs in the empty ones of `holes`, and takes them from the others.
    pub(super) fn toggle(&mut self, holes: HoleSet) {
        self.pegs = self.pegs ^ holes;
    }
}
