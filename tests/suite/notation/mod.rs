//! Reading and writing the notation.

mod hidden_turns;
mod limits;
mod properties;
mod reader;
mod spellings;
