//! All that a turn can lead to, which the built-in properties hold the fast engine to.

use rustc_hash::FxHashSet;

use super::anglicorum::Men;
use super::solitaire::{Pegs, squares};
use crate::rules::Outcome;
use crate::rules::anglicorum::{DiceUse, Reading};
use crate::rules::solitaire::Board;

impl Men {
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
                if men.red_win(reading).is_some() {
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

impl Pegs {
    /// Every board that one jump leads to.
    pub(crate) fn jump_ends(self, board: Board) -> impl Iterator<Item = Self> {
        let legal = self.tries().filter(move |&(from, to)| self.fault(board, from, to).is_none());
        legal.map(move |(from, to)| self.jumped(from, to))
    }

    /// Without a `figure`, the goal is one peg.
    pub(crate) fn outcome(self, board: Board, figure: Option<Self>) -> Outcome {
        let has_one_peg = || squares().filter(|&square| self.at(square) > 0).count() == 1;
        if figure.map_or_else(has_one_peg, |figure| self == figure) {
            Outcome::Solved
        } else if self.jump_ends(board).next().is_some() {
            Outcome::Unfinished
        } else {
            Outcome::Stuck
        }
    }
}
