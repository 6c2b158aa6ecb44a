//! One pass from the start to the goal, a whole move at a time, with the positions taken in the
//! order of their numbers of pegs. It is a beam search, and an exhaustive one if it drops nothing.

use super::merson::Regions;
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Loan, Shortage};
use crate::solver::search::pruner::Pruner;
use crate::solver::search::puzzle::{Puzzle, outline};
use crate::solver::search::table::{Key, Symmetries};

/// Positions examined between two looks at the budget.
const BUDGET_INTERVAL: usize = 512;
/// Positions are ranked by the moves that a solution through them needs, and by how ragged their
/// difference from the goal is. A move weighs as much as this length of its outline.
const MOVE_WEIGHT: u16 = 20;

/// What a pass found out.
pub(super) struct PassResult {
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
    layers: Vec<Option<PegLayer<'b>>>,
    /// What is on its way to each layer.
    batches: Vec<Vec<Reached>>,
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
    ) -> Result<PassResult, Shortage> {
        let (board, length) = (self.puzzle.board, self.puzzle.length());
        let layers = (0..=length).map(|_| PegLayer::new(width, budget).map(Some));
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
        Ok(PassResult {
            better: end.and_then(|end| self.replay(&self.retrace(end, &behind)?)),
            at_least: ahead.missed.min(ahead.to_beat),
        })
    }

    #[inline]
    fn expand(&self, ahead: &mut Ahead<'_>, parent: Reached, jumps: usize) {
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
                ahead.batches[jumps].push(Reached::new(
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
                ahead.batches[jumps].push(Reached::new(rank, self.symmetries.key(pegs), moves));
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

    fn miss(&self, missed: &mut usize, dropped: Reached) {
        *missed = (dropped.moves() + self.regions.moves_needed(dropped.key().pegs())).min(*missed);
    }

    /// The position after each move on a way to `end`, from the one that no move has cost.
    fn retrace(&self, end: Reached, behind: &[Loan<'_, Reached>]) -> Option<Vec<Key>> {
        let mut way = vec![end.key()];
        let mut layers = behind.iter().rev();
        for moves in (0..end.moves()).rev() {
            let origins = origins(self.puzzle.board, way.last()?.pegs()).into_iter();
            let mut origins: Vec<_> = origins.map(|pegs| self.symmetries.key(pegs)).collect();
            origins.sort_unstable();
            let leads_on = |reached: &&Reached| {
                reached.moves() == moves && origins.binary_search(&reached.key()).is_ok()
            };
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

/// A position between its rank and its moves, in one word. Of two the lesser is the better, also
/// when both are for one position. The default is a vacant slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reached(u64);

impl Reached {
    const MOVE_BITS: u32 = 6;
    const VACANT: Self = Self(0);

    #[inline(always)]
    pub(super) const fn new(rank: u16, key: Key, moves: usize) -> Self {
        Self(((rank as u64 + 1) << Key::BITS | key.0) << Self::MOVE_BITS | moves as u64)
    }

    #[inline(always)]
    pub(super) const fn key(self) -> Key {
        Key(self.0 >> Self::MOVE_BITS & ((1 << Key::BITS) - 1))
    }

    #[inline(always)]
    pub(super) const fn moves(self) -> usize {
        (self.0 & ((1 << Self::MOVE_BITS) - 1)) as usize
    }

    const fn rank(self) -> u16 {
        ((self.0 >> (Key::BITS + Self::MOVE_BITS)) - 1) as u16
    }
}

/// A hash table that keeps about the best `width` of the positions that it is given.
pub(super) struct PegLayer<'b> {
    slots: Loan<'b, Reached>,
    len: usize,
    width: usize,
    /// A rank above this has no chance of being kept.
    worst_rank: u16,
}

impl<'b> PegLayer<'b> {
    pub(super) fn new(width: usize, budget: &'b Budget) -> Result<Self, Shortage> {
        Ok(Self { slots: budget.allocate(0)?, len: 0, width, worst_rank: u16::MAX })
    }

    #[inline(always)]
    const fn admits(&self, rank: u16) -> bool {
        rank <= self.worst_rank
    }

    /// Adds `batch`, and shows `dropped` whatever has to make room for it.
    pub(super) fn add(
        &mut self,
        batch: &[Reached],
        dropped: impl FnMut(Reached),
        budget: &'b Budget,
    ) -> Result<(), Shortage> {
        if (self.len + batch.len()) * 4 > self.slots.len() * 3 {
            let kept = self.trim(dropped);
            let larger = budget.allocate_briefly((kept + batch.len()) * 8 / 3 + 1)?;
            let old = std::mem::replace(&mut self.slots, larger);
            self.len = 0;
            for entries in old[..kept].chunks(1 << 16) {
                budget.spend(0)?;
                entries.iter().for_each(|&entry| self.add_one(entry));
            }
        }
        for batch in batch.chunks(64) {
            // Loads with no branch between them wait for memory together.
            let homes = batch.iter().map(|entry| self.slots[self.home(entry.key())].0);
            std::hint::black_box(homes.fold(0, |all, word| all ^ word));
            batch.iter().for_each(|&entry| self.add_one(entry));
        }
        Ok(())
    }

    /// The best `width`, in no particular order. The rest are shown to `dropped`.
    fn close(
        mut self,
        dropped: impl FnMut(Reached),
        budget: &'b Budget,
    ) -> Result<Loan<'b, Reached>, Shortage> {
        let kept = self.trim(dropped);
        let mut best = budget.allocate(kept)?;
        best.copy_from_slice(&self.slots[..kept]);
        Ok(best)
    }

    /// Gathers the entries to keep at the front, which spoils the table, and counts them.
    fn trim(&mut self, mut dropped: impl FnMut(Reached)) -> usize {
        let mut len = 0;
        for at in 0..self.slots.len() {
            let entry = self.slots[at];
            self.slots[len] = entry;
            len += usize::from(entry != Reached::VACANT);
        }
        if len > self.width {
            self.worst_rank = self.slots[..len].select_nth_unstable(self.width).1.rank();
            self.slots[self.width..len].iter().for_each(|&entry| dropped(entry));
        }
        len.min(self.width)
    }

    #[inline(always)]
    fn home(&self, key: Key) -> usize {
        let hash = key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    fn add_one(&mut self, entry: Reached) {
        let mut at = self.home(entry.key());
        loop {
            let slot = &mut self.slots[at];
            if *slot == Reached::VACANT {
                *slot = entry;
                self.len += 1;
                return;
            } else if slot.key() == entry.key() {
                *slot = entry.min(*slot);
                return;
            }
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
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

/// Each position from which one move leads to `pegs`.
fn origins(board: Board, pegs: HoleSet) -> Vec<HoleSet> {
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
fn find_move(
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
