//! The choice that faces the side to play, and its plays with their estimates.

use std::cmp::Ordering;
use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::estimate::Estimate;
use super::evaluator::Evaluator;
use super::messages::EngineMessage;
use crate::notation::{Steps, Waypoint};
use crate::record::messages::RecordError;
use crate::replay::messages::FaultMessage;
use crate::resolve::{AnglicorumSetup, Points, Setup};
use crate::rules::anglicorum::{self, Place, Play, Roll, Side, State};
use crate::rules::{Game, Outcome, Position};
use crate::{Error, Frame, GameState};

/// To choose one play, the engine looks ahead from no more than this many,
const SHORT_LIST: usize = 5;
/// and from none whose first score is this far below the best.
const HOPELESS: f64 = 0.04;

/// A game that goes on, and the means to judge what can follow.
pub(super) struct Choice {
    game: GameState,
    setup: AnglicorumSetup,
    state: State,
    search: Evaluator<'static>,
    looks_ahead: bool,
}

impl Choice {
    /// Refuses solitaire, a sketch and a game that has ended.
    pub(super) fn new(game: &GameState, looks_ahead: bool) -> Result<Self, Error> {
        let Setup::Anglicorum(setup) = game.setup else {
            return Err(Error::new(EngineMessage::PlaysNoSolitaire));
        };
        let (Position::Anglicorum(position), Some(to_play)) = (game.position, game.next_side)
        else {
            return Err(Error::new(RecordError::IsASketch));
        };
        if game.outcome != Outcome::Unfinished {
            return Err(Error::new(FaultMessage::GameOver(game.outcome)));
        }
        let search = Evaluator::built_in(&position, setup.reading);
        Ok(Self { game: *game, setup, state: State { position, to_play }, search, looks_ahead })
    }

    pub(super) const fn side(&self) -> Side {
        self.state.to_play
    }

    /// The chances of the side to play, before it rolls.
    pub(super) fn estimate(&mut self) -> Estimate {
        self.judge(self.state, self.looks_ahead)
    }

    /// Its chances after `play`.
    pub(super) fn estimate_after(&mut self, play: &Play, looks_ahead: bool) -> Estimate {
        self.judge(self.state.then(play.position()), looks_ahead).reversed()
    }

    /// Every play of `roll`, the best first.
    pub(super) fn rank(&mut self, roll: Roll) -> Vec<RankedPlay> {
        self.leading(roll, usize::MAX, self.looks_ahead)
    }

    /// The best play of `roll`. There is always one, if only the pass.
    pub(super) fn best(&mut self, roll: Roll) -> Option<RankedPlay> {
        if !self.looks_ahead {
            return self.leading(roll, 1, false).pop();
        }
        let mut plays = self.leading(roll, SHORT_LIST, false);
        let least = plays.first()?.estimate.score() - HOPELESS;
        plays.retain(|play| play.estimate.score() >= least);
        for play in &mut plays {
            play.estimate = self.estimate_after(&play.play, true);
        }
        plays.into_iter().min_by(RankedPlay::best_first)
    }

    /// The best play of each roll, the best first.
    pub(super) fn rank_rolls(&mut self) -> Vec<RankedPlay> {
        let rolls = Roll::all(self.setup.reading.dice);
        let mut plays: Vec<_> = rolls.filter_map(|roll| self.best(roll)).collect();
        plays.sort_by(RankedPlay::best_first);
        plays
    }

    /// The best `count` plays of `roll`, in order.
    fn leading(&mut self, roll: Roll, count: usize, looks_ahead: bool) -> Vec<RankedPlay> {
        let (State { position, to_play }, reading) = (self.state, self.setup.reading);
        let plays = position.plays(to_play, roll, reading);
        let judged = |play| {
            let after = Play::position(play);
            let estimate = self.estimate_after(play, looks_ahead);
            (Merit::of(&after, after.outcome(reading), to_play, estimate), estimate, play)
        };
        let mut order: Vec<_> = plays.iter().map(judged).collect();
        order.sort_by(|a, b| a.0.best_first(&b.0));
        order.truncate(count);
        order.into_iter().map(|(_, estimate, play)| self.ranked(roll, play, estimate)).collect()
    }

    fn judge(&mut self, state: State, looks_ahead: bool) -> Estimate {
        if looks_ahead { self.search.look_ahead(&state) } else { self.search.glance(&state) }
    }

    fn ranked(&self, roll: Roll, play: &Play, estimate: Estimate) -> RankedPlay {
        let (side, position) = (self.state.to_play, play.position());
        let after = GameState {
            position: position.into(),
            next_side: Some(side.opponent()),
            outcome: position.outcome(self.setup.reading),
            ..self.game
        };
        RankedPlay { side, roll, play: play.clone(), points: self.setup.points, after, estimate }
    }
}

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

    fn best_first(&self, other: &Self) -> Ordering {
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
    pub(super) fn of(
        after: &anglicorum::Position,
        outcome: Outcome,
        side: Side,
        estimate: Estimate,
    ) -> Self {
        let wins = Estimate::of_outcome(outcome, side) == Some(Estimate::WIN);
        Self { wins, score: estimate.score(), men_off: after.men(side, Place::Off) }
    }

    /// A win now comes before any estimate, however sure. Of plays that score alike, a player would
    /// rather bear off.
    fn best_first(&self, other: &Self) -> Ordering {
        let by_score = other.score.total_cmp(&self.score);
        other.wins.cmp(&self.wins).then(by_score).then(other.men_off.cmp(&self.men_off))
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
        map.serialize_entry("estimate", &self.estimate)?;
        map.end()
    }
}
