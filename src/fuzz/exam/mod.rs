//! Puts questions to an engine, and shrinks the first one that it gets wrong.

mod answer;
mod culprit;
mod failure;

use std::panic::{self, AssertUnwindSafe};

use proptest::strategy::{Strategy, ValueTree};

pub use answer::Answer;
pub use failure::Failure;

use super::coverage::Reached;
use super::shrink::Shrinker;
use super::{Coverage, Question, Scope, Variant, questions, strategy};
use answer::Difference;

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
    pub(crate) const USUAL_QUESTIONS: u64 = 3000;

    /// 3,000 questions from seed 0.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, seed: 0, questions: Self::USUAL_QUESTIONS }
    }
}

/// Fuzzes the engine `answer`, and says which rules that put to the test.
///
/// # Errors
///
/// At the first answer that is wrong or cannot be read, or if `answer` panics.
pub fn engine(
    options: Options,
    mut answer: impl FnMut(&Question) -> Answer,
) -> Result<Coverage, Failure> {
    let ask = |question: &Question| {
        let answer = panic::catch_unwind(AssertUnwindSafe(|| answer(question)));
        answer.map_err(|_| "the engine panicked".to_owned())
    };
    let mut exam = Exam::new([options.variant], ask);
    let mut questions = (0..options.questions).zip(drawn_questions(options.variant, options.seed));
    questions.try_for_each(|(_, question)| exam.put(question))?;
    Ok(exam.coverage)
}

/// The endless series of questions of a seed.
pub(crate) fn drawn_questions(variant: Variant, seed: u64) -> impl Iterator<Item = Question> {
    let (strategy, mut runner) = (questions(variant), strategy::runner(seed, 0));
    std::iter::from_fn(move || Some(strategy.new_tree(&mut runner).ok()?.current()))
}

/// An engine under test. `Ask` gets its answer, or says in printable words why there is none.
pub(crate) struct Exam<Ask> {
    ask: Ask,
    pub(crate) coverage: Coverage,
    /// How many questions have been put, not counting those of shrinking.
    pub(crate) asked: u64,
    pub(crate) has_given_outcomes: bool,
}

impl<Ask: FnMut(&Question) -> Result<Answer, String>> Exam<Ask> {
    pub(crate) fn new(variants: impl IntoIterator<Item = Variant>, ask: Ask) -> Self {
        let coverage = Coverage::of_questions(variants.into_iter().map(Scope::Only));
        Self { ask, coverage, asked: 0, has_given_outcomes: false }
    }

    pub(crate) fn put(&mut self, question: Question) -> Result<(), Failure> {
        self.asked += 1;
        let difference = self.mark(&question)?;
        if !difference.is_empty() {
            return Err(self.shrunk(question, difference)?);
        }
        self.coverage.note_refusals(&question);
        self.has_given_outcomes |= !difference.right_outcomes.is_empty();
        self.coverage.note(difference.right_outcomes.into_iter().map(Reached::Ending));
        Ok(())
    }

    fn mark(&mut self, question: &Question) -> Result<Difference, Failure> {
        let difference = (self.ask)(question).and_then(|answer| answer.compare(question));
        difference.map_err(|reason| Failure::without_answer(*question, self.asked, reason))
    }

    /// The error is that of an engine which stops answering meanwhile.
    fn shrunk(&mut self, question: Question, difference: Difference) -> Result<Failure, Failure> {
        let (mut tree, mut smallest) = (Shrinker::new(question), (question, difference));
        let mut goes_on = tree.simplify();
        while goes_on {
            let difference = self.mark(&tree.current())?;
            goes_on = if difference.is_empty() {
                tree.complicate()
            } else {
                smallest = (tree.current(), difference);
                tree.simplify()
            };
        }
        Ok(Failure::of_answer(smallest.0, self.asked, &smallest.1))
    }
}
