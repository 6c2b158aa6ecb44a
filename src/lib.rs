//! Records of French peg solitaire and Ludus Anglicorum.

mod rules;
#[cfg(feature = "cli")]
mod solver;

pub use rules::{Game, Outcome, Position, anglicorum, solitaire};
