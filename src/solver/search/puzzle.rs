//! The question that every search answers, and the jumps in the form that searches need.

use crate::rules::solitaire::{Board, Hole, HoleSet, Jump};

/// Can one of `starts` be played into one of `goals`? The starts all have the same number of
/// pegs, and so have the goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Puzzle {
    pub(super) board: Board,
    pub(super) starts: Vec<HoleSet>,
    pub(super) goals: Vec<HoleSet>,
}

impl Puzzle {
    /// The number of jumps in any solution, since each takes one peg.
    pub(super) fn length(&self) -> usize {
        let pegs = |sets: &[HoleSet]| sets.first().map_or(0, |set| set.len());
        pegs(&self.starts).saturating_sub(pegs(&self.goals))
    }

    /// The same puzzle from its other end. With pegs and empty holes exchanged, taking a jump
    /// back is making it, so the two have the same solutions, in opposite order.
    pub(super) fn reversed(&self) -> Self {
        let exchanged =
            |sets: &[HoleSet]| sets.iter().map(|&set| set ^ self.board.hole_set()).collect();
        Self { board: self.board, starts: exchanged(&self.goals), goals: exchanged(&self.starts) }
    }
}

/// A jump as a small number, by which tables are indexed: its direction, then its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct JumpId(u8);

impl JumpId {
    pub(super) const COUNT: usize = 256;

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every jump that fits on `board`.
    pub(super) fn all(board: Board) -> impl Iterator<Item = (Self, Jump)> {
        (0..).zip(Jump::DIRECTIONS).flat_map(move |(direction, (right, down))| {
            board.holes().filter_map(move |from| {
                let jump = Jump::on(board, from, from.offset(2 * right, 2 * down)?).ok()?;
                Some((Self(direction * 64 + square(from) as u8), jump))
            })
        })
    }
}

/// The bit of a [`HoleSet`] that stands for `hole`.
pub(super) fn square(hole: Hole) -> usize {
    usize::from(hole.index())
}

/// The length of the outline of `holes`, which is short if they lie close together.
#[inline(always)]
pub(super) const fn outline(HoleSet(holes): HoleSet) -> u32 {
    (holes ^ holes << 1).count_ones() + (holes ^ holes << Hole::ROW_STRIDE).count_ones()
}

/// Visits each legal jump with the pegs after it. This is the innermost loop of every search,
/// which is why it does not go through [`Jump`].
#[inline(always)]
pub(super) fn for_each_jump(board: Board, pegs: HoleSet, mut visit: impl FnMut(JumpId, HoleSet)) {
    const ROW: u32 = Hole::ROW_STRIDE as u32;
    let empty = board.hole_set().without(pegs).0;
    // A step left or up is a rotation by nearly a whole word. The spare row and column of the
    // grid keep it from wrapping round.
    for (direction, step) in [(0, 1), (1, 64 - 1), (2, ROW), (3, 64 - ROW)] {
        let mut jumpers = pegs.0 & pegs.0.rotate_right(step) & empty.rotate_right(2 * step);
        let holes = 1 | 1u64.rotate_left(step) | 1u64.rotate_left(2 * step);
        while jumpers != 0 {
            let from = jumpers.trailing_zeros();
            jumpers &= jumpers - 1;
            visit(JumpId(direction * 64 + from as u8), pegs ^ HoleSet(holes.rotate_left(from)));
        }
    }
}
