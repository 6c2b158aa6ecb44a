//! The turn before an ending, or before a position that misses one by a man or two.
//!
//! The end is set up first, for either side, and then Red's last dice are taken back.

use super::sketch::{Sketch, TRIES};
use crate::fuzz::random::{Choices, Rng};
use crate::fuzz::reference::{BAR, Men, OFF, pips};
use crate::rules::Outcome;
use crate::rules::anglicorum::Side::{Red, White};
use crate::rules::anglicorum::{Entry, Reading, Roll};

/// Where the loser of the figure has one man each.
const SHUT_IN: [usize; 7] = [BAR, 19, 20, 21, 22, 23, 24];

/// The figure, or nearly. Mostly the winner completes it, but the loser can too, by entering.
pub(super) fn figure(reading: Reading, rng: &mut Rng) -> Men {
    let mut plan = Men::default();
    plan.red[13..=17].fill(2);
    SHUT_IN.iter().for_each(|&place| plan.white[place] = 1);
    for _ in 0..rng.pick([0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2]) {
        spoil(&mut plan, rng);
    }
    let mut sketch = Sketch::new(reading, rng);
    for place in BAR..OFF {
        sketch.put(Red, place, plan.red[place]);
        sketch.put(White, place, plan.white[place]);
    }
    if sketch.rng.percent(12) {
        // The winner is shut out too, and the figure comes before the draw.
        sketch.put(Red, BAR, 1);
        shut_entry(&mut sketch, 55);
    }
    if sketch.rng.percent(50) {
        sketch.put_some(Red, 18);
    }
    for _ in 0..sketch.rng.within(0..=3) {
        let (point, men) = (sketch.rng.within(1..=12), sketch.rng.within(1..=4));
        let place = sketch.rng.pick([point, point, 1, 12, OFF]);
        sketch.put(White, place, men as u8);
    }
    let past = sketch.rng.within(1..=12);
    sketch.park(White, [past, past, OFF]);
    for _ in 0..sketch.rng.within(0..=4) {
        let (behind, prime) = (sketch.rng.within(1..=12), sketch.rng.within(13..=17));
        let place = sketch.rng.pick([behind, behind, behind, prime, prime, 12]);
        // A point that was thinned on purpose stays so.
        sketch.put(Red, place, u8::from(place <= 12 || plan.red[place] == 2));
    }
    sketch.park(Red, [1, 1, 1, 1, OFF, OFF, BAR]);
    if sketch.rng.percent(25) {
        sketch.turn();
    }
    sketch.men()
}

/// Breaks one clause of the figure.
fn spoil(plan: &mut Men, rng: &mut Rng) {
    let (prime, post) = (rng.within(13..=17), rng.pick(SHUT_IN));
    let extra = rng.pick([BAR, BAR, 18, 18, 24, 24, post]);
    match rng.below(12) {
        0..3 => plan.red[prime] = 1,
        3 => (plan.red[prime], plan.white[prime]) = (0, rng.pick([0, 0, 1])),
        4 => (plan.red[13], plan.red[18]) = (0, 2),
        5 => plan.white[post] = 0,
        6 => plan.white[BAR] = 0,
        7 => (plan.white[post], plan.red[post]) = (0, rng.pick([1, 2, 2])),
        8..11 => plan.white[extra] += 1,
        _ => {
            plan.white[post] = 0;
            plan.white[extra] += 1;
        }
    }
}

/// Both sides on the bar with every entry shut, or nearly.
pub(super) fn deadlock(reading: Reading, rng: &mut Rng) -> Men {
    let walls = match reading.entry {
        Entry::Vacant => rng.pick([0, 20, 50, 100]),
        Entry::Own => rng.pick([0, 20, 50, 85, 100]),
    };
    let mut sketch = Sketch::new(reading, rng);
    for side in [Red, White] {
        let waiting = sketch.rng.pick([1, 1, 2]);
        sketch.put(side, BAR, waiting);
    }
    for _ in [Red, White] {
        shut_entry(&mut sketch, walls);
        sketch.turn();
    }
    let far = [sketch.rng.within(13..=18), sketch.rng.within(7..=12)];
    sketch.park(Red, [far[0], OFF]);
    sketch.park(White, [far[1], OFF]);
    let men = sketch.men();
    match rng.pick([None, Some(Red), Some(White)]) {
        Some(side) => opened(men.seen_by(side), rng).seen_by(side),
        None => men,
    }
}

/// Gives Red one way out: an empty entry point, a lone enemy on it, or nobody on the bar.
fn opened(mut men: Men, rng: &mut Rng) -> Men {
    let place = rng.within(BAR..=6);
    men.red[OFF] += std::mem::take(&mut men.red[place]);
    if place != BAR {
        let stays = men.white[place].min(rng.pick([0, 1]));
        men.white[OFF] += std::mem::replace(&mut men.white[place], stays) - stays;
    }
    men
}

/// One side is shut out, and the other has little left to do but bear off: no draw.
pub(super) fn last_mover(reading: Reading, rng: &mut Rng) -> Men {
    let mut sketch = Sketch::new(reading, rng);
    let (last, men) = sketch.rng.pick([(1, 2), (1, 5), (2, 2)]);
    sketch.put(White, last, men);
    sketch.put(Red, BAR, 1);
    (1..=6).for_each(|point| sketch.put(Red, point, 1));
    if sketch.rng.percent(40) {
        let straggler = sketch.rng.pick([BAR, 7, 12, 24]);
        sketch.put(White, straggler, 1);
    }
    sketch.park(White, [OFF]);
    sketch.park(Red, [1, 20, OFF]);
    if sketch.rng.percent(50) {
        sketch.turn();
    }
    sketch.men()
}

/// Closes Red's entry points, `walls` percent of them with white piles and the rest with his own men.
fn shut_entry(sketch: &mut Sketch<'_>, walls: usize) {
    for point in 1..=6 {
        let can_wall = sketch.spare(White) >= 2;
        if can_wall && (sketch.rng.percent(walls) || sketch.spare(Red) == 0) {
            sketch.put(White, point, 2);
        } else {
            let men = if point == 1 { sketch.rng.pick([1, 1, 2]) } else { 1 };
            sketch.put(Red, point, men);
        }
    }
}

/// An unfinished position, and a roll with which Red can end his turn on `end`.
pub(super) fn before(end: Men, reading: Reading, rng: &mut Rng) -> Option<(Men, Roll)> {
    let dice_taken = rng.pick([1, 2, 3, 3, 3]);
    // A turn may stop short at a win, so a near miss is also tried with dice to spare.
    let may_stop_short = dice_taken < 3;
    (0..TRIES).find_map(|_| {
        let roll = rng.roll(reading.dice);
        let mut dice = pips(roll);
        rng.shuffle(&mut dice);
        let (mut men, mut left) = (end, Vec::new());
        for (index, die) in dice.into_iter().enumerate() {
            match (index < dice_taken).then(|| taken_back(men, die, reading, rng)).flatten() {
                Some(earlier) => men = earlier,
                None => left.push(die),
            }
        }
        let is_stuck = || left.iter().all(|&die| end.movers(die, reading).next().is_none());
        let is_open = men.outcome(reading) == Outcome::Unfinished;
        (is_open && (may_stop_short || is_stuck())).then_some((men, roll))
    })
}

/// A position from which Red's `die` leads to `men`, perhaps with a hit.
fn taken_back(men: Men, die: usize, reading: Reading, rng: &mut Rng) -> Option<Men> {
    let mut starts: Vec<_> = (BAR..OFF).filter(|&from| men.red[OFF.min(from + die)] > 0).collect();
    rng.shuffle(&mut starts);
    starts.into_iter().find_map(|from| {
        let (to, mut earlier) = (OFF.min(from + die), men);
        earlier.red[to] -= 1;
        earlier.red[from] += 1;
        if to != OFF && earlier.red[to] == 0 && earlier.white[BAR] > 0 && rng.percent(50) {
            earlier.white[BAR] -= 1;
            earlier.white[to] = 1;
        }
        (earlier.fault(from, die, reading).is_none() && earlier.is_possible(reading))
            .then_some(earlier)
    })
}
