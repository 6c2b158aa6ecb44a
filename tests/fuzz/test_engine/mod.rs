//! An engine of its own for both games, in which any one rule can be broken.

mod anglicorum;
mod bugs;
mod endings;
mod solitaire;

pub use bugs::{Bug, PLANTED, variant};
use lympold::fuzz::{Answer, Question};

pub fn answer(question: &Question, bug: Option<Bug>) -> Answer {
    let (positions, outcomes): (Vec<_>, Vec<_>) = match *question {
        Question::Anglicorum { position, side, roll, reading, .. } => {
            anglicorum::Engine { reading, bug }.results(position, side, roll).into_iter().unzip()
        }
        Question::Solitaire { position, goal, .. } => {
            solitaire::results(position, goal, bug).into_iter().unzip()
        }
        _ => panic!("a game that this engine does not know"),
    };
    Answer::new(positions).with_outcomes(outcomes)
}
