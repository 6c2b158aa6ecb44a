//! What the solver is asked about: a position of solitaire, with its goal and its names of holes.

use super::messages::SolverError;
use crate::notation::PlaceName;
use crate::resolve::{Setup, SolitaireSetup};
use crate::rules::solitaire::{HoleSet, Position};
use crate::{Error, GameState, Replay, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub(super) position: Position,
    pub(super) setup: SolitaireSetup,
}

impl Task {
    pub(super) fn of(state: &GameState) -> Result<Self, Error> {
        match (state.position(), state.setup) {
            (rules::Position::Solitaire(position), Setup::Solitaire(setup)) => {
                Ok(Self { position, setup })
            }
            _ => Err(Error::new(SolverError::NotSolitaire)),
        }
    }

    pub(super) fn names(&self, holes: HoleSet) -> Vec<PlaceName> {
        holes.iter().map(|hole| self.setup.name(hole)).collect()
    }
}

/// The start of a game of solitaire, then the position after each turn up to `last`.
pub(super) fn positions(replay: &Replay, last: usize) -> Result<Vec<Position>, Error> {
    let frames = replay.frames().iter().take(last + 1);
    frames.map(|frame| Ok(Task::of(&frame.state())?.position)).collect()
}
