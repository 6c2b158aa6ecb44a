//! A game in progress.

use super::{Position, Reading, Roll, Side};
use crate::rules::perft::GameTree;

/// A position, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) position: Position,
    pub(crate) to_play: Side,
}

impl State {
    /// The state after a turn that led to `position`.
    pub(crate) const fn then(&self, position: Position) -> Self {
        Self { position, to_play: self.to_play.opponent() }
    }
}

impl GameTree for Reading {
    type Node = State;

    fn branches(&self, state: State, visit: &mut impl FnMut(State)) {
        for roll in Roll::all(self.dice) {
            for play in state.position.plays(state.to_play, roll, *self) {
                visit(state.then(play.position()));
            }
        }
    }
}
