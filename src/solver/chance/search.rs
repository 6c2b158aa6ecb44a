//! Alpha-beta search through the rolls and the plays, in whole numbers.
//!
//! A value with `n` turns to go counts throws of the dice: certainty is their number to the power
//! of `n`. A [`Window`] holds the values that could still change a choice nearer the root, and the
//! rolls of a turn are cut short once those that are left cannot bring the sum into it (Ballard's
//! Star1).

use std::cmp::Reverse;
use std::mem;
use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::super::budget::{Budget, Shortage};
use super::aim::{Aim, Prospect};
use super::memo::{Bounds, Memo};
use super::wide::Wide;
use crate::rules::anglicorum::{Dice, Position, Roll, Side, State};

/// How many plays are examined between two reports to the budget.
const BATCH: usize = 4096;

/// What decides a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Luck {
    /// The dice are thrown.
    Fair,
    /// The player calls it, or else the aim's enemy does. A value is then 0 or 1.
    Worst,
}

/// A result at or below `low` is only an upper bound, and one at or above `high` a lower bound.
#[derive(Clone, Copy)]
pub(super) struct Window<const LIMBS: usize> {
    low: Wide<LIMBS>,
    high: Wide<LIMBS>,
}

/// All that belongs to one number of turns to go.
struct Level<'b, const LIMBS: usize> {
    certainty: Wide<LIMBS>,
    memo: Memo<'b, LIMBS>,
    /// Each with the number of throws that give it.
    rolls: Vec<(Roll, u64)>,
    /// Room for the plays of a roll, each with its rank.
    plays: Vec<(i32, Position)>,
}

pub(super) struct Search<'b, const LIMBS: usize> {
    aim: Aim,
    luck: Luck,
    budget: &'b Budget,
    levels: Vec<Level<'b, LIMBS>>,
    seen: FxHashSet<u128>,
    unreported: usize,
}

/// Each roll with the number of throws that give it, the likeliest first.
pub(super) fn weighted_rolls(dice: Dice) -> Vec<(Roll, u64)> {
    let mut rolls: Vec<_> = Roll::all(dice).map(|roll| (roll, roll.throws(dice).into())).collect();
    rolls.sort_by_key(|&(_, throws)| Reverse(throws));
    rolls
}

pub(super) fn throws(dice: Dice) -> u64 {
    weighted_rolls(dice).iter().map(|(_, throws)| throws).sum()
}

impl<'b, const LIMBS: usize> Search<'b, LIMBS> {
    /// For up to `turns`, whose certainty must fit the width.
    pub(super) fn new(aim: Aim, luck: Luck, turns: usize, budget: &'b Budget) -> Self {
        let rolls = weighted_rolls(aim.reading.dice);
        let base = if luck == Luck::Fair { throws(aim.reading.dice) } else { 1 };
        let mut levels = Vec::<Level<'_, LIMBS>>::new();
        for _ in 0..=turns {
            let certainty =
                levels.last().map_or(Wide::ONE, |it| Wide::ZERO.plus(it.certainty, base));
            levels.push(Level {
                certainty,
                memo: Memo::new(),
                rolls: rolls.clone(),
                plays: Vec::new(),
            });
        }
        Self { aim, luck, budget, levels, seen: FxHashSet::default(), unreported: 0 }
    }

    pub(super) fn certainty(&self, turns: usize) -> Wide<LIMBS> {
        self.levels[turns].certainty
    }

    /// The window in which every result is exact.
    pub(super) fn whole(&self, turns: usize) -> Window<LIMBS> {
        Window { low: Wide::ZERO, high: self.certainty(turns) }
    }

    /// Under [`Luck::Worst`], the side that picks the roll.
    pub(super) fn caller(&self, state: &State) -> Side {
        if self.aim.reading.dice == Dice::Chosen { state.to_play } else { self.aim.side.opponent() }
    }

    /// The value of an open position, before the roll.
    fn value(
        &mut self,
        state: &State,
        turns: usize,
        window: Window<LIMBS>,
    ) -> Result<Wide<LIMBS>, Shortage> {
        let key = state.position.packed() << 1 | state.to_play as u128;
        let level = &self.levels[turns];
        let mut known =
            level.memo.get(key).unwrap_or(Bounds { least: Wide::ZERO, most: level.certainty });
        if known.least >= window.high || known.least == known.most {
            return Ok(known.least);
        } else if known.most <= window.low {
            return Ok(known.most);
        }
        let window = Window { low: window.low.max(known.least), high: window.high.min(known.most) };
        let value = match self.luck {
            Luck::Fair => self.thrown(state, turns, window)?,
            Luck::Worst => self.called(state, turns)?,
        };
        if value > window.low {
            known.least = value;
        }
        if value < window.high {
            known.most = value;
        }
        self.levels[turns].memo.set(key, known, self.budget)?;
        Ok(value)
    }

    fn thrown(
        &mut self,
        state: &State,
        turns: usize,
        Window { low, high }: Window<LIMBS>,
    ) -> Result<Wide<LIMBS>, Shortage> {
        let each = self.certainty(turns - 1);
        let (mut sum, mut unseen) = (Wide::ZERO, self.certainty(turns));
        for index in 0..self.levels[turns].rolls.len() {
            let (roll, throws) = self.levels[turns].rolls[index];
            unseen = unseen.saturating_sub(Wide::ZERO.plus(each, throws));
            let window = Window {
                low: low.saturating_sub(sum.plus(unseen, 1)).div_rem(throws).0,
                high: high.saturating_sub(sum).div_ceil(throws).min(each),
            };
            sum = sum.plus(self.best_play(state, roll, turns, window)?.0, throws);
            if sum >= high {
                break;
            } else if sum.plus(unseen, 1) <= low {
                return Ok(sum.plus(unseen, 1));
            }
        }
        Ok(sum)
    }

    fn called(&mut self, state: &State, turns: usize) -> Result<Wide<LIMBS>, Shortage> {
        let (wanted, otherwise) = self.extremes(self.caller(state), turns);
        for index in 0..self.levels[turns].rolls.len() {
            let (roll, _) = self.levels[turns].rolls[index];
            if self.best_play(state, roll, turns, self.whole(turns - 1))?.0 == wanted {
                // A roll that serves here is likely to serve in the next position.
                self.levels[turns].rolls[..=index].rotate_right(1);
                return Ok(wanted);
            }
        }
        Ok(otherwise)
    }

    /// The best value for `side`, and the worst.
    pub(super) fn extremes(&self, side: Side, turns: usize) -> (Wide<LIMBS>, Wide<LIMBS>) {
        let certainty = self.certainty(turns);
        if side == self.aim.side { (certainty, Wide::ZERO) } else { (Wide::ZERO, certainty) }
    }

    /// The value of the mover's best play of `roll`, and where it leads unless all are the worst.
    /// `turns` counts this one.
    pub(super) fn best_play(
        &mut self,
        state: &State,
        roll: Roll,
        turns: usize,
        mut window: Window<LIMBS>,
    ) -> Result<(Wide<LIMBS>, Option<Position>), Shortage> {
        let is_aiming = state.to_play == self.aim.side;
        let (ideal, worst) = self.extremes(state.to_play, turns - 1);
        let mut plays = mem::take(&mut self.levels[turns].plays);
        let mut best = match self.list_plays(state, roll, turns, &mut plays)? {
            Some(decisive) => (ideal, Some(decisive)),
            None => (worst, None),
        };
        for &(_, position) in &plays {
            let value = self.value(&state.then(position), turns - 1, window)?;
            if is_aiming && value > best.0 {
                (best, window.low) = ((value, Some(position)), window.low.max(value));
            } else if !is_aiming && value < best.0 {
                (best, window.high) = ((value, Some(position)), window.high.min(value));
            }
            if window.low >= window.high {
                break;
            }
        }
        self.levels[turns].plays = plays;
        Ok(best)
    }

    /// Gives a play that settles the matter in the mover's favour. Failing that, it fills `plays`
    /// with those that leave it open, the most promising first.
    fn list_plays(
        &mut self,
        state: &State,
        roll: Roll,
        turns: usize,
        plays: &mut Vec<(i32, Position)>,
    ) -> Result<Option<Position>, Shortage> {
        let is_aiming = state.to_play == self.aim.side;
        let mut decisive = None;
        plays.clear();
        self.seen.clear();
        _ = state.position.try_each_play(state.to_play, roll, self.aim.reading, &mut |play| {
            let position = play.position();
            self.unreported += 1;
            // After the last turn, judging a position is cheaper than looking it up.
            if turns > 1 && !self.seen.insert(position.packed()) {
                return ControlFlow::Continue(());
            }
            match (self.aim.prospect(&state.then(position), turns - 1), is_aiming) {
                (Prospect::Reached, true) | (Prospect::Missed, false) => {
                    decisive = Some(position);
                    plays.clear();
                    return ControlFlow::Break(());
                }
                (Prospect::Open(distance), true) => plays.push((distance, position)),
                (Prospect::Open(distance), false) => plays.push((-distance, position)),
                _ => {}
            }
            ControlFlow::Continue(())
        });
        plays.sort_by_key(|&(rank, _)| rank);
        if self.unreported >= BATCH {
            self.budget.spend(mem::take(&mut self.unreported))?;
        }
        Ok(decisive)
    }
}
