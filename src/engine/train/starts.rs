//! The rules and the start of each game of training. People reach positions that good play never
//! would, and historians compose others, so many games begin at one of those.

use fastrand::Rng;

use crate::rules::Outcome;
use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Position, Progress, Reading, Side, State,
};

/// `Rng::usize` would differ on 32-bit targets.
pub(super) fn below(random: &mut Rng, count: usize) -> usize {
    random.u64(..count as u64) as usize
}

fn percent(random: &mut Rng, share: u8) -> bool {
    random.u8(..100) < share
}

/// Each rule is the default one more often than not. Dice are never chosen: that game has no chances.
pub(super) fn reading(random: &mut Rng) -> Reading {
    let mut happens = |share| percent(random, share);
    let mut reading = Reading::default();
    if happens(22) {
        reading.dice = Dice::TwoAndSix;
    }
    if happens(8) {
        reading.dice_use = DiceUse::Most;
    }
    if happens(12) {
        reading.bear_off = if happens(50) { BearOff::Free } else { BearOff::Strict };
    }
    if happens(12) {
        reading.entry = Entry::Own;
    }
    if happens(20) {
        reading.lympolding = if happens(80) { Lympolding::ShutOut } else { Lympolding::Off };
    }
    if happens(5) {
        reading.early_win = EarlyWin::No;
    }
    reading
}

pub(super) fn start(reading: Reading, random: &mut Rng) -> State {
    let opening = State { position: Position::opening(), to_play: Side::Red };
    let (start, random_turns) = match random.u8(..100) {
        0..14 => (composed(reading, random, near_the_figure), random.u8(..3)),
        14..22 => (composed(reading, random, scattered), 0),
        22..36 => (opening, random.u8(..120)),
        _ => (opening, 0),
    };
    (0..random_turns).fold(start, |state, _| {
        if state.position.outcome(reading) != Outcome::Unfinished {
            return state;
        }
        let choose = &mut |count| below(random, count);
        let roll = reading.dice.throw(choose);
        state.then(state.position.pick_play(state.to_play, roll, reading, choose).position())
    })
}

/// The men of each side, by how far they have come.
struct Board {
    men: [[u8; 26]; 2],
    reading: Reading,
}

impl Board {
    fn spare(&self, side: Side) -> u8 {
        15 - self.men[side as usize].iter().sum::<u8>()
    }

    /// Adds as many of `count` men as the side has left and the place can take.
    fn put(&mut self, side: Side, at: u8, count: u8) {
        let (spare, at) = (self.spare(side), Progress::new(at));
        let is_point = at != Progress::BAR && at != Progress::OFF;
        if !is_point || self.men[side.opponent() as usize][at.opposite().index()] == 0 {
            let most = if Position::pileless(self.reading).contains(at) { 1 } else { 15 };
            let pile = &mut self.men[side as usize][at.index()];
            *pile = (*pile + count.min(spare)).min(most);
        }
    }

    /// Places the men who are left, from `rear` on, in piles of `largest` at most.
    fn fill(&mut self, side: Side, rear: u8, largest: u8, random: &mut Rng) {
        for _ in 0..40 {
            self.put(side, random.u8(rear..=24), random.u8(1..=largest));
        }
        self.put(side, 25, 15);
    }
}

fn composed(reading: Reading, random: &mut Rng, compose: fn(&mut Board, &mut Rng)) -> State {
    loop {
        let mut board = Board { men: [[0; 26]; 2], reading };
        compose(&mut board, random);
        let [red, white] = Side::BOTH.map(|side| {
            Progress::all().map(move |at| (at.place(side), board.men[side as usize][at.index()]))
        });
        if let Ok(position) = Position::new(red, white, reading) {
            return State { position, to_play: Side::BOTH[below(random, 2)] };
        }
    }
}

/// Red has most of the prime, and White most of the men who would be shut in behind it.
fn near_the_figure(board: &mut Board, random: &mut Rng) {
    let likeness = random.u8(65..=100);
    for at in 13..=17 {
        let men = if percent(random, likeness) { 2 } else { random.u8(..=3) };
        board.put(Side::Red, at, men);
    }
    for _ in 0..random.u8(..=3) {
        let at = [1, 1, 18, 19, random.u8(..=12), random.u8(..=24)][below(random, 6)];
        board.put(Side::Red, at, random.u8(1..=2));
    }
    for at in 0..=6 {
        let men = if percent(random, likeness) { 1 } else { 2 * random.u8(..=1) };
        board.put(Side::White, at, men);
    }
    for _ in 0..random.u8(..=3).saturating_sub(1) {
        board.put(Side::White, random.u8(..=7), 1);
    }
    board.fill(Side::Red, [0, 0, 7, 13][below(random, 4)], 2, random);
    board.fill(Side::White, [7, 13, 13, 19][below(random, 4)], 5, random);
}

/// Any men anywhere, some perhaps off and some far behind.
fn scattered(board: &mut Board, random: &mut Rng) {
    for side in Side::BOTH {
        for (at, most) in [(0, 3), (1, 12), (25, 13), (random.u8(2..=12), 1)] {
            let men = if percent(random, 30) { random.u8(1..=most) } else { 0 };
            board.put(side, at, men);
        }
    }
    for side in Side::BOTH {
        board.fill(side, [1, 1, 7, 13, 19][below(random, 5)], random.u8(1..=4), random);
    }
}
