//! The exhaustive search: from the start and from the goal, a jump at a time, until they meet.

use std::sync::Mutex;

use super::front::{Front, lock};
use super::key::{Key, Symmetries};
use super::puzzle::Puzzle;
use super::table::Counter;
use crate::rules::solitaire::HoleSet;
use crate::solver::budget::{Budget, Shortage};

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
