//! The chances once the sides have passed each other, computed and not learnt.
//!
//! Neither side can then hit or block the other, so each bears off in its own time, and the side to
//! play wins if it needs no more turns than the other.

mod table;
#[cfg(test)]
mod tests;

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::estimate::Estimate;
use crate::rules::anglicorum::{Dice, Position, Progress, Reading, Side, State, Track};
use table::RaceTable;

/// The most men that a side may have left, by how many points from the end its rearmost stands.
/// In no row can they stand in more ways than fifteen men at home: 54,264. The last row takes in the
/// bar, so that a small game has the table for those plays that make it a race.
const MOST_MEN: [(u8, u8); 9] =
    [(6, 15), (7, 12), (8, 10), (9, 9), (10, 8), (12, 7), (15, 6), (20, 5), (25, 4)];

/// How much of an estimate goes by the lead in turns. It is too little to show, but the quicker play
/// still comes first in a race that is decided, and rounding never passes for certainty.
const SHARE_OF_LEAD: f64 = 1e-4;

/// How men outside the home are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// By the table too, where it reaches.
    Table,
    /// By their [`Delay`].
    Rough,
}

impl Method {
    /// One for all the plays from `start`. If only those that came within the table were taken from
    /// it, the rough method's error would count as a difference between them and the rest.
    pub(super) fn for_plays_from(start: &Position) -> Self {
        if is_small(start) { Self::Table } else { Self::Rough }
    }
}

/// The chances of the side to play, if the game goes on as a race. They are exact if no delay is left to chance.
pub(super) fn estimate(state: &State, reading: Reading, method: Method) -> Option<Estimate> {
    /// What a table holds depends only on its rules, never on what was asked before.
    static TABLES: LazyLock<Mutex<FxHashMap<table::Rules, RaceTable>>> =
        LazyLock::new(Mutex::default);

    let State { mut position, to_play } = *state;
    if !have_passed(&position) {
        return None;
    }
    let delay = match method {
        Method::Table if is_small(&position) => Delay::default(),
        _ => Delay::bring_home(&mut position, to_play, reading.dice),
    };
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let rules = (reading.dice, reading.bear_off);
    let table = tables.entry(rules).or_insert_with(|| RaceTable::new(rules));
    let [own, other] = [to_play, to_play.opponent()].map(|side| table.turns(&position, side));
    let chance = delay.average(|turns| own.chance_of_no_more_than(&other, turns));
    let lead = f64::from(other.mean() - own.mean()) - delay.mean;
    let by_lead = 0.5 + 0.5 * lead / (1.0 + lead.abs());
    let win = chance + SHARE_OF_LEAD * (by_lead - chance);
    let estimate = Estimate::new([win, 0.0, 1.0 - win]);
    Some(if delay.variance == 0.0 { estimate.within(0.0) } else { estimate })
}

/// Whether no man has an enemy ahead of him.
pub(super) fn have_passed(position: &Position) -> bool {
    rear(position, Side::Red) + rear(position, Side::White) > Progress::OFF.pips()
}

/// Whether both sides fit the table. Only a hit can undo that.
fn is_small(position: &Position) -> bool {
    Side::BOTH.into_iter().all(|side| {
        let points = Progress::OFF.pips() - rear(position, side);
        let men = position.men_left(side);
        MOST_MEN.iter().any(|&(most_points, most_men)| points <= most_points && men <= most_men)
    })
}

fn rear(position: &Position, side: Side) -> u8 {
    position.occupied(side).bits().trailing_zeros() as u8
}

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
    fn bring_home(position: &mut Position, side: Side, dice: Dice) -> Self {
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
    fn average(self, value: impl Fn(isize) -> f64) -> f64 {
        let between = |turns: f64| {
            let (whole, part) = (turns.floor() as isize, turns - turns.floor());
            value(whole) * (1.0 - part) + value(whole + 1) * part
        };
        // Three points that have the first five moments of a normal distribution.
        let reach = (3.0 * self.variance).sqrt();
        (between(self.mean - reach) + 4.0 * between(self.mean) + between(self.mean + reach)) / 6.0
    }
}
