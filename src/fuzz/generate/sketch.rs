//! A position that is built a few men at a time, and stays possible whatever is asked of it.

use crate::fuzz::random::{Choices, Rng};
use crate::fuzz::reference::{BAR, Men, OFF};
use crate::rules::anglicorum::{Entry, Reading, Side};

/// How often a scene is drawn afresh in search of a rare quality.
pub(super) const TRIES: usize = 30;

pub(super) struct Sketch<'a> {
    men: Men,
    pub(super) reading: Reading,
    pub(super) rng: &'a mut Rng,
}

impl<'a> Sketch<'a> {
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
    pub(super) fn spare(&self, side: Side) -> u8 {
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
    pub(super) fn put_some(&mut self, side: Side, at: usize) {
        let count = self.rng.pick([1, 1, 1, 1, 2, 2, 3, 4]);
        self.put(side, at, count);
    }

    /// Puts something in Red's way: a man of his own, a lone white man, or a white pile.
    pub(super) fn obstruct(&mut self, point: usize) {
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
    pub(super) fn reach(&mut self, mut dice: [usize; 3]) -> usize {
        self.rng.shuffle(&mut dice);
        dice[..self.rng.pick([1, 1, 1, 2, 2, 3])].iter().sum()
    }

    /// Places all the men whom `side` has left on one of `places`, or else off.
    pub(super) fn park<const N: usize>(&mut self, side: Side, places: [usize; N]) {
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
