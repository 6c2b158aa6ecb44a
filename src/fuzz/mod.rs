//! Property-based fuzzing of a rules engine for either game.
//!
//! [`engine`] puts questions to an engine that is given as a closure, and shrinks the first wrong
//! answer to a record of one turn. This engine forgets that pegs also jump upwards:
//!
//! ```
//! use lympold::fuzz::{self, Answer, Options, Question, Variant};
//! use lympold::solitaire::{Board, Goal};
//!
//! let options = Options::new(Variant::Solitaire(Board::French, Goal::OnePeg));
//! let failure = fuzz::engine(options, |question| {
//!     let Question::Solitaire { position, .. } = question else { unreachable!() };
//!     let jumps = position.jumps().filter(|jump| jump.to().row() >= jump.from().row());
//!     Answer::new(jumps.filter_map(|jump| position.after(jump)))
//! })
//! .expect_err("a jump is missing");
//!
//! assert!(failure.to_string().starts_with("the engine misses"));
//! assert_eq!(failure.record().check().turns(), 1);
//! ```
//!
//! [`examine`] does the same, but can keep going to find one failure of each kind, and says when an
//! engine has no bug and only plays another reading.
//!
//! The `proptest` strategies behind it serve other tests too. They aim at the corners of the rules
//! and at the turn before each ending, and shrink towards few men in play.
//!
//! ```
//! use lympold::anglicorum::Reading;
//! use lympold::{Verdict, fuzz};
//! use proptest::prelude::*;
//!
//! proptest!(|(record in fuzz::games(fuzz::Variant::Anglicorum(Reading::default())))| {
//!     prop_assert_eq!(record.check().verdict(), Verdict::Legal);
//! });
//! ```

mod coverage;
mod differential;
mod generate;
#[doc(hidden)]
pub mod harness;
mod properties;
mod protocol;
mod question;
mod random;
mod reference;
mod step;
mod strategy;

pub use coverage::Coverage;
pub use differential::{Answer, Examination, Failure, Options, engine, examine};
pub use question::{Question, Variant};
pub use strategy::{games, plays, positions, questions, readings, rolls};
