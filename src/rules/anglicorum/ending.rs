//! When a game is over, and who has won.

use super::position::MEN_A_SIDE;
use super::{EarlyWin, Entry, Lympolding, Position, Progress, Reading, Side, Track};
use crate::rules::Outcome;

/// The ways to win.
///
/// ```
/// use lympold::Outcome;
/// use lympold::anglicorum::{Position, Reading, Side, Win};
///
/// let end: Position = "red off(15); white 2(15)".parse()?;
/// assert_eq!(end.outcome(Reading::default()), Outcome::Won(Side::Red, Win::BearOff));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Win {
    /// All fifteen men are off.
    BearOff,
    /// The figure stands, with the point in front of the prime empty. Under
    /// [`Lympolding::ShutOut`] it is also the name of any other shut-out.
    Lympolding,
    /// The figure stands, with the winner on the point in front of the prime.
    Lurching,
    /// The other side gave up. Only a record's `Result` tag can say so.
    Resignation,
}

/// The winner's points 13 to 17, as the loser counts them.
const PRIME: Track = Track::span(8, 12);
/// The loser's bar and first table, which hold one man each.
const SHUT_IN: Track = Track::span(0, 6);
/// The winner's point 18, between the prime and the loser's first table.
const GATE: Progress = Progress::new(18);

impl Reading {
    /// Whether the figure of lympolding and lurching shuts the loser in, and wins.
    pub(crate) fn has_figure(self) -> bool {
        self.lympolding != Lympolding::Off && self.entry == Entry::Vacant
    }

    /// Whether a game can be won in this way.
    pub(crate) fn has_win(self, win: Win) -> bool {
        match win {
            Win::BearOff | Win::Resignation => true,
            Win::Lympolding => self.has_figure() || self.lympolding == Lympolding::ShutOut,
            Win::Lurching => self.has_figure(),
        }
    }

    /// The ways in which play can end.
    pub(crate) fn endings(self) -> Vec<Outcome> {
        let wins = [Win::BearOff, Win::Lympolding, Win::Lurching].into_iter();
        let wins = wins.filter(|&win| self.has_win(win));
        let wins = wins.flat_map(|win| Side::BOTH.map(|side| Outcome::Won(side, win)));
        wins.chain([Outcome::Draw]).collect()
    }
}

impl Position {
    /// How the game stands in this position.
    ///
    /// ```
    /// use lympold::anglicorum::{Position, Reading};
    ///
    /// let reading = Reading::default();
    /// let position = Position::parse("red off(15); white 2(15)", reading)?;
    /// assert_eq!(position.outcome(reading).to_string(), "red by bear-off");
    /// # Ok::<(), lympold::Error>(())
    /// ```
    #[inline]
    pub fn outcome(&self, reading: Reading) -> Outcome {
        for side in Side::BOTH {
            if let Some(win) = self.win(side, reading) {
                return Outcome::Won(side, win);
            }
        }
        if self.can_move(Side::Red, reading) || self.can_move(Side::White, reading) {
            Outcome::Unfinished
        } else {
            Outcome::Draw
        }
    }

    #[inline(always)]
    pub(crate) fn win(&self, side: Side, reading: Reading) -> Option<Win> {
        let own = self.army(side);
        if own.men(Progress::OFF) == MEN_A_SIDE {
            Some(Win::BearOff)
        } else if own.walls.covers(PRIME) && self.is_shut_in(side.opponent(), reading) {
            Some(if own.men(GATE) > 0 { Win::Lurching } else { Win::Lympolding })
        } else if reading.lympolding == Lympolding::ShutOut && self.shuts_out(side, reading) {
            Some(Win::Lympolding)
        } else {
            None
        }
    }

    /// Whether a turn of `side` may end here because it has won, whatever dice are left.
    #[inline(always)]
    pub(super) fn may_stop_early(&self, side: Side, reading: Reading) -> bool {
        self.win(side, reading).is_some() && reading.early_win == EarlyWin::Yes
    }

    /// Whether the enemy of `side`, and he alone, is on the bar with no entry. If both are, neither
    /// can move, which is a draw.
    #[cold]
    fn shuts_out(&self, side: Side, reading: Reading) -> bool {
        let is_shut_out =
            |side| self.men_at(side, Progress::BAR) > 0 && self.entries(side, reading).is_empty();
        is_shut_out(side.opponent()) && !is_shut_out(side)
    }

    /// The loser's part of the figure. With the prime held against him and the gate clear of him,
    /// his other eight men can only be past.
    #[cold]
    fn is_shut_in(&self, loser: Side, reading: Reading) -> bool {
        let loser = self.army(loser);
        reading.has_figure()
            && SHUT_IN.iter().all(|at| loser.men(at) == 1)
            && loser.men(GATE.opposite()) == 0
    }
}
