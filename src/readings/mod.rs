//! Under which readings of Ludus Anglicorum a record is legal.
//!
//! ```
//! use lympold::readings::Readings;
//! use lympold::{Language, Localize, Record};
//!
//! let record: Record = "321: 1/7".parse()?;
//! let readings = Readings::of(&record)?;
//! assert_eq!(
//!     readings.localize(Language::English),
//!     "legal only with Dice three; otherwise turn 1 breaks bad-roll",
//! );
//! # Ok::<(), lympold::Error>(())
//! ```

mod account;
mod set;

use std::cmp::Reverse;

use serde::Serialize;

use crate::message::text::listed;
use crate::message::{English, French, Language, Localize, Phrase, localized, messages};
use crate::notation::{RuleChoice, Word};
use crate::repair::messages::TurnNumber;
use crate::rules::anglicorum::Reading;
use crate::{Code, Error, Game, Record, Report, Verdict};
use set::distinct_readings;

pub use set::ReadingSet;

/// How a record fares under every reading, whatever its own tags say. Its words are a short answer.
///
/// ```
/// use lympold::readings::Readings;
///
/// let readings = Readings::of(&"321: 1/7".parse()?)?;
/// assert_eq!(readings.each().count(), 144);
/// assert_eq!(readings.each().filter(|(_, error)| error.is_none()).count(), 72);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    results: Vec<(ReadingSet, Option<FirstError>)>,
    /// Each different message that an error has under some reading.
    messages: Vec<(FirstError, Phrase)>,
}

impl Readings {
    /// Checks `record` under each reading.
    ///
    /// # Errors
    ///
    /// If it is unreadable, is of solitaire, is a sketch, or would be beyond the size limit in canonical form.
    pub fn of(record: &Record) -> Result<Self, Error> {
        let draft = record.draft()?;
        draft.ensure_game()?;
        let mut tree = draft.tree;
        if tree.game != Game::Anglicorum {
            return Err(Error::new(ReadingsError::NotAnglicorum));
        }
        let mut messages = Vec::new();
        let first_error = |reading| {
            let only = ReadingSet::only(reading);
            only.tags().for_each(|(name, value)| tree.set_tag(name, value));
            let report = Record::written(&tree.to_string()).check();
            match report.verdict() {
                Verdict::Unreadable => {
                    Err(record.canonical().err().unwrap_or_else(|| report.failure()))
                }
                _ => {
                    let found = FirstError::of(&report);
                    messages.extend(found.clone().filter(|found| !messages.contains(found)));
                    Ok((only, found.map(|(error, _)| error)))
                }
            }
        };
        let results = distinct_readings().map(first_error).collect::<Result<_, _>>()?;
        Ok(Self { results, messages })
    }

    /// The record's first error under `reading`, unless it is legal.
    pub fn under(&self, reading: Reading) -> Option<FirstError> {
        let wanted = ReadingSet::only(reading);
        self.each().find(|&(only, _)| only == wanted)?.1
    }

    /// Every reading, as a set of one, with the record's first error under it.
    pub fn each(&self) -> impl Iterator<Item = (ReadingSet, Option<FirstError>)> {
        self.results.iter().copied()
    }

    /// The record is legal under just the readings that are in one of these.
    pub fn legal(&self) -> Vec<ReadingSet> {
        self.cover(None, &[]).into_iter().flat_map(ReadingSet::split).collect()
    }

    /// The object that `lympold readings --json` prints, with the summary in `language`.
    pub fn json(&self, language: Language) -> impl Serialize {
        #[derive(Serialize)]
        struct WithWords {
            summary: String,
            legal: Vec<ReadingSet>,
            readings: Vec<Row>,
        }
        #[derive(Serialize)]
        struct Row {
            tags: ReadingSet,
            verdict: Verdict,
            turn: Option<usize>,
            code: Option<&'static str>,
        }
        let rows = self.each().map(|(tags, error)| Row {
            tags,
            verdict: error.map_or(Verdict::Legal, |error| error.verdict),
            turn: error.and_then(|error| error.turn),
            code: error.map(|error| error.code.name()),
        });
        WithWords {
            summary: self.localize(language),
            legal: self.legal(),
            readings: rows.collect(),
        }
    }

    /// The different errors, the earliest first. Each comes with its readings, among those that no
    /// earlier error has taken.
    fn errors(&self) -> Vec<(Vec<ReadingSet>, FirstError)> {
        let mut errors: Vec<_> = self.each().filter_map(|(_, error)| error).collect();
        errors.sort_by_key(|error| {
            let turn = error.turn.unwrap_or(usize::MAX);
            (turn, error.is_in_variation, error.code.name(), error.verdict as u8)
        });
        errors.dedup();
        let with_readings = |(index, &error): (usize, &FirstError)| {
            (self.cover(Some(error), &errors[..index]), error)
        };
        errors.iter().enumerate().map(with_readings).collect()
    }

    /// A few wide sets that take in every reading with the result `wanted`, and no other
    /// but those whose error has been `told` already.
    fn cover(&self, wanted: Option<FirstError>, told: &[FirstError]) -> Vec<ReadingSet> {
        let may_take = |found: Option<FirstError>| {
            found == wanted || found.is_some_and(|error| told.contains(&error))
        };
        let members = |set: ReadingSet| self.each().filter(move |&(only, _)| set.includes(only));
        let mut sets = Vec::<ReadingSet>::new();
        for (only, _) in self.each().filter(|&(_, found)| found == wanted) {
            if !sets.iter().any(|set| set.includes(only)) {
                let around = only.supersets().into_iter();
                let fitting = around.filter(|&set| members(set).all(|(_, found)| may_take(found)));
                let narrowness = |&set: &ReadingSet| {
                    let listed = set.conditions().flatten().count();
                    (set.conditions().count(), Reverse(members(set).count()), listed)
                };
                sets.extend(fitting.min_by_key(narrowness));
            }
        }
        sets
    }
}

impl English for Readings {
    fn english(&self) -> String {
        let (legal, mut errors) = (self.cover(None, &[]), self.errors());
        let Some((_, last)) = errors.pop() else { return "legal under every reading".into() };
        let tags = |sets: &[ReadingSet]| tags_of(sets, ["or", "and"], ", or with ");
        let mut lines = vec![match (legal.is_empty(), errors.is_empty()) {
            (true, true) => return format!("legal under no reading: {}", last.english()),
            (true, false) => "legal under no reading".into(),
            (false, _) => format!("legal only with {}", tags(&legal)),
        }];
        for (index, (readings, error)) in errors.iter().enumerate() {
            let rest = if index > 0 { "else " } else { "" };
            lines.push(format!("{rest}with {}, {}", tags(readings), error.english()));
        }
        lines.push(format!("otherwise {}", last.english()));
        lines.join(if errors.is_empty() { "; " } else { ";\n  " })
    }
}

impl French for Readings {
    fn french(&self) -> String {
        const NONE: &str = "aucune interprétation ne rend la partie légale";
        let (legal, mut errors) = (self.cover(None, &[]), self.errors());
        let Some((_, last)) = errors.pop() else {
            return "légale selon toutes les interprétations".into();
        };
        let tags = |sets: &[ReadingSet]| tags_of(sets, ["ou", "et"], ", ou avec ");
        let mut lines = vec![match (legal.is_empty(), errors.is_empty()) {
            (true, true) => return format!("{NONE}\u{a0}: {}", last.french()),
            (true, false) => NONE.into(),
            (false, _) => format!("légale seulement avec {}", tags(&legal)),
        }];
        for (index, (readings, error)) in errors.iter().enumerate() {
            let rest = if index > 0 { "sinon, " } else { "" };
            lines.push(format!("{rest}avec {}, {}", tags(readings), error.french()));
        }
        lines.push(format!("dans les autres cas, {}", last.french()));
        lines.join(if errors.is_empty() { "\u{a0}; " } else { "\u{a0};\n  " })
    }
}

/// The tags of each set. One tag may have several values.
fn tags_of(sets: &[ReadingSet], [or, and]: [&str; 2], between_sets: &str) -> String {
    let condition = |choices: Vec<&RuleChoice>| {
        let values: Vec<_> = choices.iter().map(|choice| choice.word()).collect();
        format!("{} {}", choices[0].tag.word(), listed(values, or))
    };
    let tags = |set: &ReadingSet| listed(set.conditions().map(condition), and);
    sets.iter().map(tags).collect::<Vec<_>>().join(between_sets)
}

/// A record's first error under one reading, or if it has none, its first misplay that stood.
///
/// ```
/// use lympold::Code;
/// use lympold::anglicorum::Reading;
/// use lympold::readings::Readings;
///
/// let readings = Readings::of(&"665: 1/19".parse()?)?;
/// let error = readings.under(Reading::default()).expect("the dice make 17");
/// assert_eq!((error.turn, error.code), (Some(1), Code::WrongDistance));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstError {
    /// The number of the turn that it is about.
    pub turn: Option<usize>,
    /// Whether it is in a variation, and not the main line.
    pub is_in_variation: bool,
    /// What kind of error it is.
    pub code: Code,
    /// The verdict that it brings, which is [`Verdict::Irregular`] if the turn is marked `(sic)`.
    pub verdict: Verdict,
}

impl FirstError {
    fn of(report: &Report) -> Option<(Self, Phrase)> {
        let misplay = || report.diagnostics().iter().find(|found| found.is_misplay());
        let error = report.first_error().or_else(misplay)?;
        let first = Self {
            turn: error.turn(),
            is_in_variation: error.is_in_variation(),
            code: error.code(),
            verdict: if error.is_misplay() { Verdict::Irregular } else { error.code().verdict() },
        };
        Some((first, error.0.message.clone()))
    }

    fn turn_number(self) -> Option<TurnNumber> {
        self.turn.map(|number| TurnNumber { number, in_variation: self.is_in_variation })
    }
}

impl English for FirstError {
    fn english(&self) -> String {
        let code = self.code.name();
        match self.turn_number().map(|turn| turn.english()) {
            Some(turn) if self.verdict == Verdict::Irregular => {
                format!("{turn} breaks {code} and stands (sic)")
            }
            Some(turn) => format!("{turn} breaks {code}"),
            None => format!("the record gets {code}"),
        }
    }
}

impl French for FirstError {
    fn french(&self) -> String {
        let code = self.code.name();
        match self.turn_number().map(|turn| turn.french()) {
            Some(turn) if self.verdict == Verdict::Irregular => {
                format!("le {turn} enfreint la règle {code} et est maintenu (sic)")
            }
            Some(turn) => format!("le {turn} enfreint la règle {code}"),
            None => format!("on obtient l'erreur {code}"),
        }
    }
}

localized!(Readings, FirstError);

messages! {
    enum ReadingsError {
        NotAnglicorum =>
            en: "only Ludus Anglicorum has several readings; `lympold check` judges solitaire",
            fr: "seul le Ludus Anglicorum a plusieurs interprétations\u{a0}; `lympold check` juge \
                 le solitaire";
    }
}
