//! Random play from a question onwards.

use super::question::Question;
use super::random::{Choices, Rng};
use crate::notation::Word;
use crate::replay::Action;
use crate::resolve::TagName;
use crate::{Error, Record, RecordBuilder};

/// The turns of a random game, up to its end. In solitaire each is one jump.
pub(super) struct Playout<'a> {
    /// Where the turns so far have led.
    pub(super) next: Question,
    rng: &'a mut Rng,
}

pub(super) struct Turn {
    pub(super) question: Question,
    pub(super) action: Action,
}

impl<'a> Playout<'a> {
    pub(super) const fn new(start: Question, rng: &'a mut Rng) -> Self {
        Self { next: start, rng }
    }
}

impl Iterator for Playout<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let (question, rng) = (Some(self.next).filter(Question::is_unfinished)?, &mut *self.rng);
        let action = match &mut self.next {
            Question::Anglicorum { position, side, roll, reading } => {
                let play = position.pick_play(*side, *roll, *reading, &mut |n| rng.below(n));
                *position = play.position();
                let action = Action::Anglicorum { side: *side, roll: *roll, play };
                (*side, *roll) = (side.opponent(), rng.roll(reading.dice));
                action
            }
            Question::Solitaire { position, .. } => {
                let (jump, end) = rng.choose(position.successors())?;
                *position = end;
                Action::Solitaire(vec![jump])
            }
        };
        Some(Turn { question, action })
    }
}

/// The record of `turns`, which follow each other from `start`.
pub(super) fn record(start: &Question, turns: &[Turn]) -> Result<Record, Error> {
    let variant = start.variant();
    let mut builder = RecordBuilder::new(variant.game()).start(start.position());
    for (name, value) in variant.tags() {
        builder = builder.tag(name, &value);
    }
    if let Question::Anglicorum { side, .. } = start {
        builder = builder.tag(TagName::First.word(), side.word());
    }
    let add = |builder: RecordBuilder, turn: &Turn| match &turn.action {
        Action::Anglicorum { roll, play, .. } => builder.play(*roll, play),
        Action::Solitaire(jumps) => jumps.iter().copied().fold(builder, RecordBuilder::jump),
        Action::Misplay { .. } => builder, // Only legal turns are played here.
    };
    turns.iter().fold(builder, add).build()
}
