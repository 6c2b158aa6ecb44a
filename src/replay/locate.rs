//! Finds the position that an address names.

use super::address::Address;
use super::frames::{Frame, PlayedLine, Replay};
use super::state::GameState;
use crate::diagnostic::Branch;

impl Replay {
    /// The position after the turn at `address`, if that turn could be played.
    pub fn frame(&self, address: &Address) -> Option<&Frame> {
        self.line_at(&address.path)?.frame(address.turn?)
    }

    /// The game at `address`: after its turn, or at a fault, where its line of play stops.
    pub fn state(&self, address: &Address) -> Option<GameState> {
        self.frame_on_show(address).map(Frame::state)
    }

    pub(crate) fn frame_on_show(&self, address: &Address) -> Option<&Frame> {
        match address.turn.is_none() || self.stops_at(address) {
            true => self.line_at(&address.path)?.frames.last(),
            false => self.frame(address),
        }
    }

    /// Whether `address` is the first turn of its line that is written and could not be played.
    pub(crate) fn stops_at(&self, address: &Address) -> bool {
        let line = self.line_at(&address.path).filter(|line| line.unplayed.is_some());
        let last = line.and_then(|line| line.frames.last());
        last.is_some_and(|last| address.turn == Some(last.number + 1))
    }

    fn line_at(&self, path: &[Branch]) -> Option<&PlayedLine> {
        path.iter().try_fold(&self.line, |line, fork| {
            line.frame(fork.turn.checked_sub(1)?)?.variations.get(fork.index.checked_sub(1)?)
        })
    }
}

impl PlayedLine {
    fn frame(&self, turn: usize) -> Option<&Frame> {
        self.frames.get(turn.checked_sub(self.frames.first()?.number)?)
    }
}
