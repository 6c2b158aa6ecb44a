//! How long men outside take to come home, for a race that is too large for the table.

use crate::rules::anglicorum::{Dice, Position, Progress, Side, Track};

const FIRST_OF_HOME: Progress = Progress::new(19);

/// How many turns later one side is home than the other. It may be negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Delay {
    pub(super) mean: f64,
    variance: f64,
}

impl Delay {
    /// Puts every man who is outside on the first point of his home, and gives the delay of `side`.
    pub(super) fn bring_home(position: &mut Position, side: Side, dice: Dice) -> Self {
        // The mean and the variance of the pips of one turn.
        let (pips, variance): (f64, f64) = match dice {
            Dice::Three => (10.5, 35.0 / 4.0),
            Dice::TwoAndSix => (13.0, 35.0 / 6.0),
            Dice::Chosen => (18.0, 0.0),
        };
        let [own, other] = [side, side.opponent()].map(|side| pips_to_come_home(position, side));
        Self {
            mean: (own - other) / pips,
            variance: (own + other) * variance / (pips * pips * pips),
        }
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

fn pips_to_come_home(position: &mut Position, side: Side) -> f64 {
    let mut pips = 0.0;
    while let Some(from) = (position.occupied(side) & Track::BEFORE_HOME).first() {
        position.shift(side, from, FIRST_OF_HOME);
        pips += f64::from(FIRST_OF_HOME.pips() - from.pips());
    }
    pips
}
