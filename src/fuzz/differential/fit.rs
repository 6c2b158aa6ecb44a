//! The readings that an engine may be playing in place of the one that it was asked to.

use super::answer::Ends;
use crate::fuzz::question::Question;
use crate::rules::anglicorum::Reading;

/// The readings that no answer has ruled out, the nearest to the one asked for first.
///
/// Answers are weighed as they come, so none has to be kept. Most readings are out after a few dozen.
#[derive(Default)]
pub(super) struct Candidates(Vec<Reading>);

impl Candidates {
    /// Every other reading with the same dice. A question brings its roll, so no answer tells of those.
    pub(super) fn around(asked: Reading) -> Self {
        let others = Reading::all().filter(|&other| other != asked && other.dice == asked.dice);
        let mut readings: Vec<_> = others.collect();
        let departures = |other: &Reading| other.choices().filter(|own| !asked.has(own)).count();
        readings.sort_by_cached_key(|other| (departures(other), other.tags().count()));
        Self(readings)
    }

    pub(super) fn nearest(&self) -> Option<Reading> {
        self.0.first().copied()
    }

    /// Drops the readings under which `answer`, or the lack of one, is wrong. Where a reading makes
    /// the position finished or impossible, an engine that plays it may do as it likes.
    pub(super) fn weigh(&mut self, question: &Question, answer: Option<&Ends>) {
        if let Question::Anglicorum { .. } = question {
            self.0.retain(|&reading| {
                let question = question.under(reading);
                !question.is_fair() || answer.is_some_and(|ends| ends.compare(&question).is_empty())
            });
        }
    }
}
