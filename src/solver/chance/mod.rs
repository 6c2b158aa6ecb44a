//! The exact chance that a side of Ludus Anglicorum wins within some turns.
//!
//! `query` asks, `root` lays out the first turn, `search` does the rest, and `aim` tells it what
//! need not be searched.

mod aim;
mod answer;
mod fraction;
mod memo;
pub(crate) mod messages;
mod query;
mod root;
mod search;
mod wide;

pub use aim::WinBy;
pub use answer::{BestPlay, WinAnswer};
pub use fraction::Chance;
pub use query::WinQuery;
