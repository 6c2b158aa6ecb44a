//! The beam search: after each jump it keeps only the most promising positions. It finds most
//! solutions at once, and proves nothing when it fails.

use super::pruner::Pruner;
use super::puzzle::{Puzzle, outline};
use crate::rules::solitaire::{HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Loan, Shortage};

const CORNERS: HoleSet = HoleSet::named("c1 e1 a3 g3 a5 g5 c7 e7");
const RIM: HoleSet = HoleSet(CORNERS.0 | HoleSet::named("d1 b2 f2 a4 g4 b6 f6 d7").0);
/// Candidates gathered for each place in the beam. Most positions turn up several times.
const CANDIDATES_PER_PLACE: usize = 6;
/// Positions examined between two looks at the budget.
const BUDGET_INTERVAL: usize = 4096;

/// A position below its rank, in one word, so that sorting puts the best first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u64);

impl Ranked {
    const PEG_BITS: u32 = 55;

    /// Ranks by the holes that differ from `figure`. A compact patch of them is easy to put
    /// right; one on the rim is hard to reach, and one in a corner harder.
    #[inline]
    fn new(pegs: HoleSet, figure: HoleSet) -> Self {
        let wrong = (pegs ^ figure).0;
        let outlying = (wrong & RIM.0).count_ones() + (wrong & CORNERS.0).count_ones();
        let rank = outline(pegs ^ figure) + 2 * outlying;
        Self(u64::from(rank) << Self::PEG_BITS | pegs.0)
    }

    const fn pegs(self) -> HoleSet {
        HoleSet(self.0 & ((1 << Self::PEG_BITS) - 1))
    }
}

/// Looks for a solution from one end of a puzzle, and keeps what it learns for the next try.
pub(super) struct Beam {
    puzzle: Puzzle,
    /// The pegs that every goal has.
    figure: HoleSet,
    pruner: Pruner,
}

impl Beam {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let figure = puzzle.goals.iter().copied().reduce(|a, b| a & b).unwrap_or_default();
        Self { figure, pruner: Pruner::new(&puzzle), puzzle }
    }

    /// The jumps of a solution, if one is found by keeping `width` positions at each step.
    pub(super) fn search(
        &mut self,
        width: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Jump>>, Shortage> {
        let mut candidates = budget.allocate(2 * CANDIDATES_PER_PLACE * width)?;
        let mut starts: Vec<_> = self.puzzle.starts.iter().map(|&start| self.rank(start)).collect();
        let mut steps = vec![best(&mut starts, usize::MAX, budget)?];
        for _ in 0..self.puzzle.length() {
            let parents = &steps[steps.len() - 1];
            self.pruner.fit_to(parents, |parent| parent.pegs(), budget)?;
            let found = self.gather(parents, &mut candidates, budget)?;
            steps.push(best(&mut candidates[..found], width, budget)?);
        }
        let last = steps.pop();
        let mut ends = last.iter().flat_map(|last| last.iter()).map(|ranked| ranked.pegs());
        let goal = ends.find(|pegs| self.puzzle.goals.contains(pegs));
        Ok(goal.and_then(|goal| self.retrace(goal, &steps)))
    }

    fn rank(&self, pegs: HoleSet) -> Ranked {
        Ranked::new(pegs, self.figure)
    }

    /// Puts the best successors of `parents` in `candidates`, and says how many there are.
    fn gather(
        &self,
        parents: &[Ranked],
        candidates: &mut [Ranked],
        budget: &Budget,
    ) -> Result<usize, Shortage> {
        let (mut found, mut cutoff) = (0, Ranked(u64::MAX));
        for parents in parents.chunks(BUDGET_INTERVAL) {
            budget.spend(parents.len())?;
            for parent in parents {
                self.pruner.for_each_jump(parent.pegs(), |_, after| {
                    let candidate = self.rank(after);
                    candidates[found] = candidate;
                    found += usize::from(candidate < cutoff);
                    if found == candidates.len() {
                        found /= 2;
                        cutoff = *candidates.select_nth_unstable(found).1;
                    }
                });
            }
        }
        Ok(found)
    }

    /// The way to `goal` through one position of each of `steps`.
    fn retrace(&self, goal: HoleSet, steps: &[Loan<'_, Ranked>]) -> Option<Vec<Jump>> {
        let mut jumps = Vec::new();
        let mut pegs = goal;
        for step in steps.iter().rev() {
            // A jump that can be taken back is one that the empty holes could make.
            let jump = Position::all_but(self.puzzle.board, pegs)
                .jumps()
                .find(|jump| step.binary_search(&self.rank(pegs ^ jump.holes())).is_ok())?;
            pegs = pegs ^ jump.holes();
            jumps.push(jump);
        }
        jumps.reverse();
        Some(jumps)
    }
}

/// The best `width` different ones of `candidates`, in order.
fn best<'b>(
    candidates: &mut [Ranked],
    width: usize,
    budget: &'b Budget,
) -> Result<Loan<'b, Ranked>, Shortage> {
    candidates.sort_unstable();
    let different = || candidates.chunk_by(Ranked::eq).map(|equal| equal[0]).take(width);
    let mut best = budget.allocate(different().count())?;
    best.iter_mut().zip(different()).for_each(|(place, candidate)| *place = candidate);
    Ok(best)
}
