//! What the engine says of a game, and of the plays of a roll.

mod en;
mod facts;
mod fr;

pub use facts::Mark;
pub(crate) use facts::{Note, RankingText, Tenths};
