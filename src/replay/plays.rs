//! The plays that are open in a record's position, as that record would write them.

use rustc_hash::FxHashSet;

use super::Frame;
use crate::notation::{Steps, WrittenRoll};
use crate::resolve::Setup;
use crate::rules::Position;
use crate::rules::anglicorum::{Play, Roll};

impl Frame {
    /// The roll that these dice stand for under the record's reading.
    pub(crate) fn roll(&self, dice: WrittenRoll) -> Option<Roll> {
        let Setup::Anglicorum(setup) = self.setup else { return None };
        Roll::called(dice.pips(), setup.reading.dice)
    }

    /// One play for each position that can result; in solitaire, each single jump.
    /// Ludus Anglicorum has none without a roll, or once it has ended.
    pub(crate) fn plays(&self, roll: Option<Roll>) -> Vec<(String, Position)> {
        self.plays_beginning(roll, "")
    }

    /// Those of the [`plays`](Self::plays) that can be written so as to begin with `start`.
    pub(crate) fn plays_beginning(
        &self,
        roll: Option<Roll>,
        start: &str,
    ) -> Vec<(String, Position)> {
        let text = |stops: Vec<_>| Steps { game: self.setup.game(), stops: &stops }.to_string();
        let mut plays: Vec<_> = match (self.setup, self.position, self.to_play().zip(roll)) {
            (Setup::Anglicorum(setup), Position::Anglicorum(position), Some((side, roll))) => {
                let mut plays = position.plays(side, roll, setup.reading);
                if !start.is_empty() {
                    position
                        .each_play(side, roll, setup.reading, &mut |play| plays.push(play.clone()));
                }
                let written =
                    |play: &Play| text(play.stops(|place| setup.points.name(place, side)));
                plays
                    .iter()
                    .map(|play| (written(play), Position::Anglicorum(play.position())))
                    .collect()
            }
            (Setup::Solitaire(setup), Position::Solitaire(position), _) => {
                let jumps = position.successors();
                jumps
                    .map(|(jump, after)| (text(setup.stops(&[jump])), Position::Solitaire(after)))
                    .collect()
            }
            _ => Vec::new(),
        };
        let mut seen = FxHashSet::default();
        plays.retain(|(play, position)| play.starts_with(start) && seen.insert(*position));
        plays
    }
}
