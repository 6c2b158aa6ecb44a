//! The first turn of a search, where each roll's best play is kept.

use super::super::budget::{Budget, Shortage};
use super::aim::{Aim, Prospect};
use super::fraction::Chance;
use super::search::{Luck, Search, throws, weighted_rolls};
use super::wide::Wide;
use crate::rules::anglicorum::{Position, Roll, State};

/// The most turns that a search takes: the widest numbers hold their certainty, and a small stack
/// holds their calls.
pub(super) const MOST_TURNS: usize = 250;

/// A roll, where its best play leads, and the chance after that if it is known.
pub(super) type Line = (Roll, Position, Option<Chance>);

#[derive(Default)]
pub(super) struct Finding {
    /// The fewest turns within which the win is forced, if it is.
    pub(super) forced_within: Option<usize>,
    /// A first roll after which it is not forced.
    pub(super) spoiler: Option<Roll>,
    pub(super) lines: Vec<Line>,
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
) -> Result<Finding, Shortage> {
    let mut search = Search::new(aim, Luck::Worst, turns, budget);
    let mut finding = Finding::default();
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
    search: &mut Search<'_, 2>,
    aim: Aim,
    state: &State,
    turns: usize,
) -> Result<Finding, Shortage> {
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
    Ok(Finding { forced_within: is_forced.then_some(turns), spoiler, lines })
}

/// The chance with thrown dice, in the narrowest numbers that hold it. The aim is not reached yet.
pub(super) fn chance(
    aim: Aim,
    state: &State,
    turns: usize,
    budget: &Budget,
) -> Result<(Chance, Vec<Line>), Shortage> {
    let base = throws(aim.reading.dice);
    if !matches!(aim.prospect(state, turns), Prospect::Open(_)) {
        Ok((all_or_nothing(false), Vec::new()))
    } else if Wide::<2>::holds(base, turns) {
        chance_in::<2>(aim, state, turns, budget)
    } else if Wide::<8>::holds(base, turns) {
        chance_in::<8>(aim, state, turns, budget)
    } else {
        chance_in::<WIDEST>(aim, state, turns, budget)
    }
}

const WIDEST: usize = 31;
// A turn has at most 216 throws, which is under 7.76 bits.
const _: () = assert!(MOST_TURNS * 776 <= WIDEST * 64 * 100);

fn chance_in<const LIMBS: usize>(
    aim: Aim,
    state: &State,
    turns: usize,
    budget: &Budget,
) -> Result<(Chance, Vec<Line>), Shortage> {
    let mut search = Search::<LIMBS>::new(aim, Luck::Fair, turns, budget);
    let (mut sum, mut lines) = (Wide::ZERO, Vec::new());
    for (roll, throws) in weighted_rolls(aim.reading.dice) {
        let (value, after) = search.best_play(state, roll, turns, search.whole(turns - 1))?;
        sum = sum.plus(value, throws);
        let chance = Chance::new(value, search.certainty(turns - 1));
        lines.extend(after.map(|after| (roll, after, Some(chance))));
    }
    lines.sort_by_key(|(roll, ..)| std::cmp::Reverse(roll.dice()));
    Ok((Chance::new(sum, search.certainty(turns)), lines))
}
