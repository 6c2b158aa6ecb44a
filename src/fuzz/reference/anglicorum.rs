//! Ludus Anglicorum, told for Red. For White, the board is turned round.

use rustc_hash::FxHashSet;

use crate::diagnostic::Code;
use crate::rules::Outcome;
use crate::rules::anglicorum::{BearOff, DiceUse, EarlyWin, Entry, Lympolding, Reading, Side, Win};

pub(crate) const BAR: usize = 0;
pub(crate) const OFF: usize = 25;

/// How many men each side has on the bar, on each point by its number, and off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Men {
    pub(crate) red: [u8; 26],
    pub(crate) white: [u8; 26],
}

impl Men {
    /// The same game with the colours swapped: point p becomes 25 - p.
    pub(crate) fn turned(self) -> Self {
        let (mut red, mut white) = (self.white, self.red);
        red[1..=24].reverse();
        white[1..=24].reverse();
        Self { red, white }
    }

    /// The board with `side` playing Red. Doing it twice undoes it.
    pub(crate) fn seen_by(self, side: Side) -> Self {
        if side == Side::Red { self } else { self.turned() }
    }

    /// The rule that Red breaks by playing `die` from `from`, if any.
    pub(crate) fn fault(&self, from: usize, die: usize, reading: Reading) -> Option<Code> {
        self.obstacle(from, die, reading).or_else(|| {
            // Rule 10: once all are home, a man who stands farther back may have the first claim.
            let has_claim = |behind: usize| match reading.bear_off {
                BearOff::Farthest => self.obstacle(behind, die, reading).is_none(),
                BearOff::Strict => self.red[behind] > 0,
                BearOff::Free => false,
            };
            let is_owed = self.is_home() && (19..from).any(has_claim);
            is_owed.then_some(Code::FarthestFirst)
        })
    }

    /// What stops this man, whoever else could take the die.
    fn obstacle(&self, from: usize, die: usize, reading: Reading) -> Option<Code> {
        let to = from + die;
        if self.red[from] == 0 {
            Some(Code::NoMan) // Rule 3
        } else if self.red[BAR] > 0 && from != BAR {
            Some(Code::MustEnter) // Rule 7
        } else if to >= OFF && !self.is_home() {
            Some(Code::NotHome) // Rule 10
        } else if to >= OFF {
            let has_man_behind = self.red[..from].iter().any(|&men| men > 0);
            (to > OFF && has_man_behind).then_some(Code::FarthestFirst) // Rule 10
        } else if self.white[to] >= 2 {
            Some(Code::Blocked) // Rule 4
        } else if from == BAR {
            (self.red[to] > 0 && reading.entry == Entry::Vacant).then_some(Code::OwnEntry) // Rule 8
        } else {
            (self.red[to] > 0 && to <= 12).then_some(Code::OwnHalfStack) // Rule 5
        }
    }

    pub(crate) fn is_home(&self) -> bool {
        self.red[BAR..=18].iter().all(|&men| men == 0)
    }

    /// The places where Red has men in play, from the rear.
    pub(crate) fn red_places(&self) -> impl Iterator<Item = usize> {
        (BAR..OFF).filter(|&place| self.red[place] > 0)
    }

    /// The places from which Red may play `die`.
    pub(crate) fn movers(&self, die: usize, reading: Reading) -> impl Iterator<Item = usize> {
        self.red_places().filter(move |&from| self.fault(from, die, reading).is_none())
    }

    /// The board after a red man on `from` has gone `die` points, lawfully or not.
    pub(crate) fn moved(mut self, from: usize, die: usize) -> Self {
        let to = OFF.min(from + die);
        self.red[from] -= 1;
        self.red[to] += 1;
        if to != OFF && self.white[to] == 1 {
            // Rule 6
            self.white[to] = 0;
            self.white[BAR] += 1;
        }
        self
    }

    pub(crate) fn outcome(self, reading: Reading) -> Outcome {
        let can_play = |men: Self| (1..=6).any(|die| men.movers(die, reading).next().is_some());
        let turned = self.turned();
        if let Some(win) = self.red_win(reading) {
            Outcome::Won(Side::Red, win)
        } else if let Some(win) = turned.red_win(reading) {
            Outcome::Won(Side::White, win)
        } else if can_play(self) || can_play(turned) {
            Outcome::Unfinished
        } else {
            Outcome::Draw
        }
    }

    fn red_win(&self, reading: Reading) -> Option<Win> {
        let figure_wins = reading.lympolding != Lympolding::Off && reading.entry == Entry::Vacant;
        if self.red[OFF] == 15 {
            Some(Win::BearOff)
        } else if figure_wins && self.has_figure() {
            Some(if self.red[18] == 0 { Win::Lympolding } else { Win::Lurching })
        } else if reading.lympolding == Lympolding::ShutOut
            && self.turned().is_shut_out(reading)
            && !self.is_shut_out(reading)
        {
            Some(Win::Lympolding)
        } else {
            None
        }
    }

    /// Whether Red has a man on the bar whom no die can enter.
    fn is_shut_out(&self, reading: Reading) -> bool {
        self.red[BAR] > 0 && (1..=6).all(|die| self.fault(BAR, die, reading).is_some())
    }

    fn has_figure(&self) -> bool {
        self.red[13..=17].iter().all(|&men| men >= 2)
            && self.white[19..=24].iter().all(|&men| men == 1)
            && self.white[BAR] == 1
            && count(&self.white[1..=12]) + usize::from(self.white[OFF]) == 8
    }

    pub(crate) fn is_possible(self, reading: Reading) -> bool {
        let first_without_piles = if reading.entry == Entry::Own { 7 } else { 2 };
        let is_sound = |men: Self| {
            count(&men.red) == 15 && men.red[first_without_piles..=12].iter().all(|&men| men <= 1)
        };
        is_sound(self)
            && is_sound(self.turned())
            && (1..=24).all(|point| self.red[point] == 0 || self.white[point] == 0)
            && (self.red[OFF] < 15 || self.white[OFF] < 15)
    }

    /// Every board on which Red's turn may end: rule 9.
    pub(crate) fn turn_ends(self, dice: [usize; 3], reading: Reading) -> FxHashSet<Self> {
        const PLAYED: usize = 0;
        let mut ends = FxHashSet::default();
        // The boards on which no die that is left can be played, by the number of dice used.
        let mut stuck: Vec<Vec<Self>> = Vec::new();
        let mut open = FxHashSet::from_iter([(self, dice)]);
        while !open.is_empty() {
            let (mut next, mut stuck_here) = (FxHashSet::default(), Vec::new());
            for (men, dice) in open {
                let mut can_play = false;
                for (index, &die) in dice.iter().enumerate().filter(|&(_, &die)| die != PLAYED) {
                    let mut left = dice;
                    left[index] = PLAYED;
                    left.sort_unstable();
                    for from in men.movers(die, reading) {
                        can_play = true;
                        next.insert((men.moved(from, die), left));
                    }
                }
                if !can_play {
                    stuck_here.push(men);
                }
                if reading.early_win == EarlyWin::Yes && men.red_win(reading).is_some() {
                    ends.insert(men);
                }
            }
            stuck.push(stuck_here);
            open = next;
        }
        match reading.dice_use {
            DiceUse::Playable => ends.extend(stuck.into_iter().flatten()),
            DiceUse::Most => ends.extend(stuck.pop().into_iter().flatten()),
        }
        ends
    }
}

fn count(piles: &[u8]) -> usize {
    piles.iter().map(|&men| usize::from(men)).sum()
}
