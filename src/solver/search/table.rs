//! The hash table that holds a share of the positions of an exhaustive search.
//!
//! A key is scrambled reversibly. The top bits of the result choose a table, so the table need
//! only keep the rest, and a position takes four bytes.

use super::key::Key;
use crate::solver::budget::{Budget, Loan, Shortage};

const SHARD_BITS: u32 = 8;
pub(super) const SHARDS: usize = 1 << SHARD_BITS;
const TAG_BITS: u32 = Key::BITS - SHARD_BITS;
const KEY_MASK: u64 = (1 << Key::BITS) - 1;
const SCRAMBLE: u64 = 0x13_c6ef_372f;
const UNSCRAMBLE: u64 = inverse(SCRAMBLE);

/// The inverse of an odd number under wrapping multiplication, by Newton's method.
const fn inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}

/// What a search remembers about the ways to a position.
pub(super) trait Counter: Copy + Default + Send + Sync {
    const ONE: Self;

    fn add(&mut self, other: Self);

    /// The number of ways, as far as this kind of counter knows; `None` if it has overflowed.
    fn ways(self) -> Option<u128>;
}

/// That there is a way.
#[derive(Clone, Copy, Default)]
pub(super) struct Presence;

impl Counter for Presence {
    const ONE: Self = Self;

    fn add(&mut self, _: Self) {}

    fn ways(self) -> Option<u128> {
        Some(1)
    }
}

/// The number of ways, in the 96 bits that make an entry 16 bytes. It sticks at its maximum.
#[derive(Clone, Copy, Default)]
pub(super) struct Ways([u32; 3]);

impl Ways {
    const MAX: u128 = (1 << 96) - 1;

    fn get(self) -> u128 {
        self.0.iter().rev().fold(0, |ways, &word| ways << 32 | u128::from(word))
    }
}

impl Counter for Ways {
    const ONE: Self = Self([1, 0, 0]);

    #[inline]
    fn add(&mut self, other: Self) {
        let sum = (self.get() + other.get()).min(Self::MAX);
        self.0 = [sum as u32, (sum >> 32) as u32, (sum >> 64) as u32];
    }

    fn ways(self) -> Option<u128> {
        Some(self.get()).filter(|&ways| ways < Self::MAX)
    }
}

/// A position within its shard, and its counter. The default is a vacant slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot<T> {
    /// The rest of the scrambled key in the top bits, and a lowest bit that is always set.
    tag: u32,
    pub(super) counter: T,
}

impl<T> Slot<T> {
    /// The shard that `key` belongs to, and its entry there.
    #[inline(always)]
    pub(super) fn new(key: Key, counter: T) -> (usize, Self) {
        let scrambled = key.0.wrapping_mul(SCRAMBLE) & KEY_MASK;
        let tag = (scrambled << (32 - TAG_BITS)) as u32 | 1;
        ((scrambled >> TAG_BITS) as usize, Self { tag, counter })
    }

    #[inline]
    pub(super) fn key(&self, shard: usize) -> Key {
        let scrambled = (shard as u64) << TAG_BITS | u64::from(self.tag >> (32 - TAG_BITS));
        Key(scrambled.wrapping_mul(UNSCRAMBLE) & KEY_MASK)
    }
}

/// One shard, with open addressing. It always has a vacant slot, at which a probe stops.
pub(super) struct Table<'b, T> {
    slots: Loan<'b, Slot<T>>,
    len: usize,
}

impl<'b, T: Counter> Table<'b, T> {
    pub(super) fn with_room_for(len: usize, budget: &'b Budget) -> Result<Self, Shortage> {
        Ok(Self { slots: budget.allocate(len + len / 2 + 1)?, len: 0 })
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Slot<T>> {
        self.slots.iter().copied().filter(|entry| entry.tag != 0)
    }

    /// Up to `count` entries with the lowest tags, whatever the order in which they were added.
    pub(super) fn lowest(&self, count: usize) -> Vec<Slot<T>> {
        // Tags are spread evenly, so this bound lets about twice as many through as are wanted.
        let bound = ((2 * count as u64) << 32) / self.len.max(1) as u64;
        let mut lowest: Vec<_> = self.entries().filter(|it| u64::from(it.tag) <= bound).collect();
        lowest.sort_unstable_by_key(|entry| entry.tag);
        lowest.truncate(count);
        lowest
    }

    /// Adds the entries, and their counters to those of positions that are here already.
    pub(super) fn add(&mut self, batch: &[Slot<T>], budget: &'b Budget) -> Result<(), Shortage> {
        let most = self.len + batch.len();
        if most * 4 >= self.slots.len() * 3 {
            let mut larger = Self::with_room_for(most + most / 2, budget)?;
            self.entries().for_each(|entry| larger.add_one(entry));
            *self = larger;
        }
        self.prefetch(batch);
        batch.iter().for_each(|&entry| self.add_one(entry));
        Ok(())
    }

    /// The entries of `batch` that are here too, each with its counter here.
    pub(super) fn common(&self, batch: &[Slot<T>]) -> impl Iterator<Item = (Slot<T>, T)> {
        self.prefetch(batch);
        batch.iter().filter_map(|&entry| {
            let found = self.slots[self.slot_for(entry.tag)];
            (found.tag != 0).then_some((entry, found.counter))
        })
    }

    /// Loads with no branch between them wait for memory together, not one after another.
    fn prefetch(&self, batch: &[Slot<T>]) {
        let tags = batch.iter().map(|entry| self.slots[self.home(entry.tag)].tag);
        std::hint::black_box(tags.fold(0, |all, tag| all ^ tag));
    }

    #[inline(always)]
    fn add_one(&mut self, entry: Slot<T>) {
        let at = self.slot_for(entry.tag);
        let slot = &mut self.slots[at];
        self.len += usize::from(slot.tag == 0);
        slot.tag = entry.tag;
        slot.counter.add(entry.counter);
    }

    #[inline(always)]
    fn home(&self, tag: u32) -> usize {
        ((u64::from(tag) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn slot_for(&self, tag: u32) -> usize {
        let mut at = self.home(tag);
        // Zero if the slot is vacant or holds the tag: one branch to mispredict, not two.
        while self.slots[at].tag.min(self.slots[at].tag ^ tag) != 0 {
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        at
    }
}
