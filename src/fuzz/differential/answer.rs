//! An engine's answer, and how it differs from the right one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use crate::fuzz::question::{Question, Variant};
use crate::fuzz::reference::Arrangement;
use crate::resolve::StatedResult;
use crate::rules::Outcome;
use crate::text::quoted;

/// The positions that one turn can lead to, in any order. A side that must pass answers with the
/// position unchanged.
///
/// They are given as text in the notation, so that an engine needs none of this crate's types, and
/// can give a position that is impossible.
///
/// ```
/// use lympold::fuzz::Answer;
///
/// let answer = Answer::new(["b4", "e4"]).with_outcomes(["solved", "solved"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Answer {
    pub(in crate::fuzz) positions: Vec<String>,
    pub(in crate::fuzz) outcomes: Option<Vec<String>>,
}

/// An answer that has been read: each of its positions, with the outcome there if it gave one.
pub(super) struct Ends(Vec<(Arrangement, Option<Outcome>)>);

impl Ends {
    /// Compares them with the right answer to `question`.
    pub(super) fn compare(&self, question: &Question) -> Difference {
        let results = question.results().into_iter();
        let right: BTreeMap<Arrangement, _> =
            results.map(|(end, outcome)| (end.into(), outcome)).collect();
        let mut difference =
            Difference { missed: right.keys().copied().collect(), ..Difference::default() };
        for &(given, said) in &self.0 {
            difference.missed.remove(&given);
            match (right.get(&given), said) {
                (None, _) => {
                    difference.extra.insert(given, said);
                }
                (Some(&right), Some(said)) if said != right => {
                    difference.misjudged.insert(given, Misjudged { said, right });
                }
                (Some(_), _) => difference.right_outcomes.extend(said),
            }
        }
        difference
    }
}

/// How an answer differs from the right one.
#[derive(Clone, Debug, Default)]
pub(super) struct Difference {
    /// The positions that no play leads to, each with the outcome that the engine gave it, if any.
    pub(super) extra: BTreeMap<Arrangement, Option<Outcome>>,
    pub(super) missed: BTreeSet<Arrangement>,
    pub(super) misjudged: BTreeMap<Arrangement, Misjudged>,
    /// The outcomes that were given, and are right.
    pub(super) right_outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Misjudged {
    pub(super) said: Outcome,
    pub(super) right: Outcome,
}

impl Difference {
    pub(super) fn is_empty(&self) -> bool {
        self.extra.is_empty() && self.missed.is_empty() && self.misjudged.is_empty()
    }
}

impl Answer {
    /// An answer with these positions, such as `red 1(14) 18; white 24(15)` or `b4 d2`.
    pub fn new(positions: impl IntoIterator<Item = impl Display>) -> Self {
        Self { positions: texts(positions), outcomes: None }
    }

    /// Adds how the game stands in each position, such as `unfinished` or `red by lurching`, so
    /// that endings are checked too.
    pub fn with_outcomes(self, outcomes: impl IntoIterator<Item = impl Display>) -> Self {
        Self { outcomes: Some(texts(outcomes)), ..self }
    }

    /// Reads its text. The error says why that cannot be done.
    pub(super) fn read(&self, variant: Variant) -> Result<Ends, String> {
        let outcomes = self.read_outcomes()?;
        let read = |(index, text): (usize, &String)| {
            let given = Arrangement::parse(text, variant).map_err(|reason| {
                format!("the engine answered {}, which is not a position: {reason}", quoted(text))
            })?;
            Ok((given, outcomes.get(index).copied()))
        };
        self.positions.iter().enumerate().map(read).collect::<Result<_, _>>().map(Ends)
    }

    fn read_outcomes(&self) -> Result<Vec<Outcome>, String> {
        let Some(outcomes) = &self.outcomes else { return Ok(Vec::new()) };
        if outcomes.len() != self.positions.len() {
            return Err(format!(
                "the engine must give one outcome for each position, but gave {} for {}",
                outcomes.len(),
                self.positions.len()
            ));
        }
        let read = |text: &String| match StatedResult::parse(text) {
            Some(StatedResult::Outcome(outcome)) => Ok(outcome),
            _ => Err(format!(
                "the engine answered {}, which is not an outcome such as `unfinished`, \
                 `red by bear-off`, `draw`, `solved` or `stuck`",
                quoted(text)
            )),
        };
        outcomes.iter().map(read).collect()
    }
}

fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
