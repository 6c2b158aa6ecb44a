//! The choice that faces the side to play.

use super::estimate::Estimate;
use super::ranked::{Merit, RankedPlay};
use super::search::Search;
use crate::engine::messages::EngineMessage;
use crate::record::messages::RecordError;
use crate::replay::messages::FaultMessage;
use crate::resolve::{AnglicorumSetup, Setup};
use crate::rules::anglicorum::{Play, Roll, Side, State};
use crate::rules::{Outcome, Position};
use crate::{Error, GameState};

/// To choose one play, the engine looks ahead from no more than this many,
const SHORT_LIST: usize = 5;
/// and from none whose first score is this far below the best.
const HOPELESS: f64 = 0.04;

/// A game that goes on, and the means to judge what can follow.
pub(super) struct Turn {
    game: GameState,
    setup: AnglicorumSetup,
    state: State,
    search: Search<'static>,
    looks_ahead: bool,
}

impl Turn {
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
        let search = Search::built_in(&position, setup.reading);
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
