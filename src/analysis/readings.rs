//! Under which readings of Ludus Anglicorum a record is legal.

use std::fmt;

use crate::diagnostic::{Code, listed};
use crate::notation::tree::Tree;
use crate::notation::{Source, Word};
use crate::replay::Checker;
use crate::resolve::{Defaults, TagName};
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding};

/// Each disputed rule with its two values. `Dice "chosen"` is checked as `three`, so it is no third.
fn choices() -> [(TagName, [&'static str; 2]); RULES] {
    [
        (TagName::Dice, [Dice::Three, Dice::TwoAndSix].map(Word::word)),
        (TagName::DiceUse, [DiceUse::Playable, DiceUse::Most].map(Word::word)),
        (TagName::BearOff, [BearOff::Farthest, BearOff::Free].map(Word::word)),
        (TagName::Entry, [Entry::Vacant, Entry::Own].map(Word::word)),
        (TagName::Lympolding, [Lympolding::Figure, Lympolding::Off].map(Word::word)),
    ]
}

const RULES: usize = 5;
const READINGS: u8 = 1 << RULES;

/// The readings that agree on some rules, whatever they say of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    /// A bit for each rule that matters, and for each of those that has its second value.
    rules: u8,
    values: u8,
}

impl Condition {
    fn readings(self) -> impl Iterator<Item = u8> {
        (0..READINGS).filter(move |reading| reading & self.rules == self.values)
    }

    /// The tags that it asks for.
    pub(crate) fn tags(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let matters =
            choices().into_iter().enumerate().filter(move |(rule, _)| self.rules >> rule & 1 == 1);
        matters.map(move |(rule, (tag, values))| {
            (tag.word(), values[usize::from(self.values >> rule & 1)])
        })
    }
}

/// A record's first error under one reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(crate) turn: Option<usize>,
    pub(crate) in_variation: bool,
    pub(crate) code: Code,
}

/// How a record fares under every reading. It displays as a short answer.
#[derive(Clone, Debug)]
pub(crate) struct Readings(Vec<Option<Failure>>);

impl Readings {
    pub(crate) fn of(tree: &Tree) -> Self {
        let (mut tree, mut checker) = (tree.clone(), Checker::default());
        let failure = |values| {
            Condition { rules: READINGS - 1, values }
                .tags()
                .for_each(|(name, value)| tree.set_tag(name, value));
            let report = checker.check(&Source::new(&tree.to_string()), Defaults::NONE);
            let error = report.first_error()?;
            Some(Failure {
                turn: error.turn(),
                in_variation: error.is_in_variation(),
                code: error.code(),
            })
        };
        Self((0..READINGS).map(failure).collect())
    }

    /// Every reading, with the record's first error under it.
    pub(crate) fn each(&self) -> impl Iterator<Item = (Condition, Option<Failure>)> {
        (0..)
            .zip(&self.0)
            .map(|(values, &failure)| (Condition { rules: READINGS - 1, values }, failure))
    }

    /// The record is legal under just the readings that meet one of these.
    pub(crate) fn legal(&self) -> Vec<Condition> {
        self.cover(None, &[])
    }

    /// A few wide conditions that take in every reading with the result `wanted`, and no other
    /// but those whose failure has been `told` already.
    fn cover(&self, wanted: Option<Failure>, told: &[Failure]) -> Vec<Condition> {
        let result = |reading: u8| self.0[usize::from(reading)];
        let may_take = |reading| {
            result(reading) == wanted
                || result(reading).is_some_and(|failure| told.contains(&failure))
        };
        let mut conditions = Vec::<Condition>::new();
        for reading in (0..READINGS).filter(|&reading| result(reading) == wanted) {
            if !conditions
                .iter()
                .any(|condition| condition.readings().any(|taken| taken == reading))
            {
                let around =
                    (0..READINGS).map(|rules| Condition { rules, values: reading & rules });
                let fitting = around.filter(|condition| condition.readings().all(may_take));
                conditions.extend(fitting.min_by_key(|condition| condition.rules.count_ones()));
            }
        }
        conditions
    }
}

impl fmt::Display for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut failures: Vec<_> = self.0.iter().flatten().copied().collect();
        failures.sort_by_key(|failure| {
            (failure.turn.unwrap_or(usize::MAX), failure.in_variation, failure.code.name())
        });
        failures.dedup();
        let legal = self.legal();
        match (&*legal, &*failures) {
            (_, []) => return f.write_str("legal under every reading"),
            ([], [only]) => return write!(f, "legal under no reading: {only}"),
            ([], _) => f.write_str("legal under no reading")?,
            _ => write!(f, "legal only with {}", in_words(&legal))?,
        }
        let separator = if failures.len() == 1 { "; " } else { ";\n  " };
        for (index, &failure) in failures.iter().enumerate() {
            if index + 1 == failures.len() {
                write!(f, "{separator}otherwise {failure}")?;
            } else {
                let otherwise = if index > 0 { "else " } else { "" };
                write!(
                    f,
                    "{separator}{otherwise}with {}, {failure}",
                    in_words(&self.cover(Some(failure), &failures[..index]))
                )?;
            }
        }
        Ok(())
    }
}

fn in_words(conditions: &[Condition]) -> String {
    let tags = |condition: &Condition| {
        listed(condition.tags().map(|(name, value)| format!("{name} {value}")), "and")
    };
    conditions.iter().map(tags).collect::<Vec<_>>().join(", or with ")
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variation = if self.in_variation { " of a variation" } else { "" };
        match self.turn {
            Some(turn) => write!(f, "turn {turn}{variation} breaks {}", self.code),
            None => write!(f, "the record gets {}", self.code),
        }
    }
}
