//! Records of French peg solitaire and Ludus Anglicorum.

mod diagnostic;
mod notation;
mod replay;
mod resolve;
mod rules;

pub use rules::{Game, Outcome, Position, anglicorum, solitaire};
