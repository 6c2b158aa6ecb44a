//! An engine of its own for both games, in which any one rule can be broken.

mod anglicorum;
mod bugs;
mod endings;
mod solitaire;

pub use bugs::{Bug, PLANTED, variant};
use lympold::anglicorum::Reading;
use lympold::fuzz::{Answer, Question};

pub fn answer(question: &Question, bug: Option<Bug>) -> Answer {
    answer_under(None, question, bug.as_slice())
}

/// The answer of an engine with several bugs, or with a reading of its `own` that it plays whatever
/// it is asked. Of bugs in solitaire it has only the first.
pub fn answer_under(own: Option<Reading>, question: &Question, bugs: &[Bug]) -> Answer {
    let (positions, outcomes): (Vec<_>, Vec<_>) = match *question {
        Question::Anglicorum { position, side, roll, reading, .. } => {
            let engine = anglicorum::Engine { reading: own.unwrap_or(reading), bugs };
            engine.results(position, side, roll).into_iter().unzip()
        }
        Question::Solitaire { position, goal, .. } => {
            solitaire::results(position, goal, bugs.first().copied()).into_iter().unzip()
        }
        _ => panic!("a game that this engine does not know"),
    };
    Answer::new(positions).with_outcomes(outcomes)
}
