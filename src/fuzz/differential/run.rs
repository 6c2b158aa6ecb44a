//! Puts questions to an engine, and shrinks the first one that it gets wrong.

use proptest::strategy::{Strategy, ValueTree};

use super::answer::{Answer, Difference};
use super::failure::Failure;
use crate::fuzz::coverage::{Coverage, Reached};
use crate::fuzz::question::Question;
use crate::fuzz::shrink::Shrinker;
use crate::fuzz::strategy::{questions, runner};
use crate::fuzz::variant::Variant;
use crate::rules::Outcome;

/// The endless series of questions of a seed.
pub fn drawn_questions(variant: Variant, seed: u64) -> impl Iterator<Item = Question> {
    let (strategy, mut runner) = (questions(variant), runner(seed, 0));
    std::iter::from_fn(move || Some(strategy.new_tree(&mut runner).ok()?.current()))
}

/// Why an engine gave no answer.
pub struct NoAnswer {
    /// Printable words.
    pub reason: String,
    /// Whether it may be asked more, as it may after a crash.
    pub can_go_on: bool,
}

enum Mistake {
    WrongAnswer(Difference),
    /// That includes an answer that cannot be read.
    Crash(String),
    /// Nothing more can be asked.
    Fatal(String),
}

/// An engine under test, whose answers `Ask` gets.
#[doc(hidden)]
pub struct Differential<Ask> {
    ask: Ask,
    pub coverage: Coverage,
    /// How many questions have been put, not counting those of shrinking.
    pub asked: u64,
}

impl<Ask: FnMut(&Question) -> Result<Answer, NoAnswer>> Differential<Ask> {
    #[doc(hidden)]
    pub fn new(variants: impl IntoIterator<Item = Variant>, ask: Ask) -> Self {
        Self { ask, coverage: Coverage::new(variants, |_| &[]), asked: 0 }
    }

    #[doc(hidden)]
    pub fn put(&mut self, question: Question) -> Result<(), Failure> {
        self.asked += 1;
        let (question, mistake) = match self.judge(&question) {
            Ok(outcomes) => {
                self.coverage.note_faults(&question);
                self.coverage.note(outcomes.into_iter().map(Reached::Ending));
                return Ok(());
            }
            Err(Mistake::Crash(reason)) => match self.judge(&question) {
                Err(again @ Mistake::Crash(_)) => self.shrunk(question, again),
                _ => {
                    let note = "note: asked again, it did not fail so; the cause may lie in earlier questions";
                    (question, Mistake::Crash(format!("{reason}\n  {note}")))
                }
            },
            Err(mistake) => self.shrunk(question, mistake),
        };
        Err(match mistake {
            Mistake::WrongAnswer(difference) => {
                Failure::of_answer(question, self.asked, &difference)
            }
            Mistake::Crash(reason) | Mistake::Fatal(reason) => {
                Failure::without_answer(question, self.asked, reason)
            }
        })
    }

    /// The outcomes that came with a right answer.
    fn judge(&mut self, question: &Question) -> Result<Vec<Outcome>, Mistake> {
        let answer = (self.ask)(question).map_err(|NoAnswer { reason, can_go_on }| {
            if can_go_on { Mistake::Crash(reason) } else { Mistake::Fatal(reason) }
        })?;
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
            let judged = match self.judge(&tree.current()) {
                // It counts only if it recurs, or earlier questions may be its cause.
                Err(Mistake::Crash(_)) => self.judge(&tree.current()),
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
