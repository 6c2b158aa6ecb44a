//! The win that a search is after, and what can be told of a position without searching.

use crate::notation::worded;
use crate::rules::Outcome;
use crate::rules::anglicorum::{DiceNeeded, Lympolding, Position, Reading, Side, State, Win};

/// Which wins count.
///
/// ```
/// use lympold::Word;
/// use lympold::solver::WinBy;
///
/// assert_eq!(WinBy::from_word("figure"), Some(WinBy::Figure));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinBy {
    /// Every win on the board.
    #[default]
    Any,
    /// Only lympolding and lurching, which under `Lympolding "shut-out"` take in every shut-out.
    Figure,
}

worded! { WinBy { Any = "any", Figure = "figure" } }

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) side: Side,
    pub(super) by: WinBy,
    pub(super) reading: Reading,
}

/// How the aim stands in a position.
pub(super) enum Prospect {
    Reached,
    Missed,
    /// It may yet be reached. The number guesses how far off it is, and only orders the search.
    Open(i32),
}

impl Aim {
    /// Says how the aim stands with `turns` to go, which count those of both sides.
    pub(super) fn prospect(&self, state: &State, turns: usize) -> Prospect {
        let position = &state.position;
        match position.outcome(self.reading) {
            Outcome::Won(side, win) if side == self.side && self.counts(win) => Prospect::Reached,
            Outcome::Unfinished if turns > 0 => {
                let own_turns = (turns + usize::from(state.to_play == self.side)) / 2;
                let [winner, loser] = [own_turns, turns - own_turns].map(|turns| 3 * turns as u32);
                let distance = self.distance(position, DiceNeeded { winner, loser });
                distance.map_or(Prospect::Missed, Prospect::Open)
            }
            _ => Prospect::Missed,
        }
    }

    fn counts(&self, win: Win) -> bool {
        self.by == WinBy::Any || win != Win::BearOff
    }

    /// Guesses how far off the win is. It gives `None` if no win can come within the dice that
    /// are `left`.
    fn distance(&self, position: &Position, left: DiceNeeded) -> Option<i32> {
        /// A die that is needed weighs as much as this many pips.
        const DIE: u32 = 8;
        let (side, enemy) = (self.side, self.side.opponent());
        let fits = |needed: &DiceNeeded| needed.winner <= left.winner && needed.loser <= left.loser;
        let race = self.counts(Win::BearOff).then(|| position.dice_to_bear_off(side));
        let race = race.filter(fits).map(|needed| {
            let lag = position.pips_to_go(side) as i32 - position.pips_to_go(enemy) as i32;
            (DIE * needed.winner) as i32 + lag
        });
        let figure = || {
            let needed = self.reading.has_figure().then(|| position.dice_to_figure(side))??;
            // Men who have come less far have more dice left to play without breaking the prime.
            let distance = 64 * DIE * (needed.winner + needed.loser);
            fits(&needed).then(|| distance as i32 - position.pips_to_go(side) as i32)
        };
        let shut_out = || {
            let is_a_win = self.reading.lympolding == Lympolding::ShutOut;
            let needed = is_a_win.then(|| position.dice_to_shut_out(side, self.reading))??;
            (needed <= left.winner + left.loser).then_some((DIE * needed) as i32)
        };
        race.or_else(shut_out).or_else(figure)
    }
}
