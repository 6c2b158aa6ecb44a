//! The random choices that make one case.
//!
//! `proptest` supplies only the seed, because the traits of its own generator change from one minor
//! release to the next.

use std::ops::RangeInclusive;

pub(super) use fastrand::Rng;

use crate::notation::Word;
use crate::rules::anglicorum::{Dice, Die, Reading, Roll};

pub(super) trait Choices {
    /// A number below `count`, or 0 if there is none.
    fn below(&mut self, count: usize) -> usize;

    fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of a fixed list, in which a repeated item is the more likely.
    fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// Unlike [`Rng::choice`], it need not know the number of items beforehand.
    fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Triplets come more often than from fair dice. Under `two-and-six` the 6 is the third die.
    fn roll(&mut self, dice: Dice) -> Roll {
        let mut thrown = [(); 3].map(|()| self.pick(Die::ALL));
        if dice == Dice::TwoAndSix {
            thrown[2] = Die::SIX;
        }
        Roll::from(if self.percent(5) { [thrown[2]; 3] } else { thrown })
    }

    /// The default value more often than the others, since most records use it.
    fn word<T: Word + Default>(&mut self) -> T {
        self.choose(T::all().chain([T::default()])).unwrap_or_default()
    }

    fn reading(&mut self) -> Reading {
        Reading {
            dice: self.word(),
            dice_use: self.word(),
            bear_off: self.word(),
            entry: self.word(),
            lympolding: self.word(),
        }
    }
}

impl Choices for Rng {
    fn below(&mut self, count: usize) -> usize {
        self.usize(..count.max(1))
    }
}
