//! One pass from the start to the goal, a whole move at a time, with the positions taken in the
//! order of their numbers of pegs. It is a beam search, and an exhaustive one if it drops nothing.

use super::bound::Bound;
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Loan, Shortage};
use crate::solver::search::pruner::Pruner;
use crate::solver::search::puzzle::{Puzzle, outline};
use crate::solver::search::table::{Key, Symmetries};

/// Positions examined between two looks at the budget.
const BUDGET_INTERVAL: usize = 256;
/// Positions are ranked by the moves that a solution through them needs, and by how ragged their
/// difference from the goal is. A move weighs as much as this length of its outline.
const MOVE_WEIGHT: usize = 20;

/// What a pass found out.
pub(super) struct PassResult {
    /// A solution in fewer moves than it had to beat.
    pub(super) better: Option<Vec<Jump>>,
    /// No solution has fewer moves.
    pub(super) at_least: usize,
    pub(super) examined: usize,
}

/// Makes passes over a puzzle that has one start and takes at least one jump.
pub(super) struct Passes<'p> {
    puzzle: &'p Puzzle,
    /// The peg that has just jumped, if any: it goes on at no cost.
    moving: HoleSet,
    symmetries: Symmetries,
    /// The pegs that every goal has.
    figure: HoleSet,
    pruner: Pruner,
}

/// The state of one pass.
struct Pass<'b> {
    bound: &'b Bound<'b>,
    /// The positions, by their number of jumps from the start.
    layers: Vec<Layer<'b>>,
    /// What is on its way to the layers.
    batch: Vec<(usize, Reached)>,
    /// Only a solution in fewer moves is of interest.
    to_beat: usize,
    /// The goal that was reached in `to_beat` moves, if this pass did that.
    end: Option<HoleSet>,
}

impl<'p> Passes<'p> {
    pub(super) fn new(puzzle: &'p Puzzle, moving: HoleSet) -> Self {
        // A symmetry has to leave the moving peg in its place too.
        let starts = vec![puzzle.starts[0], moving];
        Self {
            puzzle,
            moving,
            symmetries: Symmetries::of(&Puzzle { starts, ..puzzle.clone() }),
            figure: puzzle.goals.iter().copied().reduce(|a, b| a & b).unwrap_or_default(),
            pruner: Pruner::new(puzzle),
        }
    }

    /// Looks for a solution in fewer than `to_beat` moves, keeping `width` positions for each
    /// number of pegs.
    pub(super) fn run(
        &mut self,
        (width, to_beat): (usize, usize),
        bound: &Bound<'_>,
        budget: &Budget,
    ) -> Result<PassResult, Shortage> {
        let layers = (0..self.puzzle.length()).map(|_| Layer::new(width, budget));
        let layers = layers.collect::<Result<_, _>>()?;
        let mut pass = Pass { bound, layers, batch: Vec::new(), to_beat, end: None };
        let start = self.puzzle.starts[0];
        let mut seed = |pegs, jumps| self.offer(&mut pass, pegs, jumps, 0);
        seed(start, 0);
        for_each_run(self.puzzle.board, (start, self.moving), 0, &mut seed);
        pass.deliver(budget)?;
        for jumps in 0..pass.layers.len() {
            let parents = pass.layers[jumps].close(budget)?;
            self.pruner.fit_to(&parents, |parent| parent.key().pegs(), budget)?;
            for parents in parents.chunks(BUDGET_INTERVAL) {
                budget.spend(parents.len())?;
                parents.iter().for_each(|&parent| self.expand(&mut pass, parent, jumps));
                pass.deliver(budget)?;
            }
            pass.layers[jumps].slots = parents;
        }
        Ok(PassResult {
            better: self.retrace(&pass),
            at_least: pass.layers.iter().map(|layer| layer.missed).fold(pass.to_beat, usize::min),
            examined: pass.layers.iter().map(|layer| layer.len).sum(),
        })
    }

    #[inline]
    fn expand(&self, pass: &mut Pass<'_>, parent: Reached, jumps: usize) {
        let (pegs, moves) = (parent.key().pegs(), parent.moves() + 1);
        self.pruner.for_each_jump(pegs, |_, after| {
            if self.offer(pass, after, jumps + 1, moves) {
                let mut visit =
                    |pegs, jumps| self.pruner.allows(pegs) && self.offer(pass, pegs, jumps, moves);
                let landed = (after, after.without(pegs));
                for_each_run(self.puzzle.board, landed, jumps + 1, &mut visit);
            }
        });
    }

    /// Queues a position if it is worth a place, and says whether its peg should try to go on.
    #[inline(always)]
    fn offer(&self, pass: &mut Pass<'_>, pegs: HoleSet, jumps: usize, moves: usize) -> bool {
        let Some(layer) = pass.layers.get_mut(jumps) else {
            if moves < pass.to_beat && self.puzzle.goals.contains(&pegs) {
                (pass.to_beat, pass.end) = (moves, Some(pegs));
            }
            return false;
        };
        let at_least = moves + pass.bound.moves_needed(pegs);
        if at_least < pass.to_beat {
            let rank = MOVE_WEIGHT * at_least + outline(pegs ^ self.figure) as usize;
            if rank <= layer.worst_rank {
                let key = self.symmetries.key(pegs);
                pass.batch.push((jumps, Reached::new(key, moves, at_least, rank)));
            } else {
                layer.missed = layer.missed.min(at_least);
            }
        }
        // By going on, the peg can save one move of the bound, and no more.
        at_least <= pass.to_beat
    }

    /// The jumps of the solution that a pass found, if any.
    fn retrace(&self, pass: &Pass<'_>) -> Option<Vec<Jump>> {
        let start = self.puzzle.starts[0];
        let (mut pegs, mut moves, mut jumps) = (pass.end?, pass.to_beat, Vec::new());
        while pegs != start {
            let leads_here = |(origin, run): &(HoleSet, Vec<Jump>)| match moves {
                0 => *origin == start && self.moving.contains(run[0].from()),
                _ => {
                    let layer = &pass.layers[start.len() - origin.len()];
                    layer.moves_to(self.symmetries.key(*origin)) == Some(moves - 1)
                }
            };
            let (origin, run) = last_moves(self.puzzle, pegs).find(leads_here)?;
            (pegs, moves, jumps) = (origin, moves.saturating_sub(1), [run, jumps].concat());
        }
        Some(jumps)
    }
}

impl<'b> Pass<'b> {
    fn deliver(&mut self, budget: &'b Budget) -> Result<(), Shortage> {
        self.batch.drain(..).try_for_each(|(jumps, entry)| self.layers[jumps].add(entry, budget))
    }
}

/// A position, the moves to it, the least of a solution through it, and its rank, in one word.
/// Sorting brings the entries for one position together, with the fewest moves first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Reached(u64);

impl Reached {
    #[inline(always)]
    const fn new(key: Key, moves: usize, at_least: usize, rank: usize) -> Self {
        Self(key.0 << 24 | (moves << 18 | at_least << 12 | rank) as u64)
    }

    const fn key(self) -> Key {
        Key(self.0 >> 24)
    }

    const fn moves(self) -> usize {
        (self.0 >> 18 & 0x3f) as usize
    }

    const fn at_least(self) -> usize {
        (self.0 >> 12 & 0x3f) as usize
    }

    const fn rank(self) -> usize {
        (self.0 & 0xfff) as usize
    }
}

/// Keeps the best `width` of the positions that have one number of pegs.
struct Layer<'b> {
    slots: Loan<'b, Reached>,
    len: usize,
    width: usize,
    /// A rank above this has no chance of being kept.
    worst_rank: usize,
    /// The fewest moves of any solution through a position that was dropped.
    missed: usize,
}

impl<'b> Layer<'b> {
    fn new(width: usize, budget: &'b Budget) -> Result<Self, Shortage> {
        let slots = budget.allocate(0)?;
        Ok(Self { slots, len: 0, width, worst_rank: usize::MAX, missed: usize::MAX })
    }

    #[inline]
    fn add(&mut self, entry: Reached, budget: &'b Budget) -> Result<(), Shortage> {
        if self.len == self.slots.len() {
            self.trim();
            let mut larger = budget.allocate_briefly(2 * self.len + 64)?;
            larger[..self.len].copy_from_slice(&self.slots[..self.len]);
            self.slots = larger;
        }
        self.slots[self.len] = entry;
        self.len += 1;
        Ok(())
    }

    /// A copy of the positions that are kept, in the order of their keys.
    fn close(&mut self, budget: &'b Budget) -> Result<Loan<'b, Reached>, Shortage> {
        self.trim();
        let mut best = budget.allocate(self.len)?;
        best.copy_from_slice(&self.slots[..self.len]);
        best.sort_unstable();
        Ok(best)
    }

    /// Keeps one entry for each position, and of those the best `width`.
    fn trim(&mut self) {
        let (entries, mut len) = (&mut self.slots[..self.len], 0);
        entries.sort_unstable();
        for at in 0..entries.len() {
            entries[len] = entries[at];
            len += usize::from(len == 0 || entries[len - 1].key() != entries[len].key());
        }
        if len > self.width {
            entries[..len].select_nth_unstable_by_key(self.width, |entry| entry.rank());
            let dropped = &entries[self.width..len];
            self.worst_rank = dropped[0].rank();
            self.missed =
                dropped.iter().map(|entry| entry.at_least()).fold(self.missed, usize::min);
        }
        self.len = len.min(self.width);
    }

    /// The moves to a position of a layer that has been closed.
    fn moves_to(&self, key: Key) -> Option<usize> {
        let at = self.slots.binary_search_by_key(&key, |entry| entry.key()).ok()?;
        Some(self.slots[at].moves())
    }
}

const ROW: u32 = Hole::ROW_STRIDE as u32;
/// Right, left, down and up, as rotations of a [`HoleSet`].
const STEPS: [u32; 4] = [1, 64 - 1, ROW, 64 - ROW];

/// Visits the pegs after each run of jumps by the peg on `at`, and the number of jumps in it, added
/// to `jumps`. A run is followed further only if `visit` says so.
#[inline]
fn for_each_run(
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

/// Each move that leads to `pegs` from no more pegs than the start has, after the position in
/// which it is made.
pub(super) fn last_moves(
    puzzle: &Puzzle,
    pegs: HoleSet,
) -> impl Iterator<Item = (HoleSet, Vec<Jump>)> {
    let earlier = |pegs: HoleSet, run: &[Jump]| -> Vec<_> {
        // A jump that can be taken back is one that the empty holes could make.
        let jumps = Position::all_but(puzzle.board, pegs).jumps();
        let fits = |jump: &Jump| {
            pegs.len() < puzzle.starts[0].len()
                && run.first().is_none_or(|next| jump.to() == next.from())
        };
        jumps.filter(fits).map(|jump| (pegs ^ jump.holes(), [&[jump], run].concat())).collect()
    };
    let mut open = earlier(pegs, &[]);
    std::iter::from_fn(move || open.pop().inspect(|(pegs, run)| open.extend(earlier(*pegs, run))))
}
