//! Puts what an engine got wrong into words, and into a record of one turn.

use std::fmt;

use super::answer::Difference;
use super::finding::{Finding, finding};
use crate::Record;
use crate::fuzz::question::Question;
use crate::message::en::plural;

/// The smallest question found that an engine gets wrong, or one that it gave no usable answer to.
///
/// It displays as an explanation for a person, followed by the record.
///
/// ```
/// use lympold::fuzz::{self, Answer, Options, Variant};
/// use lympold::solitaire::{Board, Goal};
///
/// let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
/// let failure = fuzz::engine(options, |_| Answer::new([""; 0])).expect_err("it never jumps");
/// assert!(failure.is_wrong_answer());
/// assert!(failure.explanation().starts_with("the engine misses"));
/// assert_eq!(failure.found_after(), 1);
/// ```
#[derive(Clone)]
pub struct Failure(Box<Details>);

#[derive(Clone)]
struct Details {
    question: Question,
    asked: u64,
    explanation: String,
    record: Record,
    is_wrong_answer: bool,
}

impl Failure {
    pub(super) fn without_answer(question: Question, asked: u64, reason: String) -> Self {
        let turn =
            question.plays().first().map(|(play, _)| question.turn(play)).unwrap_or_default();
        let record = Record::written(&format!(
            "{}\n{turn} {{the engine gives no usable answer here}}\n",
            question.head()
        ));
        Self(Box::new(Details {
            question,
            asked,
            explanation: reason,
            record,
            is_wrong_answer: false,
        }))
    }

    pub(super) fn of_answer(question: Question, asked: u64, difference: &Difference) -> Self {
        let Some(Finding { play, headline, mut facts, result }) = finding(&question, difference)
        else {
            return Self::without_answer(
                question,
                asked,
                "the game is over, so no turn follows".into(),
            );
        };
        let Difference { extra, missed, misjudged, .. } = difference;
        if extra.len() + missed.len() + misjudged.len() > 1 {
            let outcomes = plural(misjudged.len(), "wrong outcome");
            let positions = plural(missed.len(), "position");
            facts
                .push(("in all", format!("{positions} missed, {} extra, {outcomes}", extra.len())));
        }
        let facts: String = facts.iter().map(|(name, fact)| labelled(name, fact)).collect();
        let result = result.map(|outcome| format!("[Result \"{outcome}\"]\n")).unwrap_or_default();
        let text =
            format!("{}{result}\n{} {{{headline}}}\n", question.head(), question.turn(&play));
        let (explanation, record) = (headline + &facts, Record::written(&text));
        Self(Box::new(Details { question, asked, explanation, record, is_wrong_answer: true }))
    }

    /// The question.
    pub fn question(&self) -> &Question {
        &self.0.question
    }

    /// How many questions it took to find, not counting those of shrinking.
    pub fn found_after(&self) -> u64 {
        self.0.asked
    }

    /// The question as a record of one turn. That is the engine's own play if it breaks a rule,
    /// and else the legal play that the engine misses or gets wrong.
    pub fn record(&self) -> &Record {
        &self.0.record
    }

    /// What went wrong, in English, without the record.
    pub fn explanation(&self) -> &str {
        &self.0.explanation
    }

    /// Whether the engine gave an answer that could be read, rather than none.
    pub fn is_wrong_answer(&self) -> bool {
        self.0.is_wrong_answer
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.0.explanation, self.0.record.text().trim_end())
    }
}

/// As it displays, because `unwrap` in a test is where most people will meet it.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// A fact on a line of its own, or on several.
fn labelled(name: &str, fact: &str) -> String {
    let label = format!("\n  {:8}", format!("{name}:"));
    label + &textwrap::fill(fact, 88).replace('\n', "\n          ")
}
