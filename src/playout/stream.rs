//! Seeded random choices, which are the same on every target.

use fastrand::Rng;

use crate::rules::anglicorum::{Dice, Roll};

/// The dice that `seed` throws after `played` turns. They depend on nothing else, so taking a turn
/// back does not change them. Dice that may be chosen are thrown too.
///
/// ```
/// use lympold::anglicorum::Dice;
/// use lympold::playout::throw;
///
/// let roll = throw(Dice::TwoAndSix, 7, 0);
/// assert!(roll.dice().iter().any(|die| die.pips() == 6));
/// assert_eq!(roll, throw(Dice::TwoAndSix, 7, 0));
/// ```
pub fn throw(dice: Dice, seed: u64, played: u64) -> Roll {
    RandomStream::new(seed, played).throw(dice)
}

/// One of a seed's independent streams of random numbers.
pub(super) struct RandomStream(Rng);

impl RandomStream {
    /// The generator's state is a counter, so related states give related streams. Hashing twice
    /// sets neighbours far apart, and keeps `(1, 0)` from meeting `(0, 1)`.
    pub(super) fn new(seed: u64, number: u64) -> Self {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = |value: u64| Rng::with_seed(value.wrapping_mul(GOLDEN_RATIO)).u64(..);
        Self(Rng::with_seed(hash(hash(seed).wrapping_add(number))))
    }

    /// A number below `count`, or 0 if there is none. `Rng::usize` would differ on 32-bit targets.
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.0.u64(..count.max(1) as u64) as usize
    }

    pub(super) fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub(super) fn throw(&mut self, dice: Dice) -> Roll {
        dice.throw(&mut |count| self.below(count))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn neighbouring_streams_share_no_stretch() {
        let mut seen = HashSet::new();
        for (seed, number) in (0..40).flat_map(|seed| (0..40).map(move |number| (seed, number))) {
            let mut stream = RandomStream::new(seed, number);
            assert!((0..40).all(|_| seen.insert(stream.0.u64(..))), "{seed}, {number}");
        }
    }

    /// Pearson's test on the pairs of faces that two neighbours throw at the same moment.
    #[test]
    fn neighbouring_streams_throw_independent_dice() {
        const PAIRS: u64 = 36_000;
        /// With 35 degrees of freedom, chance exceeds it once in 10,000 tries.
        const CHI_SQUARED: f64 = 74.9;
        type SeedAndNumber = (u64, u64);
        let neighbours: [fn(u64) -> [SeedAndNumber; 2]; 4] = [
            |n| [(1, 2 * n), (1, 2 * n + 1)],
            |n| [(2 * n, 0), (2 * n + 1, 0)],
            |n| [(0, n), (1, n)],
            |n| [(0, n + 1), (1, n)],
        ];
        for (kind, pair) in neighbours.into_iter().enumerate() {
            let mut counts = [[0.0; 36]; 3];
            for n in 0..PAIRS {
                let [mut one, mut other] =
                    pair(n).map(|(seed, number)| RandomStream::new(seed, number));
                counts.iter_mut().for_each(|row| row[6 * one.below(6) + other.below(6)] += 1.0);
            }
            let expected = PAIRS as f64 / 36.0;
            for row in counts {
                let chi: f64 = row.iter().map(|count| (count - expected).powi(2) / expected).sum();
                assert!(chi < CHI_SQUARED, "{chi} for neighbours of kind {kind}");
            }
        }
    }
}
