//! One pass from the start to the goal, a whole move at a time, with the positions taken in the
//! order of their numbers of pegs. It is a beam search, and an exhaustive one if it drops nothing.

use super::chain::{find_move, for_each_run, origins};
use super::layer::{Entry, Layer};
use super::merson::Regions;
use crate::rules::solitaire::{HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Loan, Shortage};
use crate::solver::search::key::{Key, Symmetries};
use crate::solver::search::pruner::Pruner;
use crate::solver::search::puzzle::{Puzzle, outline};

/// Positions examined between two looks at the budget.
const BUDGET_INTERVAL: usize = 512;
/// Positions are ranked by the moves that a solution through them needs, and by how ragged their
/// difference from the goal is. A move weighs as much as this length of its outline.
const MOVE_WEIGHT: u16 = 20;

/// What a pass found out.
pub(super) struct Findings {
    /// A solution in fewer moves than it had to beat.
    pub(super) better: Option<Vec<Jump>>,
    /// No solution has fewer moves.
    pub(super) at_least: usize,
}

/// Makes passes over a puzzle that has one start and takes at least one jump.
pub(super) struct Passes {
    puzzle: Puzzle,
    /// The peg that has just jumped, if any: it goes on at no cost.
    moving: HoleSet,
    symmetries: Symmetries,
    regions: Regions,
    /// The pegs that every goal has.
    figure: HoleSet,
    pruner: Pruner,
}

/// The positions that a pass has yet to examine, by their number of jumps from the start.
struct Ahead<'b> {
    layers: Vec<Option<Layer<'b>>>,
    /// What is on its way to each layer.
    batches: Vec<Vec<Entry>>,
    /// Only a solution in fewer moves is of interest.
    to_beat: usize,
    /// The fewest moves of any solution through a position that was dropped.
    missed: usize,
}

impl Passes {
    pub(super) fn new(puzzle: Puzzle, moving: HoleSet) -> Self {
        Self {
            moving,
            symmetries: Symmetries::of(&puzzle),
            regions: Regions::new(&puzzle),
            figure: puzzle.goals.iter().copied().reduce(|a, b| a & b).unwrap_or_default(),
            pruner: Pruner::new(&puzzle),
            puzzle,
        }
    }

    /// The fewest moves that a solution could have, as far as can be told without a search.
    pub(super) fn at_least(&self) -> usize {
        self.regions.moves_needed(self.puzzle.starts[0]) - self.moving.len()
    }

    /// Looks for a solution in fewer than `to_beat` moves, keeping `width` positions for each
    /// number of pegs.
    pub(super) fn run(
        &mut self,
        width: usize,
        to_beat: usize,
        budget: &Budget,
    ) -> Result<Findings, Shortage> {
        let (board, length) = (self.puzzle.board, self.puzzle.length());
        let layers = (0..=length).map(|_| Layer::new(width, budget).map(Some));
        let layers = layers.collect::<Result<_, _>>()?;
        let mut ahead =
            Ahead { layers, batches: vec![Vec::new(); length + 1], to_beat, missed: to_beat };
        let start = self.puzzle.starts[0];
        let mut seed = |pegs, jumps| self.offer(&mut ahead, pegs, jumps, 0);
        seed(start, 0);
        for_each_run(board, (start, self.moving), 0, &mut seed);
        self.deliver(&mut ahead, budget)?;

        let mut behind = Vec::new();
        for jumps in 0..length {
            let Some(layer) = ahead.layers[jumps].take() else { break };
            ahead.batches[jumps] = Vec::new();
            let parents = layer.close(|entry| self.miss(&mut ahead.missed, entry), budget)?;
            self.pruner.fit_to(&parents, |entry| entry.key().pegs(), budget)?;
            for parents in parents.chunks(BUDGET_INTERVAL) {
                budget.spend(parents.len())?;
                parents.iter().for_each(|&parent| self.expand(&mut ahead, parent, jumps));
                self.deliver(&mut ahead, budget)?;
            }
            behind.push(parents);
        }
        let ends =
            ahead.layers.pop().flatten().map(|layer| layer.close(drop, budget)).transpose()?;
        let end = ends.and_then(|ends| ends.iter().copied().min());
        Ok(Findings {
            better: end.and_then(|end| self.replay(&self.retrace(end, &behind)?)),
            at_least: ahead.missed.min(ahead.to_beat),
        })
    }

    #[inline]
    fn expand(&self, ahead: &mut Ahead<'_>, parent: Entry, jumps: usize) {
        let (pegs, moves) = (parent.key().pegs(), parent.moves() + 1);
        self.pruner.for_each_jump(pegs, |_, after| {
            if self.offer(ahead, after, jumps + 1, moves) {
                let mut visit =
                    |pegs, jumps| self.pruner.allows(pegs) && self.offer(ahead, pegs, jumps, moves);
                let landed = (after, after.without(pegs));
                for_each_run(self.puzzle.board, landed, jumps + 1, &mut visit);
            }
        });
    }

    /// Queues a position if it is worth a place, and says whether there are jumps left to make.
    #[inline(always)]
    fn offer(&self, ahead: &mut Ahead<'_>, pegs: HoleSet, jumps: usize, moves: usize) -> bool {
        if jumps + 1 == ahead.layers.len() {
            if moves < ahead.to_beat && self.puzzle.goals.contains(&pegs) {
                ahead.to_beat = moves;
                ahead.batches[jumps].push(Entry::new(
                    moves as u16,
                    self.symmetries.key(pegs),
                    moves,
                ));
            }
            return false;
        }
        let at_least = moves + self.regions.moves_needed(pegs);
        if at_least < ahead.to_beat {
            let rank = MOVE_WEIGHT * at_least as u16 + outline(pegs ^ self.figure) as u16;
            if ahead.layers[jumps].as_ref().is_some_and(|layer| layer.admits(rank)) {
                ahead.batches[jumps].push(Entry::new(rank, self.symmetries.key(pegs), moves));
            } else {
                ahead.missed = ahead.missed.min(at_least);
            }
        }
        true
    }

    fn deliver<'b>(&self, ahead: &mut Ahead<'b>, budget: &'b Budget) -> Result<(), Shortage> {
        for (layer, batch) in ahead.layers.iter_mut().zip(&mut ahead.batches) {
            if let Some(layer) = layer {
                layer.add(batch, |entry| self.miss(&mut ahead.missed, entry), budget)?;
                batch.clear();
            }
        }
        Ok(())
    }

    fn miss(&self, missed: &mut usize, dropped: Entry) {
        *missed = (dropped.moves() + self.regions.moves_needed(dropped.key().pegs())).min(*missed);
    }

    /// The position after each move on a way to `end`, from the one that no move has cost.
    fn retrace(&self, end: Entry, behind: &[Loan<'_, Entry>]) -> Option<Vec<Key>> {
        let mut way = vec![end.key()];
        let mut layers = behind.iter().rev();
        for moves in (0..end.moves()).rev() {
            let origins = origins(self.puzzle.board, way.last()?.pegs()).into_iter();
            let mut origins: Vec<_> = origins.map(|pegs| self.symmetries.key(pegs)).collect();
            origins.sort_unstable();
            let leads_on =
                |it: &&Entry| it.moves() == moves && origins.binary_search(&it.key()).is_ok();
            way.push(layers.find_map(|layer| layer.iter().find(leads_on))?.key());
        }
        way.reverse();
        Some(way)
    }

    /// The jumps along `way`, whose keys may stand for mirror images of the positions.
    fn replay(&self, way: &[Key]) -> Option<Vec<Jump>> {
        let mut position = Position::on(self.puzzle.board, self.puzzle.starts[0]);
        let (mut jumps, mut movers) = (Vec::new(), self.moving);
        for &key in way {
            let wanted = |pegs| self.symmetries.key(pegs) == key;
            if !wanted(position.peg_set()) {
                let (chain, after) = find_move(position, movers, &wanted)?;
                jumps.extend(chain);
                position = after;
            }
            movers = position.peg_set();
        }
        Some(jumps)
    }
}
