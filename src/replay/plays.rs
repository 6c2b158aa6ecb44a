//! The plays that are open in a record's position, as that record would write them.

use super::Frame;
use crate::notation::Steps;
use crate::resolve::Setup;
use crate::rules::Position;
use crate::rules::anglicorum::Roll;

impl Frame {
    /// One play for each position that can result; in solitaire, each single jump.
    /// Ludus Anglicorum has none without a roll, or once it has ended.
    pub(crate) fn plays(&self, roll: Option<Roll>) -> Vec<(String, Position)> {
        let text = |stops: Vec<_>| Steps { game: self.setup.game(), stops: &stops }.to_string();
        match (self.setup, self.position, self.to_play().zip(roll)) {
            (Setup::Anglicorum(setup), Position::Anglicorum(position), Some((side, roll))) => {
                let plays = position.plays(side, roll, setup.reading).into_iter();
                let name = |place| setup.points.name(place, side);
                plays
                    .map(|play| (text(play.stops(name)), Position::Anglicorum(play.position())))
                    .collect()
            }
            (Setup::Solitaire(setup), Position::Solitaire(position), _) => {
                let jumps = position.successors();
                jumps
                    .map(|(jump, after)| (text(setup.stops(&[jump])), Position::Solitaire(after)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}
