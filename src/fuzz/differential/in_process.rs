//! Fuzzes an engine that is a closure.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use super::answer::Answer;
use super::failure::Failure;
use super::run::{Differential, NoAnswer, drawn_questions};
use crate::fuzz::coverage::Coverage;
use crate::fuzz::question::Question;
use crate::fuzz::variant::Variant;
use crate::text::printable;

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
    #[doc(hidden)]
    pub const USUAL_QUESTIONS: u64 = 3000;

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
