//! How many turns one side needs to bear off.

/// Races in the table last about ten turns at most. The few that last longer than this end here.
const LONGEST: usize = 16;

/// For each number of turns from 0, the chance that a side needs more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Turns([f32; LONGEST]);

impl Turns {
    pub(super) const NONE: Self = Self([0.0; LONGEST]);

    /// One turn, and then one of `rests`, each with its weight.
    pub(super) fn one_and<'a>(rests: impl Iterator<Item = (&'a Self, u8)>) -> Self {
        let (mut sums, mut all) = ([0.0; LONGEST], 0.0);
        for (rest, weight) in rests {
            all += f32::from(weight);
            for (sum, more) in sums[1..].iter_mut().zip(&rest.0) {
                *sum += more * f32::from(weight);
            }
        }
        sums[0] = all;
        Self(sums.map(|sum| sum / all))
    }

    pub(super) fn mean(&self) -> f32 {
        self.0.iter().sum()
    }

    /// The chance that this side needs no more turns than `other`, if it starts `late` turns later.
    pub(super) fn chance_of_no_more_than(&self, other: &Self, late: isize) -> f64 {
        let in_turn =
            |turn| (self.more_than(turn) - self.more_than(turn + 1)) * other.more_than(turn + late);
        (0..LONGEST as isize).map(in_turn).sum::<f64>().clamp(0.0, 1.0)
    }

    fn more_than(&self, turns: isize) -> f64 {
        let Ok(turns) = usize::try_from(turns) else { return 1.0 };
        self.0.get(turns).map_or(0.0, |&more| f64::from(more))
    }
}
