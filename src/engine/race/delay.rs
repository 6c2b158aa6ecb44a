//! How long men outside take to come home, for a race that is too large for the table.

use crate::rules::anglicorum::{Dice, Position, Progress, Side, Track};

const FIRST_OF_HOME: Progress = Progress::new(19);

/// A number of turns that depends on the dice. It may be negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Delay {
    pub(super) mean: f64,
    variance: f64,
}

impl Delay {
    /// Puts every man who is outside on the first point of his home, and gives how much more time
    /// that saves `side` than the other.
    pub(super) fn bring_home(position: &mut Position, side: Side, dice: Dice) -> Self {
        let [own, other] = [side, side.opponent()].map(|side| Self::of_side(position, side, dice));
        Self { mean: own.mean - other.mean, variance: own.variance + other.variance }
    }

    fn of_side(position: &mut Position, side: Side, dice: Dice) -> Self {
        let (mut pips, mut sixes) = (0.0, 0);
        while let Some(from) = (position.occupied(side) & Track::BEFORE_HOME).first() {
            position.shift(side, from, FIRST_OF_HOME);
            let way = FIRST_OF_HOME.pips() - from.pips();
            pips += f64::from(way);
            sixes += way.div_ceil(6);
        }
        match dice {
            Dice::Three => Self::of_pips(pips, 10.5, 35.0 / 4.0),
            Dice::TwoAndSix => Self::of_pips(pips, 13.0, 35.0 / 6.0),
            // Each man then takes one more die to go off, so this is exact.
            Dice::Chosen => {
                let men = position.men_left(side);
                Self { mean: f64::from((sixes + men).div_ceil(3) - men.div_ceil(3)), variance: 0.0 }
            }
        }
    }

    /// The turns that `pips` take, from the mean and the variance of a roll.
    fn of_pips(pips: f64, roll: f64, variance: f64) -> Self {
        Self { mean: pips / roll, variance: pips * variance / (roll * roll * roll) }
    }

    /// The mean of `value` over whole numbers of turns, spread as the delay is.
    pub(super) fn average(self, value: impl Fn(isize) -> f64) -> f64 {
        let between = |turns: f64| {
            let (whole, part) = (turns.floor() as isize, turns - turns.floor());
            value(whole) * (1.0 - part) + value(whole + 1) * part
        };
        // Three points that have the first five moments of a normal distribution.
        let reach = (3.0 * self.variance).sqrt();
        (between(self.mean - reach) + 4.0 * between(self.mean) + between(self.mean + reach)) / 6.0
    }
}
