//! Compares an engine's answers with ours, and shrinks the first question on which they differ.

mod answer;
mod failure;
mod finding;
mod in_process;
mod infer_play;
mod missed;
mod run;

pub use answer::Answer;
pub use failure::Failure;
pub use in_process::{Options, engine};
#[cfg(feature = "cli")]
pub use run::{Differential, NoAnswer, drawn_questions};
