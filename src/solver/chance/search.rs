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

use super::aim::{Aim, Prospect};
use super::fraction::{Chance, Wide};
use crate::rules::anglicorum::{Dice, Position, Roll, Side, State};
use crate::solver::budget::{Budget, Loan, Shortage};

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

pub(super) struct WinSearch<'b, const LIMBS: usize> {
    aim: Aim,
    luck: Luck,
    budget: &'b Budget,
    levels: Vec<Level<'b, LIMBS>>,
    seen: FxHashSet<u128>,
    unreported: usize,
}

/// Each roll with the number of throws that give it, the likeliest first.
fn weighted_rolls(dice: Dice) -> Vec<(Roll, u64)> {
    let mut rolls: Vec<_> = Roll::all(dice).map(|roll| (roll, roll.throws(dice).into())).collect();
    rolls.sort_by_key(|&(_, throws)| Reverse(throws));
    rolls
}

fn throws(dice: Dice) -> u64 {
    weighted_rolls(dice).iter().map(|(_, throws)| throws).sum()
}

impl<'b, const LIMBS: usize> WinSearch<'b, LIMBS> {
    /// Prepares a search of up to `turns`, whose certainty must fit the width.
    pub(super) fn new(aim: Aim, luck: Luck, turns: usize, budget: &'b Budget) -> Self {
        let rolls = weighted_rolls(aim.reading.dice);
        let base = if luck == Luck::Fair { throws(aim.reading.dice) } else { 1 };
        let mut levels = Vec::<Level<'_, LIMBS>>::new();
        for _ in 0..=turns {
            let certainty =
                levels.last().map_or(Wide::ONE, |last| Wide::ZERO.plus(last.certainty, base));
            levels.push(Level {
                certainty,
                memo: Memo::new(),
                rolls: rolls.clone(),
                plays: Vec::new(),
            });
        }
        Self { aim, luck, budget, levels, seen: FxHashSet::default(), unreported: 0 }
    }

    fn certainty(&self, turns: usize) -> Wide<LIMBS> {
        self.levels[turns].certainty
    }

    /// The window in which every result is exact.
    pub(super) fn whole(&self, turns: usize) -> Window<LIMBS> {
        Window { low: Wide::ZERO, high: self.certainty(turns) }
    }

    /// Under [`Luck::Worst`], the side that picks the roll.
    fn caller(&self, state: &State) -> Side {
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
            level.memo.get(key).unwrap_or(ValueRange { least: Wide::ZERO, most: level.certainty });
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
    fn extremes(&self, side: Side, turns: usize) -> (Wide<LIMBS>, Wide<LIMBS>) {
        let certainty = self.certainty(turns);
        if side == self.aim.side { (certainty, Wide::ZERO) } else { (Wide::ZERO, certainty) }
    }

    /// The value of the mover's best play of `roll`, and where it leads unless all are the worst.
    /// `turns` counts this one.
    fn best_play(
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

/// The most turns that a search takes: the widest numbers hold their certainty, and a small stack
/// holds their calls.
pub(super) const MOST_TURNS: usize = 250;

/// A roll, where its best play leads, and the chance after that if it is known.
pub(super) type RollChoice = (Roll, Position, Option<Chance>);

#[derive(Default)]
pub(super) struct Forcing {
    /// The fewest turns within which the win is forced, if it is.
    pub(super) forced_within: Option<usize>,
    /// A first roll after which it is not forced.
    pub(super) spoiler: Option<Roll>,
    pub(super) lines: Vec<RollChoice>,
}

pub(super) fn all_or_nothing(is_certain: bool) -> Chance {
    Chance::new(if is_certain { Wide::<2>::ONE } else { Wide::ZERO }, Wide::ONE)
}

/// Tries each number of turns, since a short win is found far sooner by a short search.
pub(super) fn forced(
    aim: Aim,
    state: &State,
    turns: usize,
    budget: &Budget,
) -> Result<Forcing, Shortage> {
    let mut search = WinSearch::new(aim, Luck::Worst, turns, budget);
    let mut finding = Forcing::default();
    for within in 0..=turns {
        match aim.prospect(state, within) {
            Prospect::Reached => finding.forced_within = Some(0),
            Prospect::Missed => {}
            Prospect::Open(_) => finding = forced_within(&mut search, aim, state, within)?,
        }
        if finding.forced_within.is_some() {
            break;
        }
    }
    Ok(finding)
}

fn forced_within(
    search: &mut WinSearch<'_, 2>,
    aim: Aim,
    state: &State,
    turns: usize,
) -> Result<Forcing, Shortage> {
    let caller = search.caller(state);
    let (mut lines, mut call) = (Vec::new(), None);
    for roll in Roll::all(aim.reading.dice) {
        let (value, after) = search.best_play(state, roll, turns, search.whole(turns - 1))?;
        let chance = (value == Wide::ONE).then(|| all_or_nothing(true));
        let line = after.map(|after| (roll, after, chance));
        if value == search.extremes(caller, turns).0 {
            (lines, call) = (line.into_iter().collect(), Some(roll));
            break;
        }
        lines.extend(line);
    }
    let is_forced = call.is_some() == (caller == aim.side);
    let spoiler = call.filter(|_| !is_forced);
    Ok(Forcing { forced_within: is_forced.then_some(turns), spoiler, lines })
}

/// The chance with thrown dice, in the narrowest numbers that hold it. The aim is not reached yet.
pub(super) fn exact_chance(
    aim: Aim,
    state: &State,
    thrown: Option<Roll>,
    turns: usize,
    budget: &Budget,
) -> Result<(Chance, Vec<RollChoice>), Shortage> {
    let base = throws(aim.reading.dice);
    let rolls = thrown.map_or_else(|| weighted_rolls(aim.reading.dice), |roll| vec![(roll, base)]);
    if !matches!(aim.prospect(state, turns), Prospect::Open(_)) {
        Ok((all_or_nothing(false), Vec::new()))
    } else if Wide::<2>::holds(base, turns) {
        chance_in::<2>(aim, state, rolls, turns, budget)
    } else if Wide::<8>::holds(base, turns) {
        chance_in::<8>(aim, state, rolls, turns, budget)
    } else {
        chance_in::<WIDEST>(aim, state, rolls, turns, budget)
    }
}

const WIDEST: usize = 31;
// A turn has at most 216 throws, which is under 7.76 bits.
const _: () = assert!(MOST_TURNS * 776 <= WIDEST * 64 * 100);

fn chance_in<const LIMBS: usize>(
    aim: Aim,
    state: &State,
    rolls: Vec<(Roll, u64)>,
    turns: usize,
    budget: &Budget,
) -> Result<(Chance, Vec<RollChoice>), Shortage> {
    let mut search = WinSearch::<LIMBS>::new(aim, Luck::Fair, turns, budget);
    let (mut sum, mut lines) = (Wide::ZERO, Vec::new());
    for (roll, throws) in rolls {
        let (value, after) = search.best_play(state, roll, turns, search.whole(turns - 1))?;
        sum = sum.plus(value, throws);
        let chance = Chance::new(value, search.certainty(turns - 1));
        lines.extend(after.map(|after| (roll, after, Some(chance))));
    }
    lines.sort_by_key(|(roll, ..)| std::cmp::Reverse(roll.dice()));
    Ok((Chance::new(sum, search.certainty(turns)), lines))
}

/// A value lies from `least` to `most`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ValueRange<const LIMBS: usize> {
    pub(super) least: Wide<LIMBS>,
    pub(super) most: Wide<LIMBS>,
}

/// An open-addressed table whose memory is on loan from a budget. No key is 0.
pub(super) struct Memo<'b, const LIMBS: usize> {
    slots: Option<Loan<'b, (u128, ValueRange<LIMBS>)>>,
    len: usize,
}

impl<'b, const LIMBS: usize> Memo<'b, LIMBS> {
    const FIRST_SIZE: usize = 16;

    pub(super) const fn new() -> Self {
        Self { slots: None, len: 0 }
    }

    pub(super) fn get(&self, key: u128) -> Option<ValueRange<LIMBS>> {
        let slots = self.slots.as_ref()?;
        let (found, bounds) = &slots[Self::place(slots, key)];
        (*found == key).then_some(*bounds)
    }

    pub(super) fn set(
        &mut self,
        key: u128,
        bounds: ValueRange<LIMBS>,
        budget: &'b Budget,
    ) -> Result<(), Shortage> {
        let slots = match &mut self.slots {
            Some(slots) if self.len < slots.len() / 8 * 7 => slots,
            full => {
                let old = full.as_deref().unwrap_or_default();
                let mut larger = budget.allocate((old.len() * 2).max(Self::FIRST_SIZE))?;
                for slot in old.iter().filter(|(key, _)| *key != 0) {
                    let place = Self::place(&larger, slot.0);
                    larger[place] = *slot;
                }
                full.insert(larger)
            }
        };
        let place = Self::place(slots, key);
        self.len += usize::from(slots[place].0 == 0);
        slots[place] = (key, bounds);
        Ok(())
    }

    /// The slot that has `key`, or else the empty one where it belongs.
    fn place(slots: &[(u128, ValueRange<LIMBS>)], key: u128) -> usize {
        const MIX: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mut place = (key.wrapping_mul(MIX) >> (128 - slots.len().ilog2())) as usize;
        while slots[place].0 != key && slots[place].0 != 0 {
            place = (place + 1) & (slots.len() - 1);
        }
        place
    }
}
