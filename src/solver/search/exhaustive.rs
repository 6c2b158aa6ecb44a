//! The exhaustive search: from the start and from the goal, a jump at a time, until they meet. Each
//! end is a front, which holds all the positions at one distance from it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::pruner::{PARENTS_PER_ATTEMPT, Pruner};
use super::puzzle::Puzzle;
use super::table::{Counter, Key, SHARDS, Slot, Symmetries, Table};
use crate::rules::solitaire::HoleSet;
use crate::solver::budget::{Budget, Shortage};
use crate::threads;

/// What the two ends have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    /// A position on the way of some solution. `None` proves that there is no solution.
    pub(super) midway: Option<HoleSet>,
    /// The number of solutions, if the counters count ways and it fits.
    pub(super) solutions: Option<u128>,
}

impl Meeting {
    const NONE: Self = Self { midway: None, solutions: Some(0) };

    fn include(&mut self, key: Key, solutions: Option<u128>) {
        // The greatest, so that the answer does not depend on how threads ran.
        self.midway = self.midway.max(Some(key.pegs()));
        self.solutions = self.solutions.zip(solutions).and_then(|(a, b)| a.checked_add(b));
    }
}

/// A search that can be put aside between its steps.
pub(super) struct Exhaustive<'b, T> {
    symmetries: Symmetries,
    from_start: Front<'b, T>,
    from_goal: Front<'b, T>,
    /// The number of jumps between the two.
    gap: usize,
    /// Whether the goal is the start with pegs and empty holes exchanged. A step from the start
    /// then stands for one from the goal too. Both boards have an odd number of holes, so the gap
    /// is odd, and closes to one.
    is_own_reverse: bool,
    examined: u64,
}

impl<'b, T: Counter> Exhaustive<'b, T> {
    /// The search of a puzzle that takes at least one jump.
    pub(super) fn new(puzzle: &Puzzle, budget: &'b Budget) -> Result<Self, Shortage> {
        let (symmetries, holes) = (Symmetries::of(puzzle), puzzle.board.hole_set());
        Ok(Self {
            from_start: Front::new(puzzle, HoleSet::EMPTY, &symmetries, budget)?,
            from_goal: Front::new(&puzzle.reversed(), holes, &symmetries, budget)?,
            symmetries,
            gap: puzzle.length(),
            is_own_reverse: puzzle.reversed() == *puzzle,
            examined: 0,
        })
    }

    /// The number of positions whose jumps have been tried.
    pub(super) const fn examined(&self) -> u64 {
        self.examined
    }

    /// Takes steps until the ends meet, or until the next would bring the number of positions
    /// examined above `limit`. After a meeting or a shortage the search is of no more use.
    pub(super) fn run_up_to(&mut self, limit: u64) -> Result<Option<Meeting>, Shortage> {
        loop {
            let (mut moving, mut waiting) = (&mut self.from_start, &mut self.from_goal);
            // The smaller end moves; but each moves once, so that they meet strictly between.
            let reluctance = |end: &Front<'_, T>| (end.has_moved(), end.len());
            if !self.is_own_reverse && reluctance(moving) > reluctance(waiting) {
                (moving, waiting) = (waiting, moving);
            }
            let examined = self.examined + moving.len() as u64;
            if moving.len() == 0 || waiting.len() == 0 {
                return Ok(Some(Meeting::NONE));
            } else if examined > limit {
                return Ok(None);
            }
            self.examined = examined;
            if self.gap <= 1 {
                if self.is_own_reverse {
                    waiting.mirror(moving, &self.symmetries)?;
                }
                return meet(moving, waiting, &self.symmetries).map(Some);
            }
            moving.advance(&self.symmetries)?;
            self.gap -= if self.is_own_reverse { 2 } else { 1 };
        }
    }
}

/// The last step looks its positions up at the other end, and so needs no room for them.
fn meet<T: Counter>(
    moving: &mut Front<'_, T>,
    waiting: &Front<'_, T>,
    symmetries: &Symmetries,
) -> Result<Meeting, Shortage> {
    let meeting = Mutex::new(Meeting::NONE);
    moving.drain(symmetries, |shard, batch| {
        let mut common = waiting.shard(shard).common(batch).peekable();
        if common.peek().is_some() {
            let mut meeting = lock(&meeting);
            for (entry, onward) in common {
                let key = entry.key(shard);
                // The positions that share a key have equal parts of its counter.
                let onward = onward.ways().map(|ways| ways >> symmetries.sharing(key).ilog2());
                let ways = entry.counter.ways().zip(onward);
                meeting.include(key, ways.and_then(|(to, from)| to.checked_mul(from)));
            }
        }
        Ok(())
    })?;
    Ok(*lock(&meeting))
}

/// Below this many positions a step is over before threads would have started.
const WORTH_THREADS: usize = 4096;
/// The most entries that a thread gathers for a shard before it hands them over.
const BATCH: usize = 256;
/// Positions examined between two looks at the budget.
const BUDGET_INTERVAL: usize = 8192;
/// One linear programme for this many positions keeps fitting the pruner a small part of a step.
const POSITIONS_PER_ATTEMPT: usize = 4000;
const MOST_ATTEMPTS: usize = 400;

/// The positions that some number of jumps lead to, or lead from, less some that cannot be part
/// of a solution. A counter covers the ways to all the positions that share a key.
pub(super) struct Front<'b, T> {
    shards: Vec<Table<'b, T>>,
    /// Turns a position into the one that the pruner sees: at the goal's end, the whole board.
    exchange: HoleSet,
    pruner: Pruner,
    /// The number of positions before the last step, once there has been one.
    former_len: Option<usize>,
    budget: &'b Budget,
}

impl<'b, T: Counter> Front<'b, T> {
    /// The starts of `puzzle`, which are kept with the holes of `exchange` emptied or filled.
    pub(super) fn new(
        puzzle: &Puzzle,
        exchange: HoleSet,
        symmetries: &Symmetries,
        budget: &'b Budget,
    ) -> Result<Self, Shortage> {
        let shards = (0..SHARDS).map(|_| Table::with_room_for(0, budget));
        let mut shards = shards.collect::<Result<Vec<_>, _>>()?;
        for &start in &puzzle.starts {
            let (shard, entry) = Slot::new(symmetries.key(start ^ exchange), T::ONE);
            shards[shard].add(&[entry], budget)?;
        }
        Ok(Self { shards, exchange, pruner: Pruner::new(puzzle), former_len: None, budget })
    }

    pub(super) fn len(&self) -> usize {
        self.shards.iter().map(Table::len).sum()
    }

    const fn has_moved(&self) -> bool {
        self.former_len.is_some()
    }

    pub(super) fn shard(&self, shard: usize) -> &Table<'b, T> {
        &self.shards[shard]
    }

    /// Moves on by one jump. After a shortage the front is of no more use.
    fn advance(&mut self, symmetries: &Symmetries) -> Result<(), Shortage> {
        let (budget, len) = (self.budget, self.len());
        // Growth slows from step to step, so the last step's rate spares most tables a move.
        let expected = len.saturating_mul(len) / self.former_len.unwrap_or(len).max(1) / SHARDS;
        let next = (0..SHARDS).map(|_| Table::with_room_for(expected, budget).map(Mutex::new));
        let next = next.collect::<Result<Vec<_>, _>>()?;
        self.drain(symmetries, |shard, batch| lock(&next[shard]).add(batch, budget))?;
        let tables = next.into_iter().map(Mutex::into_inner);
        self.shards = tables.map(|table| table.unwrap_or_else(PoisonError::into_inner)).collect();
        self.former_len = Some(len);
        Ok(())
    }

    /// Takes on the positions of the other end, with pegs and empty holes exchanged.
    fn mirror(&mut self, other: &Self, symmetries: &Symmetries) -> Result<(), Shortage> {
        for table in &mut self.shards {
            *table = Table::with_room_for(other.len() / SHARDS, self.budget)?;
        }
        for (shard, table) in other.shards.iter().enumerate() {
            self.budget.spend(0)?;
            for entry in table.entries() {
                let pegs = entry.key(shard).pegs() ^ other.exchange ^ self.exchange;
                let (shard, entry) = Slot::new(symmetries.key(pegs), entry.counter);
                self.shards[shard].add(&[entry], self.budget)?;
            }
        }
        self.former_len = other.former_len;
        Ok(())
    }

    /// Hands the successors of every position to `receive`, in batches that each belong to one
    /// shard, and frees the positions as it goes.
    fn drain(
        &mut self,
        symmetries: &Symmetries,
        receive: impl Fn(usize, &[Slot<T>]) -> Result<(), Shortage> + Sync,
    ) -> Result<(), Shortage> {
        let len = self.len();
        self.fit_pruner()?;
        let threads = if len < WORTH_THREADS { 1 } else { threads::available() };
        let batch_len = (len / SHARDS / threads).clamp(4, BATCH);
        let queue = Mutex::new(std::mem::take(&mut self.shards).into_iter().enumerate());
        threads::try_on_each(threads, || {
            let tables = std::iter::from_fn(|| lock(&queue).next());
            // Emptying the queue stops the other threads too.
            self.expand(tables, symmetries, batch_len, &receive)
                .inspect_err(|_| lock(&queue).by_ref().for_each(drop))
        })
    }

    fn expand(
        &self,
        tables: impl Iterator<Item = (usize, Table<'b, T>)>,
        symmetries: &Symmetries,
        batch_len: usize,
        receive: &impl Fn(usize, &[Slot<T>]) -> Result<(), Shortage>,
    ) -> Result<(), Shortage> {
        let mut batches = self.budget.allocate::<Slot<T>>(SHARDS * batch_len)?;
        let mut filled = [0; SHARDS];
        let mut unreported = 0;
        for (shard, table) in tables {
            for parent in table.entries() {
                let key = parent.key(shard);
                let images = symmetries.images(key);
                let mut received = Ok(());
                self.pruner.for_each_jump(key.pegs() ^ self.exchange, |jump, _| {
                    let (shard, entry) = Slot::new(images.key_after(jump), parent.counter);
                    batches[shard * batch_len + filled[shard]] = entry;
                    filled[shard] += 1;
                    if filled[shard] == batch_len {
                        filled[shard] = 0;
                        let batch = &batches[shard * batch_len..][..batch_len];
                        received = received.and_then(|()| receive(shard, batch));
                    }
                });
                received?;
                unreported += 1;
                if unreported == BUDGET_INTERVAL {
                    self.budget.spend(std::mem::take(&mut unreported))?;
                }
            }
        }
        for (shard, batch) in batches.chunks(batch_len).enumerate() {
            if filled[shard] > 0 {
                receive(shard, &batch[..filled[shard]])?;
            }
        }
        self.budget.spend(unreported)
    }

    fn fit_pruner(&mut self) -> Result<(), Shortage> {
        let attempts = (self.len() / POSITIONS_PER_ATTEMPT).min(MOST_ATTEMPTS);
        if attempts == 0 {
            return Ok(());
        }
        // Those that scramble lowest are a fair sample, and the same one however threads ran.
        let wanted = attempts * PARENTS_PER_ATTEMPT;
        let mut sample = Vec::new();
        for (shard, table) in self.shards.iter().enumerate() {
            if sample.len() < wanted {
                let lowest = table.lowest(wanted - sample.len());
                sample.extend(lowest.iter().map(|entry| entry.key(shard).pegs() ^ self.exchange));
            }
        }
        self.pruner.fit(sample.into_iter(), attempts, self.budget)
    }
}

/// A lock is poisoned only by a panic, which is then on its way to the caller already.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
