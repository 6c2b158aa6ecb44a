//! Solitaire on a grid of seven by seven.

use crate::diagnostic::Code;
use crate::rules::Outcome;
use crate::rules::solitaire::Board;

/// A column and a row, from 0 at the top left.
pub(crate) type Square = (usize, usize);

/// How many pegs stand on each square, by row and then column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pegs([[u8; 7]; 7]);

/// The whole grid, in reading order.
pub(crate) fn squares() -> impl Iterator<Item = Square> + Clone {
    (0..49).map(|index| (index % 7, index / 7))
}

fn is_hole(board: Board, (column, row): Square) -> bool {
    let (across, down) = (column.abs_diff(3), row.abs_diff(3));
    across <= 1 || down <= 1 || board == Board::French && (across, down) == (2, 2)
}

const fn middle(from: Square, to: Square) -> Square {
    ((from.0 + to.0) / 2, (from.1 + to.1) / 2)
}

impl Pegs {
    pub(crate) const fn at(&self, (column, row): Square) -> u8 {
        self.0[row][column]
    }

    pub(crate) const fn set(&mut self, (column, row): Square, pegs: u8) {
        self.0[row][column] = pegs;
    }

    /// The rule that a jump breaks, if any.
    pub(crate) fn fault(&self, board: Board, from: Square, to: Square) -> Option<Code> {
        if !is_hole(board, from) || !is_hole(board, to) {
            Some(Code::NoSuchHole)
        } else if !matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (2, 0) | (0, 2)) {
            Some(Code::NotAJump)
        } else if self.at(from) == 0 {
            Some(Code::NoPeg)
        } else if self.at(to) > 0 {
            Some(Code::HoleOccupied)
        } else if self.at(middle(from, to)) == 0 {
            Some(Code::NothingToJump)
        } else {
            None
        }
    }

    /// The board after a jump, lawful or not.
    pub(crate) const fn jumped(mut self, from: Square, to: Square) -> Self {
        self.set(from, 0);
        self.set(middle(from, to), 0);
        self.set(to, 1);
        self
    }

    /// Each peg with each square that is two away in its row or column.
    pub(crate) fn tries(self) -> impl Iterator<Item = (Square, Square)> {
        squares().filter(move |&from| self.at(from) > 0).flat_map(|from @ (column, row)| {
            let (left, up) = (column.wrapping_sub(2), row.wrapping_sub(2));
            let ends = [(column + 2, row), (left, row), (column, row + 2), (column, up)];
            ends.into_iter().filter(|to| to.0 < 7 && to.1 < 7).map(move |to| (from, to))
        })
    }

    /// Every board that one jump leads to.
    pub(crate) fn jump_ends(self, board: Board) -> impl Iterator<Item = Self> {
        let legal = self.tries().filter(move |&(from, to)| self.fault(board, from, to).is_none());
        legal.map(move |(from, to)| self.jumped(from, to))
    }

    /// Without a `figure`, the goal is one peg.
    pub(crate) fn outcome(self, board: Board, figure: Option<Self>) -> Outcome {
        let has_one_peg = || squares().filter(|&square| self.at(square) > 0).count() == 1;
        if figure.map_or_else(has_one_peg, |figure| self == figure) {
            Outcome::Solved
        } else if self.jump_ends(board).next().is_some() {
            Outcome::Unfinished
        } else {
            Outcome::Stuck
        }
    }
}
