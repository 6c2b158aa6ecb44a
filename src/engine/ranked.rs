//! A play with the engine's estimate of it.

use std::cmp::Ordering;
use std::fmt;

use super::estimate::Estimate;
use crate::notation::{Steps, Waypoint};
use crate::resolve::Points;
use crate::rules::anglicorum::{Place, Play, Position, Roll, Side};
use crate::rules::{Game, Outcome};
use crate::{Frame, GameState};

/// A play, and the chances that it leaves the side that makes it. It displays as that game's record
/// would write it, without the roll.
///
/// ```
/// use lympold::Record;
/// use lympold::engine::Engine;
///
/// let mut game = "[Points \"letters\"]".parse::<Record>()?.replay()?.last().state();
/// let best = Engine::new().best(&game, "665".parse()?)?;
/// assert!(best.to_string().starts_with("a/"));
/// game.play(&best.turn())?;
/// assert_eq!(game, best.after());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct RankedPlay {
    pub(super) side: Side,
    pub(super) roll: Roll,
    pub(super) play: Play,
    pub(super) points: Points,
    pub(super) after: GameState,
    pub(super) estimate: Estimate,
}

impl RankedPlay {
    /// The side that makes it.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The roll that it plays.
    pub const fn roll(&self) -> Roll {
        self.roll
    }

    /// Its moves, and the position after them.
    pub const fn play(&self) -> &Play {
        &self.play
    }

    /// The roll and the steps, as [`GameState::play`] and [`Editor::play`](crate::Editor::play) take them.
    pub fn turn(&self) -> String {
        format!("{}: {self}", self.roll)
    }

    /// The game after it.
    pub const fn after(&self) -> GameState {
        self.after
    }

    /// The chances of the side that makes it. They are certain only if the game has ended, or with
    /// look-ahead must end on the next turn.
    pub const fn estimate(&self) -> Estimate {
        self.estimate
    }

    pub(crate) fn wins(&self) -> bool {
        matches!(self.after.outcome(), Outcome::Won(winner, _) if winner == self.side)
    }

    /// Whether the turn of `next`, played from the same position, comes to this play.
    pub(super) fn leads_to(&self, next: &Frame) -> bool {
        next.roll().map(Roll::sorted) == Some(self.roll.sorted())
            && next.play().is_some_and(|play| play.position() == self.play.position())
    }

    pub(super) fn stops(&self) -> Vec<Waypoint> {
        self.play.stops(|place| self.points.name(place, self.side))
    }

    pub(super) fn best_first(&self, other: &Self) -> Ordering {
        self.merit().best_first(&other.merit())
    }

    fn merit(&self) -> Merit {
        Merit::of(&self.play.position(), self.after.outcome(), self.side, self.estimate)
    }
}

/// What plays are ranked by.
pub(super) struct Merit {
    wins: bool,
    score: f64,
    men_off: u8,
}

impl Merit {
    pub(super) fn of(after: &Position, outcome: Outcome, side: Side, estimate: Estimate) -> Self {
        let wins = Estimate::of_outcome(outcome, side) == Some(Estimate::WIN);
        Self { wins, score: estimate.score(), men_off: after.men(side, Place::Off) }
    }

    /// A win now comes before any estimate, however sure. Of plays that score alike, a player would
    /// rather bear off.
    pub(super) fn best_first(&self, other: &Self) -> Ordering {
        let by_score = other.score.total_cmp(&self.score);
        other.wins.cmp(&self.wins).then(by_score).then(other.men_off.cmp(&self.men_off))
    }
}

impl fmt::Display for RankedPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Steps { game: Game::Anglicorum, stops: &self.stops() }.to_string())
    }
}
