//! How a search stores positions. Each is packed into a key of 37 bits, which is the same for all
//! that a puzzle's symmetries make alike.
//!
//! A key is scrambled reversibly. The top bits of the result choose one of many hash tables, which
//! need only keep the rest, so that a position takes four bytes.

use super::puzzle::{JumpId, Puzzle};
use crate::rules::solitaire::{HoleSet, Orientation};
use crate::solver::budget::{Budget, Loan, Shortage};

const KEY_BYTES: usize = Key::BITS.div_ceil(8) as usize;

/// A bit for each hole of the French board, which holds the English one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub(super) u64);

impl Key {
    pub(super) const BITS: u32 = 37;
    /// For each row: its first bit in a [`HoleSet`], its first bit in a key, and its length.
    const ROWS: [(u32, u32, u32); 7] =
        [(2, 0, 3), (9, 3, 5), (16, 8, 7), (24, 15, 7), (32, 22, 7), (41, 29, 5), (50, 34, 3)];

    #[inline]
    fn of(pegs: HoleSet) -> Self {
        let row = |&(set, key, len): &(u32, u32, u32)| (pegs.0 >> set & ((1 << len) - 1)) << key;
        Self(Self::ROWS.iter().map(row).sum())
    }

    #[inline]
    pub(super) fn pegs(self) -> HoleSet {
        let row = |&(set, key, len): &(u32, u32, u32)| (self.0 >> key & ((1 << len) - 1)) << set;
        HoleSet(Self::ROWS.iter().map(row).sum())
    }
}

/// The symmetries that leave a puzzle as it is.
pub(super) struct Symmetries {
    /// How many there are.
    order: usize,
    /// The pegs in each value of each byte of a key, as each symmetry sees them.
    bytes: Vec<[[u64; 8]; 256]>,
    /// The holes of each jump, as each symmetry sees them.
    jumps: Vec<[u64; 8]>,
}

/// A position as each of the [`Symmetries`] sees it.
pub(super) struct Images<'s> {
    symmetries: &'s Symmetries,
    keys: [u64; 8],
}

impl Symmetries {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let keeps = |symmetry: Orientation, sets: &[HoleSet]| {
            sets.iter().all(|&set| sets.contains(&symmetry.apply(set)))
        };
        let members: Vec<_> = Orientation::all()
            .filter(|&way| keeps(way, &puzzle.starts) && keeps(way, &puzzle.goals))
            .collect();
        let images = |pegs: HoleSet| {
            std::array::from_fn(|at| members.get(at).map_or(0, |way| Key::of(way.apply(pegs)).0))
        };
        let mut jumps = vec![[0; 8]; JumpId::COUNT];
        JumpId::all(puzzle.board).for_each(|(id, jump)| jumps[id.index()] = images(jump.holes()));
        let byte =
            |at: usize| std::array::from_fn(|bits| images(Key((bits as u64) << (8 * at)).pegs()));
        Self { order: members.len(), bytes: (0..KEY_BYTES).map(byte).collect(), jumps }
    }

    /// The images of the position that packs to `key`.
    #[inline(always)]
    pub(super) fn images(&self, key: Key) -> Images<'_> {
        let mut keys = [0; 8];
        for (patterns, byte) in self.bytes[..KEY_BYTES].iter().zip(key.0.to_le_bytes()) {
            keys.iter_mut().zip(&patterns[usize::from(byte)]).for_each(|(key, part)| *key |= part);
        }
        Images { symmetries: self, keys }
    }

    #[inline]
    pub(super) fn key(&self, pegs: HoleSet) -> Key {
        let key = Key::of(pegs);
        if self.order == 1 { key } else { self.images(key).least(&[0; 8]) }
    }

    /// The number of different positions that share `key`: 1, 2, 4 or 8.
    pub(super) fn sharing(&self, key: Key) -> usize {
        let images = &self.images(key).keys[..self.order];
        self.order / images.iter().filter(|&&image| image == key.0).count()
    }
}

impl Images<'_> {
    /// The key of the position once `jump` has been made, or taken back.
    #[inline(always)]
    pub(super) fn key_after(&self, jump: JumpId) -> Key {
        self.least(&self.symmetries.jumps[jump.index()])
    }

    #[inline(always)]
    fn least(&self, changes: &[u64; 8]) -> Key {
        let image = |at: usize| self.keys[at] ^ changes[at];
        let least_of = |count: usize| (1..count).map(image).fold(image(0), u64::min);
        // A group has one of these sizes, and a loop of known length is unrolled.
        Key(match self.symmetries.order {
            1 => least_of(1),
            2 => least_of(2),
            4 => least_of(4),
            _ => least_of(8),
        })
    }
}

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

/// A counter that only notes that a position is reached, and takes no memory.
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
        let mut lowest: Vec<_> =
            self.entries().filter(|slot| u64::from(slot.tag) <= bound).collect();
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
