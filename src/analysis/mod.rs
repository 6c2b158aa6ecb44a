//! Questions about a game that take a search: what was meant, what is possible, what is likely.

pub mod engine;
pub mod playout;
pub mod readings;
pub mod repair;
pub mod solver;
mod wordings;
