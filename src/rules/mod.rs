//! The rules of both games. Nothing here knows of text.

pub mod anglicorum;
mod game;
pub(crate) mod perft;
pub mod solitaire;

pub use game::{Game, Outcome, Position};
