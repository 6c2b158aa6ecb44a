//! The rules and the questions that a record holds.

use super::question::Question;
use super::variant::Variant;
use crate::replay::{Action, Replay};
use crate::resolve::Setup;
use crate::rules::Position;
use crate::rules::anglicorum::Roll;

impl Variant {
    pub(crate) const fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Anglicorum(setup) => Self::Anglicorum(setup.reading),
            Setup::Solitaire(setup) => Self::Solitaire(setup.board, setup.goal),
        }
    }
}

impl Question {
    /// The question before each turn or jump of a main line, up to and with the first illegal one.
    /// A record with no turns asks about its position, with every roll.
    #[doc(hidden)]
    pub fn all_in(replay: &Replay) -> Vec<Self> {
        let (frames, turns) = (replay.frames(), &replay.draft.tree.line.turns);
        let mut questions = Vec::new();
        for (index, frame) in frames.iter().enumerate().take(turns.len().max(1)) {
            match (frame.setup, frame.position(), frame.next_side) {
                (Setup::Anglicorum(setup), Position::Anglicorum(position), Some(side)) => {
                    let reading = setup.reading;
                    let rolls: Vec<_> = match turns.get(index) {
                        Some(turn) => Vec::from_iter(Roll::called(turn.roll.pips(), reading.dice)),
                        None => Roll::all(reading.dice).collect(),
                    };
                    let ask = |roll| Self::Anglicorum { position, side, roll, reading };
                    questions.extend(rolls.into_iter().map(ask));
                }
                (Setup::Solitaire(setup), Position::Solitaire(mut position), _) => {
                    questions.push(Self::Solitaire { position, goal: setup.goal });
                    let next = frames.get(index + 1).and_then(|next| next.played.as_ref());
                    if let Some(Action::Solitaire(jumps)) = next.map(|turn| &turn.action) {
                        for &jump in &jumps[..jumps.len().saturating_sub(1)] {
                            position = position.after(jump).unwrap_or(position);
                            questions.push(Self::Solitaire { position, goal: setup.goal });
                        }
                    }
                }
                _ => {}
            }
        }
        questions.retain(Self::is_unfinished);
        questions
    }
}
