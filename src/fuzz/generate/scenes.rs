//! Positions of Ludus Anglicorum at the corners of its rules.
//!
//! A scene of movement is set round the dice that Red is about to play. An ending, or a position that
//! misses one by a man or two, is set up first, and then Red's last dice are taken back.

use crate::fuzz::random::{Choices, Rng};
use crate::fuzz::reference::{BAR, Men, OFF, pips};
use crate::rules::Outcome;
use crate::rules::anglicorum::Side::{self, Red, White};
use crate::rules::anglicorum::{Entry, Reading, Roll};

/// How often a scene is drawn afresh in search of a rare quality.
pub(super) const TRIES: usize = 30;

/// A position that is built a few men at a time, and stays possible whatever is asked of it.
pub(super) struct Stage<'a> {
    men: Men,
    pub(super) reading: Reading,
    pub(super) rng: &'a mut Rng,
}

impl<'a> Stage<'a> {
    pub(super) fn new(reading: Reading, rng: &'a mut Rng) -> Self {
        Self { men: Men::default(), reading, rng }
    }

    pub(super) const fn men(&self) -> Men {
        self.men
    }

    /// Swaps the colours of the men who stand so far.
    pub(super) fn turn(&mut self) {
        self.men = self.men.turned();
    }

    /// How many men of `side` are still to be placed.
    fn spare(&self, side: Side) -> u8 {
        15 - self.men.seen_by(side).red.iter().sum::<u8>()
    }

    /// Adds as many of `count` men as the side has left and the place can take.
    pub(super) fn put(&mut self, side: Side, at: usize, count: u8) {
        let (at, spare) = (at.min(OFF), self.spare(side));
        let (own, enemy, along) = match side {
            Side::Red => (&mut self.men.red, &self.men.white, at),
            Side::White => (&mut self.men.white, &self.men.red, OFF - at),
        };
        let first_without_piles = if self.reading.entry == Entry::Own { 7 } else { 2 };
        let room = match at {
            BAR | OFF => spare,
            _ if enemy[at] > 0 => 0,
            _ if (first_without_piles..=12).contains(&along) => 1 - own[at],
            _ => spare,
        };
        own[at] += count.min(room).min(spare);
    }

    /// Adds one man, or now and then a few.
    fn put_some(&mut self, side: Side, at: usize) {
        let count = self.rng.pick([1, 1, 1, 1, 2, 2, 3, 4]);
        self.put(side, at, count);
    }

    /// Puts something in Red's way: a man of his own, a lone white man, or a white pile.
    fn obstruct(&mut self, point: usize) {
        if (1..=24).contains(&point) && self.men.red[point] + self.men.white[point] == 0 {
            match self.rng.below(10) {
                0..3 => self.put_some(Side::Red, point),
                3..6 => self.put(Side::White, point, 1),
                6..9 => self.put(Side::White, point, 2),
                _ => self.put(Side::White, point, 3),
            }
        }
    }

    /// How far some of the dice take a man: most often one of them.
    fn reach(&mut self, mut dice: [usize; 3]) -> usize {
        self.rng.shuffle(&mut dice);
        dice[..self.rng.pick([1, 1, 1, 2, 2, 3])].iter().sum()
    }

    /// Places all the men whom `side` has left on one of `places`, or else off.
    fn park<const N: usize>(&mut self, side: Side, places: [usize; N]) {
        let at = self.rng.pick(places);
        self.put(side, at, 15);
        self.put(side, OFF, 15);
    }

    /// The position, with the men who have no part in the scene in one pile a side.
    pub(super) fn finish(mut self) -> Men {
        let far = [self.rng.within(13..=24), self.rng.within(1..=12)];
        self.park(Side::Red, [1, 1, far[0], OFF]);
        if self.rng.percent(20) {
            self.put_some(Side::White, BAR);
        }
        let has_none_in_play = self.men.white[..OFF] == [0; OFF];
        self.put(Side::White, far[1], u8::from(has_none_in_play));
        self.park(Side::White, [24, 24, far[1], OFF]);
        self.men
    }
}

/// Men with something on the points that they can reach, above all where one rule gives way to
/// another: 12 and 13, the ends of the tables, the enemy's starting pile.
pub(super) fn traffic(stage: &mut Stage<'_>, dice: [usize; 3]) {
    for _ in 0..stage.rng.within(1..=3) {
        let landing = if stage.rng.percent(40) {
            stage.rng.pick([6, 7, 12, 12, 12, 13, 13, 13, 18, 19, 24])
        } else {
            stage.rng.within(2..=24)
        };
        let from = landing.saturating_sub(stage.reach(dice)).max(1);
        stage.put_some(Red, from);
        stage.obstruct(landing);
        let other_landing = from + stage.reach(dice);
        stage.obstruct(other_landing);
    }
}

/// One man on the bar or several, against his own starting pile, his own men and the enemy's.
pub(super) fn entering(stage: &mut Stage<'_>, dice: [usize; 3]) {
    let waiting = stage.rng.pick([1, 1, 1, 2, 2, 2, 3, 3, 4, 6]);
    stage.put(Red, BAR, waiting);
    let crowding = stage.rng.pick([20, 50, 80]);
    for point in 1..=6 {
        if stage.rng.percent(crowding) {
            stage.obstruct(point);
        }
    }
    let onward = stage.reach(dice);
    stage.obstruct(onward);
    if stage.rng.percent(25) {
        // All the others are home, and yet none may move or bear off.
        fill_home(stage);
    }
}

/// The last men outside home, who may get there with a die to spare.
pub(super) fn coming_home(stage: &mut Stage<'_>, dice: [usize; 3]) {
    for _ in 0..stage.rng.pick([1, 1, 1, 2]) {
        let landing = stage.rng.pick([18, 18, 19, 19, 20, 22, 24, OFF]);
        let from = landing - stage.reach(dice).min(landing - 1);
        let from = if stage.rng.percent(10) { stage.rng.within(1..=18) } else { from };
        stage.put(Red, from.min(18), 1);
    }
    contest_home(stage);
    fill_home(stage);
}

/// All home, down to the last man, and often against a held point.
pub(super) fn bearing_off(stage: &mut Stage<'_>, dice: [usize; 3]) {
    if stage.rng.percent(40) {
        // The farthest man cannot play this die, so it passes to another or is lost.
        let held = stage.rng.pick([24, 24, 24, 23, 22]);
        let die = stage.rng.pick(dice);
        stage.put(White, held, 2);
        stage.put_some(Red, (held - die).max(19));
    }
    contest_home(stage);
    let point = stage.rng.within(19..=24);
    stage.put(Red, point, 1);
    fill_home(stage);
}

/// One or two men who can move at all, with most of their landings closed.
pub(super) fn cramped(stage: &mut Stage<'_>, dice: [usize; 3]) {
    for _ in 0..stage.rng.pick([1, 1, 2]) {
        let from = match stage.rng.below(10) {
            0..2 => BAR,
            2..8 => stage.rng.within(1..=10),
            _ => stage.rng.within(11..=23),
        };
        stage.put(Red, from, 1);
        if stage.rng.percent(15) {
            // He can take any one die, and then no other.
            let all: usize = dice.iter().sum();
            dice.iter().for_each(|die| stage.put(White, (from + all - die).min(24), 2));
            continue;
        }
        for _ in 0..stage.rng.within(2..=6) {
            let (landing, men) = (from + stage.reach(dice), stage.rng.pick([2, 2, 2, 2, 2, 1]));
            stage.put(White, landing.min(24), men);
        }
    }
    // Men on the last point cannot move while another is not home.
    stage.park(Red, [24, OFF]);
}

fn contest_home(stage: &mut Stage<'_>) {
    for _ in 0..stage.rng.pick([0, 0, 1, 2, 3]) {
        let (point, men) = (stage.rng.within(19..=24), stage.rng.pick([1, 2]));
        stage.put(White, point, men);
    }
}

/// Red's other men go home or off.
fn fill_home(stage: &mut Stage<'_>) {
    for _ in 0..stage.rng.within(0..=4) {
        let point = stage.rng.within(19..=24);
        stage.put_some(Red, point);
    }
    let point = stage.rng.within(19..=24);
    stage.park(Red, [point, OFF, OFF]);
}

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
    let mut stage = Stage::new(reading, rng);
    for place in BAR..OFF {
        stage.put(Red, place, plan.red[place]);
        stage.put(White, place, plan.white[place]);
    }
    if stage.rng.percent(12) {
        // The winner is shut out too, and the figure comes before the draw.
        stage.put(Red, BAR, 1);
        shut_entry(&mut stage, 55);
    }
    if stage.rng.percent(50) {
        stage.put_some(Red, 18);
    }
    for _ in 0..stage.rng.within(0..=3) {
        let (point, men) = (stage.rng.within(1..=12), stage.rng.within(1..=4));
        let place = stage.rng.pick([point, point, 1, 12, OFF]);
        stage.put(White, place, men as u8);
    }
    let past = stage.rng.within(1..=12);
    stage.park(White, [past, past, OFF]);
    for _ in 0..stage.rng.within(0..=4) {
        let (behind, prime) = (stage.rng.within(1..=12), stage.rng.within(13..=17));
        let place = stage.rng.pick([behind, behind, behind, prime, prime, 12]);
        // A point that was thinned on purpose stays so.
        stage.put(Red, place, u8::from(place <= 12 || plan.red[place] == 2));
    }
    stage.park(Red, [1, 1, 1, 1, OFF, OFF, BAR]);
    if stage.rng.percent(25) {
        stage.turn();
    }
    stage.men()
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
    let mut stage = Stage::new(reading, rng);
    for side in [Red, White] {
        let waiting = stage.rng.pick([1, 1, 2]);
        stage.put(side, BAR, waiting);
    }
    for _ in [Red, White] {
        shut_entry(&mut stage, walls);
        stage.turn();
    }
    let far = [stage.rng.within(13..=18), stage.rng.within(7..=12)];
    stage.park(Red, [far[0], OFF]);
    stage.park(White, [far[1], OFF]);
    let men = stage.men();
    match rng.pick([None, Some(Red), Some(White)]) {
        Some(side) => opened(men.seen_by(side), rng).seen_by(side),
        None => men,
    }
}

/// One side on the bar with every entry shut, or all but one, while the other could play on. Mostly
/// the winner brings that about, but the loser can too, by entering.
pub(super) fn shut_out(reading: Reading, rng: &mut Rng) -> Men {
    let walls = match reading.entry {
        Entry::Vacant => rng.pick([0, 30, 60, 100]),
        Entry::Own => rng.pick([85, 100, 100]),
    };
    let mut stage = Stage::new(reading, rng);
    stage.put_some(Red, BAR);
    shut_entry(&mut stage, walls);
    for _ in 0..stage.rng.within(1..=3) {
        let point = stage.rng.within(1..=24);
        stage.put_some(White, point);
    }
    let far = stage.rng.within(13..=23);
    stage.park(Red, [far, OFF]);
    stage.park(White, [24, OFF]);
    let men = stage.men();
    let men = if rng.percent(25) { opened(men, rng) } else { men };
    if rng.percent(75) { men.turned() } else { men }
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
    let mut stage = Stage::new(reading, rng);
    let (last, men) = stage.rng.pick([(1, 2), (1, 5), (2, 2)]);
    stage.put(White, last, men);
    stage.put(Red, BAR, 1);
    (1..=6).for_each(|point| stage.put(Red, point, 1));
    if stage.rng.percent(40) {
        let straggler = stage.rng.pick([BAR, 7, 12, 24]);
        stage.put(White, straggler, 1);
    }
    stage.park(White, [OFF]);
    stage.park(Red, [1, 20, OFF]);
    if stage.rng.percent(50) {
        stage.turn();
    }
    stage.men()
}

/// Closes Red's entry points, `walls` percent of them with white piles and the rest with his own men.
fn shut_entry(stage: &mut Stage<'_>, walls: usize) {
    for point in 1..=6 {
        let can_wall = stage.spare(White) >= 2;
        if can_wall && (stage.rng.percent(walls) || stage.spare(Red) == 0) {
            stage.put(White, point, 2);
        } else {
            let men = if point == 1 { stage.rng.pick([1, 1, 2]) } else { 1 };
            stage.put(Red, point, men);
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
