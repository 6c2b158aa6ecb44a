//! The random choices that make one case, and random play from a question onwards.
//!
//! `proptest` supplies only the seed, because the traits of its own generator change from one minor
//! release to the next.

use std::ops::RangeInclusive;

use super::question::Question;
use crate::notation::{DISPUTED_RULES, Word};
use crate::replay::Action;
use crate::resolve::TagName;
use crate::rules::anglicorum::{Dice, Die, Reading, Roll};
use crate::{Error, Record, RecordBuilder};

pub(super) use fastrand::Rng;

/// The choices that a case is made of.
pub(super) trait Choices {
    /// A number below `count`, or 0 if there is none.
    fn below(&mut self, count: usize) -> usize;

    fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of a fixed list, in which a repeated item is the more likely.
    fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// Unlike [`Rng::choice`], it need not know the number of items beforehand.
    fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Triplets come more often than from fair dice. Under `two-and-six` the 6 is the third die.
    fn roll(&mut self, dice: Dice) -> Roll {
        let mut thrown = [(); 3].map(|()| self.pick(Die::ALL));
        if dice == Dice::TwoAndSix {
            thrown[2] = Die::SIX;
        }
        Roll::from(if self.percent(5) { [thrown[2]; 3] } else { thrown })
    }

    /// The default value more often than the others, since most records use it.
    fn word<T: Word + Default>(&mut self) -> T {
        self.choose(T::all().chain([T::default()])).unwrap_or_default()
    }

    /// Each rule has its default more often than any other choice.
    fn reading(&mut self) -> Reading {
        DISPUTED_RULES.iter().fold(Reading::default(), |reading, rule| {
            let choice = rule.choices.get(self.below(rule.choices.len() + 1));
            reading.with(choice.unwrap_or(rule.default_choice()))
        })
    }
}

impl Choices for Rng {
    fn below(&mut self, count: usize) -> usize {
        self.usize(..count.max(1))
    }
}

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
pub(super) fn record_of(start: &Question, turns: &[Turn]) -> Result<Record, Error> {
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
