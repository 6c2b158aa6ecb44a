//! Follows the written turn numbers, so that one slip gets one warning.

use crate::notation::{Body, Node};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// What a record's numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    Turns,
    /// A turn of each side, as in chess.
    Pairs,
    /// The same, when White begins with the second half of a pair.
    PairsFromRed,
}

impl Counting {
    /// The way that fits the most of the written numbers.
    pub(crate) fn of(body: &Body, game: Game, first: Option<Side>) -> Self {
        let ways = match (game, first) {
            (Game::Solitaire, _) => return Self::Turns,
            (_, Some(Side::White)) => &[Self::Turns, Self::Pairs, Self::PairsFromRed][..],
            _ => &[Self::Turns, Self::Pairs],
        };
        let (mut fits, mut turn, mut outer) = ([0_usize; 3], 0_usize, Vec::new());
        for node in &body.nodes {
            match node {
                Node::Turn(written) => {
                    turn += 1;
                    for &way in ways {
                        fits[way as usize] +=
                            usize::from(written.number == Some(way.number(turn) as u32));
                    }
                }
                Node::Variation(_) => {
                    outer.push(turn);
                    turn = turn.saturating_sub(1);
                }
                Node::End(_) => turn = outer.pop().unwrap_or(turn),
                _ => {}
            }
        }
        ways.iter().copied().rev().max_by_key(|&way| fits[way as usize]).unwrap_or(Self::Turns)
    }

    /// The number that the `turn`th turn has.
    pub(crate) const fn number(self, turn: usize) -> usize {
        match self {
            Self::Turns => turn,
            Self::Pairs => turn.div_ceil(2),
            Self::PairsFromRed => turn / 2 + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// How far the written numbers run ahead of the true ones.
    shift: i64,
    /// The shift before the last wrong number, to which they return if that was a mere misprint.
    earlier_shift: i64,
}

impl Numbering {
    /// The number that turn `actual` should have, to follow on from the numbers so far.
    pub(super) const fn due(&self, actual: usize) -> i64 {
        actual as i64 + self.shift
    }

    /// The number that was due, if `written` is a fresh mistake for turn `actual`.
    pub(super) fn mistake(&mut self, written: u32, actual: usize) -> Option<i64> {
        let shift = i64::from(written) - actual as i64;
        if shift == self.shift {
            return None;
        }
        let due = self.due(actual);
        let is_back_in_step = shift == self.earlier_shift || shift == 0;
        self.earlier_shift = if is_back_in_step { shift } else { self.shift };
        self.shift = shift;
        (!is_back_in_step).then_some(due)
    }
}
