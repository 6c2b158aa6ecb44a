//! Positions packed into 37 bits, with one key for all that a puzzle's symmetries make alike.

use super::puzzle::{JumpId, Puzzle};
use crate::rules::solitaire::{HoleSet, Orientation};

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
            .filter(|&it| keeps(it, &puzzle.starts) && keeps(it, &puzzle.goals))
            .collect();
        let images = |pegs: HoleSet| {
            std::array::from_fn(|at| members.get(at).map_or(0, |it| Key::of(it.apply(pegs)).0))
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
