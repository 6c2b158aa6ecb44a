//! The least number of moves that a position needs, by Merson's regions.
//!
//! No jump passes over a corner, nor from outside over a full square of two holes by two. So such
//! a region stays full until a move starts within it, and regions that share no hole need a move
//! each.

use crate::rules::solitaire::{Board, Hole, HoleSet};
use crate::solver::search::puzzle::{JumpId, Puzzle};

const ROW: u8 = Hole::ROW_STRIDE;
/// The top left hole of each square that holds no corner, on either board.
const SQUARES: HoleSet = HoleSet::named("c2 d2 b3 c3 d3 e3 b4 c4 d4 e4 c5 d5");
/// The holes whose column and row are both odd or both even. A peg never leaves its colour, and
/// takes only pegs of the other.
const DARK: HoleSet = HoleSet(0x0055_2a55_2a55_2a55);

/// The holes that no jump passes over. All are dark.
fn corners(board: Board) -> HoleSet {
    board.hole_set().without(JumpId::all(board).map(|(_, jump)| jump.over()).collect())
}

/// The top left hole of each full square.
#[inline(always)]
const fn full_squares(pegs: HoleSet) -> HoleSet {
    let pairs = pegs.0 & pegs.0 >> 1;
    HoleSet(pairs & pairs >> ROW)
}

/// The regions that a puzzle's goals do not leave as they are.
pub(super) struct Regions {
    corners: HoleSet,
    squares: HoleSet,
    /// For each set of squares, by its [`index`]: the most of them that share no hole.
    apart: Vec<u8>,
    /// The most dark pegs in a goal.
    dark_left: usize,
}

impl Regions {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let goals = || puzzle.goals.iter().copied();
        // A last peg has just jumped, so it is not one that has stayed in its corner.
        let kept = goals().filter(|goal| goal.len() > 1);
        let mut apart = vec![0; 1 << SQUARES.len()];
        let mut set = 0u64;
        // The sets come in rising order, so each follows its subsets.
        while let Some(first) = {
            set = set.wrapping_sub(SQUARES.0) & SQUARES.0;
            HoleSet(set).iter().next().map(|hole| HoleSet::only(hole).0)
        } {
            let row = first | first << 1 | first >> 1;
            let without = |squares: u64| apart[index(HoleSet(set & !squares))];
            apart[index(HoleSet(set))] = u8::max(without(first), 1 + without(row | row << ROW));
        }
        Self {
            corners: kept.fold(corners(puzzle.board), HoleSet::without),
            squares: goals().map(full_squares).fold(SQUARES, HoleSet::without),
            apart,
            dark_left: goals().map(|goal| (goal & DARK).len()).max().unwrap_or(0),
        }
    }

    /// No fewer moves lead to a goal from `pegs`, which are not one.
    #[inline(always)]
    pub(super) fn moves_needed(&self, pegs: HoleSet) -> usize {
        let squares = self.apart[index(full_squares(pegs) & self.squares)];
        // Only a light peg takes dark ones, and its move starts in no corner.
        let takes_dark = (pegs & DARK).len() > self.dark_left;
        ((pegs & self.corners).len() + usize::from(squares.max(takes_dark.into()))).max(1)
    }
}

/// A set of [`SQUARES`] in twelve bits.
#[inline(always)]
const fn index(squares: HoleSet) -> usize {
    let bits = squares.0;
    (bits >> 10 & 0x3 | bits >> 15 & 0x3c | bits >> 19 & 0x3c0 | bits >> 24 & 0xc00) as usize
}
