//! Checks a record under every reading, and sums up.

use super::first_error::FirstError;
use super::set::{READINGS, ReadingSet, number};
use crate::message::{Language, Localize, Message};
use crate::readings::messages::{NotAnglicorum, ReadingsSummary, TagChoices};
use crate::rules::anglicorum::Reading;
use crate::{Error, Game, Record, Verdict};

/// How a record fares under every reading, whatever its own tags say. Its words are a short answer.
///
/// ```
/// use lympold::readings::Readings;
///
/// let readings = Readings::of(&"321: 1/7".parse()?)?;
/// assert_eq!(readings.each().count(), 32);
/// assert_eq!(readings.each().filter(|(_, error)| error.is_none()).count(), 16);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings(Vec<Option<FirstError>>);

impl Readings {
    /// Checks `record` under each reading.
    ///
    /// # Errors
    ///
    /// If it is unreadable, is of solitaire, is a sketch, or would be beyond the size limit in canonical form.
    pub fn of(record: &Record) -> Result<Self, Error> {
        let mut draft = record.draft()?;
        draft.ensure_game()?;
        if draft.tree.game != Game::Anglicorum {
            return Err(Error::new(NotAnglicorum));
        }
        let first_error = |reading| {
            ReadingSet::only(reading)
                .tags()
                .for_each(|(name, value)| draft.tree.set_tag(name, value));
            let report = Record::written(&draft.tree.to_string()).check();
            match report.verdict() {
                Verdict::Unreadable => Err(draft.text().err().unwrap_or_else(|| report.failure())),
                _ => Ok(FirstError::of(&report)),
            }
        };
        (0..READINGS).map(first_error).collect::<Result<_, _>>().map(Self)
    }

    /// The record's first error under `reading`, unless it is legal.
    pub fn under(&self, reading: Reading) -> Option<FirstError> {
        self.0[usize::from(number(reading))]
    }

    /// Every reading, as a set of one, with the record's first error under it.
    pub fn each(&self) -> impl Iterator<Item = (ReadingSet, Option<FirstError>)> {
        (0..READINGS).map(ReadingSet::only).zip(self.0.iter().copied())
    }

    /// The record is legal under just the readings that are in one of these.
    pub fn legal(&self) -> Vec<ReadingSet> {
        self.cover(None, &[])
    }

    fn summary(&self) -> ReadingsSummary {
        let mut errors: Vec<_> = self.0.iter().flatten().copied().collect();
        errors.sort_by_key(|error| {
            let turn = error.turn().unwrap_or(usize::MAX);
            (turn, error.is_in_variation(), error.code().name(), error.verdict() as u8)
        });
        errors.dedup();
        let Some(last) = errors.pop() else { return ReadingsSummary::AlwaysLegal };
        let tags = |sets: Vec<ReadingSet>| -> TagChoices {
            sets.into_iter().map(|set| set.tags().collect()).collect()
        };
        let told = |(index, &error): (usize, &FirstError)| {
            (tags(self.cover(Some(error), &errors[..index])), error.message())
        };
        ReadingsSummary::Restricted {
            legal: tags(self.legal()),
            errors: errors.iter().enumerate().map(told).collect(),
            otherwise: last.message(),
        }
    }

    /// A few wide sets that take in every reading with the result `wanted`, and no other
    /// but those whose error has been `told` already.
    fn cover(&self, wanted: Option<FirstError>, told: &[FirstError]) -> Vec<ReadingSet> {
        let result = |reading: u8| self.0[usize::from(reading)];
        let may_take = |reading| {
            result(reading) == wanted || result(reading).is_some_and(|error| told.contains(&error))
        };
        let mut sets = Vec::<ReadingSet>::new();
        for reading in (0..READINGS).filter(|&reading| result(reading) == wanted) {
            if !sets.iter().any(|set| set.readings().any(|taken| taken == reading)) {
                let around =
                    (0..READINGS).map(|rules| ReadingSet { rules, values: reading & rules });
                let fitting = around.filter(|set| set.readings().all(may_take));
                sets.extend(fitting.min_by_key(|set| set.rules.count_ones()));
            }
        }
        sets
    }
}

impl Localize for Readings {
    fn localize(&self, language: Language) -> String {
        self.summary().words(language)
    }
}
