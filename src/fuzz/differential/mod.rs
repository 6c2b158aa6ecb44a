//! Compares an engine's answers with ours, and shrinks the first question on which they differ.

mod answer;
mod failure;
mod missed;

pub use answer::Answer;
pub use failure::Failure;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use proptest::strategy::{Strategy, ValueTree};

use super::coverage::{Coverage, Reached};
use super::question::{Question, Variant};
use super::strategy::{Shrinker, questions, runner};
use crate::rules::Outcome;
use crate::text::printable;
use answer::Difference;
use failure::Discovery;

/// What [`engine`] asks.
///
/// ```
/// use lympold::anglicorum::Reading;
/// use lympold::fuzz::{Options, Variant};
///
/// let mut options = Options::new(Variant::Anglicorum(Reading::default()));
/// options.questions = 100_000;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rules that the engine is held to.
    pub variant: Variant,
    /// The same seed gives the same questions, within one release.
    pub seed: u64,
    /// How many questions an engine must get right. Shrinking asks more.
    pub questions: u64,
}

impl Options {
    pub(super) const USUAL_QUESTIONS: u64 = 3000;

    /// 3,000 questions from seed 0.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, seed: 0, questions: Self::USUAL_QUESTIONS }
    }
}

/// Fuzzes the engine `answer`, and says which rules that put to the test.
///
/// # Errors
///
/// At the first answer that is wrong or cannot be read, or if `answer` panics. A panic is shrunk
/// too, so `answer` is called again after it.
pub fn engine(
    options: Options,
    mut answer: impl FnMut(&Question) -> Answer,
) -> Result<Coverage, Failure> {
    let ask = |question: &Question| {
        let answer = panic::catch_unwind(AssertUnwindSafe(|| answer(question)));
        answer.map_err(|panic| NoAnswer { reason: panicked(&*panic), can_go_on: true })
    };
    let mut run = Differential::new([options.variant], ask);
    let mut questions = (0..options.questions).zip(drawn_questions(options.variant, options.seed));
    questions.try_for_each(|(_, question)| run.put(question))?;
    Ok(run.coverage)
}

fn panicked(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    match formatted.or_else(|| payload.downcast_ref::<&str>().copied()) {
        Some(message) => format!("the engine panicked: {}", printable(message)),
        None => "the engine panicked".to_owned(),
    }
}

/// The endless series of questions of a seed.
pub(super) fn drawn_questions(variant: Variant, seed: u64) -> impl Iterator<Item = Question> {
    let (strategy, mut runner) = (questions(variant), runner(seed, 0));
    std::iter::from_fn(move || Some(strategy.new_tree(&mut runner).ok()?.current()))
}

/// Why an engine gave no answer.
pub struct NoAnswer {
    /// The reason in words that are safe to print.
    pub reason: String,
    /// Whether it may be asked more, as it may after a crash.
    pub can_go_on: bool,
}

enum Mistake {
    WrongAnswer(Difference),
    /// The engine crashed, or gave an answer that cannot be read.
    Crash(String),
    /// Nothing more can be asked.
    Fatal(String),
}

/// An engine under test, whose answers `Ask` gets.
pub(super) struct Differential<Ask> {
    ask: Ask,
    pub(super) coverage: Coverage,
    /// How many questions have been put, not counting those of shrinking.
    pub(super) asked: u64,
    /// Whether any answer has had outcomes.
    pub(super) gave_outcomes: bool,
}

impl<Ask: FnMut(&Question) -> Result<Answer, NoAnswer>> Differential<Ask> {
    pub(super) fn new(variants: impl IntoIterator<Item = Variant>, ask: Ask) -> Self {
        Self { ask, coverage: Coverage::new(variants, |_| &[]), asked: 0, gave_outcomes: false }
    }

    /// Asks one question, and shrinks it if the answer is wrong.
    pub(super) fn put(&mut self, first: Question) -> Result<(), Failure> {
        self.asked += 1;
        let (question, mistake) = match self.compare(&first) {
            Ok(outcomes) => {
                self.coverage.note_faults(&first);
                self.coverage.note(outcomes.into_iter().map(Reached::Ending));
                return Ok(());
            }
            Err(Mistake::Crash(reason)) => match self.compare(&first) {
                Err(again @ Mistake::Crash(_)) => self.shrunk(first, again),
                _ => {
                    let note = "note: asked again, it did not fail so; the cause may lie in earlier questions";
                    (first, Mistake::Crash(format!("{reason}\n  {note}")))
                }
            },
            Err(mistake) => self.shrunk(first, mistake),
        };
        let discovery = Discovery { asked: self.asked, is_shrunk: question != first };
        Err(match mistake {
            Mistake::WrongAnswer(difference) => {
                Failure::of_answer(question, discovery, &difference)
            }
            Mistake::Crash(reason) | Mistake::Fatal(reason) => {
                Failure::without_answer(question, discovery, reason)
            }
        })
    }

    /// Asks a question, and returns the outcomes that came with a right answer.
    fn compare(&mut self, question: &Question) -> Result<Vec<Outcome>, Mistake> {
        let answer = (self.ask)(question).map_err(|NoAnswer { reason, can_go_on }| {
            if can_go_on { Mistake::Crash(reason) } else { Mistake::Fatal(reason) }
        })?;
        self.gave_outcomes |= answer.outcomes.is_some();
        match answer.compare(question).map_err(Mistake::Crash)? {
            difference if difference.is_empty() => Ok(difference.right_outcomes),
            difference => Err(Mistake::WrongAnswer(difference)),
        }
    }

    /// A graver mistake that is met on the way takes the place of a lesser one, never the reverse.
    fn shrunk(&mut self, question: Question, mistake: Mistake) -> (Question, Mistake) {
        let (mut tree, mut smallest) = (Shrinker::new(question), (question, mistake));
        let mut goes_on = tree.simplify();
        while goes_on && !matches!(smallest.1, Mistake::Fatal(_)) {
            let judged = match self.compare(&tree.current()) {
                // It counts only if it recurs, or earlier questions may be its cause.
                Err(Mistake::Crash(_)) => self.compare(&tree.current()),
                judged => judged,
            };
            goes_on = match (judged, &smallest.1) {
                (Ok(_), _) | (Err(Mistake::WrongAnswer(_)), Mistake::Crash(_)) => tree.complicate(),
                (Err(mistake), _) => {
                    smallest = (tree.current(), mistake);
                    tree.simplify()
                }
            };
        }
        smallest
    }
}
