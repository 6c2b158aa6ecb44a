//! A play with the engine's estimate of it.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::estimate::Estimate;
use crate::notation::{Steps, Stops};
use crate::resolve::Points;
use crate::rules::anglicorum::{Play, Roll, Side};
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

    /// The chances of the side that makes it. They are certain only if the game has ended, or must
    /// end on the next turn.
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

    pub(super) fn stops(&self) -> Stops {
        self.play.stops(|place| self.points.name(place, self.side))
    }
}

impl fmt::Display for RankedPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Steps { game: Game::Anglicorum, stops: &self.stops() }.to_string())
    }
}

impl Serialize for RankedPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("roll", &self.roll.to_string())?;
        map.serialize_entry("play", &self.to_string())?;
        map.serialize_entry("position", &self.after.position())?;
        map.serialize_entry("chance", &self.estimate.score())?;
        map.serialize_entry("margin", &self.estimate.margin())?;
        map.serialize_entry("estimate", &self.estimate)?;
        map.end()
    }
}
