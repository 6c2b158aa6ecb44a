//! Whole moves: every run of jumps that one peg can make, or can have made.

use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Position};

const ROW: u32 = Hole::ROW_STRIDE as u32;
/// Right, left, down and up, as rotations of a [`HoleSet`].
const STEPS: [u32; 4] = [1, 64 - 1, ROW, 64 - ROW];

/// Visits the pegs after each run of jumps by the peg on `at`, and the number of jumps in it, added
/// to `jumps`. A run is followed further only if `visit` says so.
#[inline]
pub(super) fn for_each_run(
    board: Board,
    (pegs, at): (HoleSet, HoleSet),
    jumps: usize,
    visit: &mut impl FnMut(HoleSet, usize) -> bool,
) {
    let empty = board.hole_set().without(pegs).0;
    let can_go = |step| (pegs.0.rotate_right(step) & empty.rotate_right(2 * step)) & at.0;
    if STEPS.into_iter().fold(0, |any, step| any | can_go(step)) == 0 {
        return;
    }
    for step in STEPS {
        if can_go(step) != 0 {
            let to = at.0.rotate_left(2 * step);
            let after = pegs ^ HoleSet(at.0 | at.0.rotate_left(step) | to);
            if visit(after, jumps + 1) {
                for_each_run(board, (after, HoleSet(to)), jumps + 1, visit);
            }
        }
    }
}

/// Each position from which one move leads to `pegs`.
pub(super) fn origins(board: Board, pegs: HoleSet) -> Vec<HoleSet> {
    let mut open: Vec<_> = pegs.iter().map(|peg| (pegs, peg)).collect();
    let mut origins = Vec::new();
    while let Some((pegs, peg)) = open.pop() {
        // A jump that can be taken back is one that the empty holes could make.
        for jump in Position::all_but(board, pegs).jumps().filter(|jump| jump.to() == peg) {
            origins.push(pegs ^ jump.holes());
            open.push((pegs ^ jump.holes(), jump.from()));
        }
    }
    origins
}

/// A move by one of `movers` to pegs that are `wanted`, and the position after it.
pub(super) fn find_move(
    position: Position,
    movers: HoleSet,
    wanted: &impl Fn(HoleSet) -> bool,
) -> Option<(Vec<Jump>, Position)> {
    let mut first = position.successors().filter(|(jump, _)| movers.contains(jump.from()));
    first.find_map(|(jump, after)| {
        let (rest, end) = match wanted(after.peg_set()) {
            true => (Vec::new(), after),
            false => find_move(after, HoleSet::only(jump.to()), wanted)?,
        };
        Some(([vec![jump], rest].concat(), end))
    })
}
