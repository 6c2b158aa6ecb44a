//! Records of French peg solitaire and Ludus Anglicorum.

// Repair, readings and the like serve only the program, which is behind the `cli` feature.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
pub mod diagram;
mod error;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod json;
mod notation;
mod record;
mod replay;
mod resolve;
mod rules;
#[cfg(feature = "cli")]
mod solver;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __program;
pub use diagnostic::{Code, Diagnostic, Location, Severity, Verdict};
pub use error::Error;
pub use record::{Reader, Record, RecordBuilder};
pub use replay::{Frame, Replay, Report};
pub use resolve::{Holes, Points};
pub use rules::{Game, Outcome, Position, anglicorum, solitaire};
