//! The positions that have one number of pegs, each with the fewest moves known to reach it.

use crate::solver::budget::{Budget, Loan, Shortage};
use crate::solver::search::key::Key;

/// A position between its rank and its moves, in one word. Of two the lesser is the better, also
/// when both are for one position. The default is a vacant slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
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
pub(super) struct Layer<'b> {
    slots: Loan<'b, Entry>,
    len: usize,
    width: usize,
    /// A rank above this has no chance of being kept.
    worst_rank: u16,
}

impl<'b> Layer<'b> {
    pub(super) fn new(width: usize, budget: &'b Budget) -> Result<Self, Shortage> {
        Ok(Self { slots: budget.allocate(0)?, len: 0, width, worst_rank: u16::MAX })
    }

    #[inline(always)]
    pub(super) const fn admits(&self, rank: u16) -> bool {
        rank <= self.worst_rank
    }

    /// Adds `batch`, and shows `dropped` whatever has to make room for it.
    pub(super) fn add(
        &mut self,
        batch: &[Entry],
        dropped: impl FnMut(Entry),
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
    pub(super) fn close(
        mut self,
        dropped: impl FnMut(Entry),
        budget: &'b Budget,
    ) -> Result<Loan<'b, Entry>, Shortage> {
        let kept = self.trim(dropped);
        let mut best = budget.allocate(kept)?;
        best.copy_from_slice(&self.slots[..kept]);
        Ok(best)
    }

    /// Gathers the entries to keep at the front, which spoils the table, and counts them.
    fn trim(&mut self, mut dropped: impl FnMut(Entry)) -> usize {
        let mut len = 0;
        for at in 0..self.slots.len() {
            let entry = self.slots[at];
            self.slots[len] = entry;
            len += usize::from(entry != Entry::VACANT);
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
    fn add_one(&mut self, entry: Entry) {
        let mut at = self.home(entry.key());
        loop {
            let slot = &mut self.slots[at];
            if *slot == Entry::VACANT {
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
