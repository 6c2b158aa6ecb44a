//! The one rule of solitaire: a peg jumps a neighbour into an empty hole, and the neighbour goes.

use super::{Board, Hole, HoleSet, Position};
use crate::rules::perft::GameTree;

/// A peg's jump over a neighbour, along a row or a column. It displays as `d2-d4`.
///
/// ```
/// use lympold::solitaire::Jump;
///
/// assert_eq!("d2-d4".parse::<Jump>()?.over().to_string(), "d3");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    from: Hole,
    over: Hole,
    to: Hole,
}

/// Why a peg cannot go from one square to another, in the order in which it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoSuchHole(Hole),
    NotAJump { from: Hole, to: Hole },
    NoPeg(Jump),
    HoleOccupied(Jump),
    NothingToJump(Jump),
}

impl Jump {
    /// Right, left, down and up.
    pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

    /// The jump between two squares, if they are two apart in a row or a column.
    #[inline]
    pub fn new(from: Hole, to: Hole) -> Option<Self> {
        from.between(to).map(|over| Self { from, over, to })
    }

    /// Where the peg stood.
    pub const fn from(self) -> Hole {
        self.from
    }

    /// Where the peg that is taken stood.
    pub const fn over(self) -> Hole {
        self.over
    }

    /// Where the peg lands.
    pub const fn to(self) -> Hole {
        self.to
    }

    /// Groups jumps into moves: each is the successive jumps of one peg.
    pub(crate) fn chains(jumps: &[Self]) -> impl Iterator<Item = &[Self]> {
        jumps.chunk_by(|jump, next| jump.to == next.from)
    }

    pub(crate) fn holes(self) -> HoleSet {
        HoleSet::from_iter([self.from, self.over, self.to])
    }

    /// The jump between two holes of `board`, wherever the pegs stand.
    #[inline]
    pub(crate) fn on(board: Board, from: Hole, to: Hole) -> Result<Self, Fault> {
        match [from, to].into_iter().find(|&hole| !board.has(hole)) {
            Some(hole) => Err(Fault::NoSuchHole(hole)),
            None => Self::new(from, to).ok_or(Fault::NotAJump { from, to }),
        }
    }
}

impl Position {
    /// The position after `jump`, if it is legal here.
    pub fn after(self, jump: Jump) -> Option<Self> {
        self.after_jump(HoleSet::only(jump.from), HoleSet::only(jump.to) & self.board().hole_set())
    }

    /// The position after a jump, if it is legal. Each set has one hole of the board, or none.
    #[inline(always)]
    pub(crate) fn after_jump(mut self, from: HoleSet, to: HoleSet) -> Option<Self> {
        let over = (from | to).between();
        let holes = from | over | to;
        let is_legal = !over.is_empty() && self.peg_set() & holes == from | over;
        self.toggle(holes);
        is_legal.then_some(self)
    }

    /// Plays a jump that lies on this position's board.
    #[inline]
    pub(crate) fn make_jump(&mut self, jump: Jump) -> Result<(), Fault> {
        if !self.has_peg(jump.from) {
            Err(Fault::NoPeg(jump))
        } else if self.has_peg(jump.to) {
            Err(Fault::HoleOccupied(jump))
        } else if !self.has_peg(jump.over) {
            Err(Fault::NothingToJump(jump))
        } else {
            self.toggle(jump.holes());
            Ok(())
        }
    }

    /// The legal jumps.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + use<> {
        let by_direction = self.jumpers().into_iter().zip(Jump::DIRECTIONS);
        by_direction.flat_map(|(jumpers, (right, down))| {
            jumpers
                .iter()
                .filter_map(move |from| Jump::new(from, from.offset(2 * right, 2 * down)?))
        })
    }

    /// Each legal jump, with the position after it.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Jump, Self)> {
        self.jumps().map(move |jump| {
            let mut after = self;
            after.toggle(jump.holes());
            (jump, after)
        })
    }

    pub(crate) fn jump_count(&self) -> usize {
        self.jumpers().iter().map(|jumpers| jumpers.len()).sum()
    }

    pub(super) fn can_jump(&self) -> bool {
        self.jumpers() != [HoleSet::EMPTY; 4]
    }

    /// The pegs that can jump in each of [`Jump::DIRECTIONS`].
    fn jumpers(&self) -> [HoleSet; 4] {
        let (pegs, empty) = (self.peg_set().0, self.vacancies().0);
        let onward = |stride: u8| HoleSet(pegs & pegs >> stride & empty >> (2 * stride));
        let back = |stride: u8| HoleSet(pegs & pegs << stride & empty << (2 * stride));
        [onward(1), back(1), onward(Hole::ROW_STRIDE), back(Hole::ROW_STRIDE)]
    }
}

impl GameTree for Board {
    type Node = HoleSet;

    fn branches(&self, pegs: HoleSet, visit: &mut impl FnMut(HoleSet)) {
        Position::on(*self, pegs).successors().for_each(|(_, after)| visit(after.peg_set()));
    }
}
