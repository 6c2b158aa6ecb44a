//! Records of French peg solitaire and Ludus Anglicorum.

mod notation;
mod rules;

pub use rules::{Game, Outcome, Position, anglicorum, solitaire};
