//! Diagrams as text for a terminal.

mod color;
mod pegs;
mod strip;
mod tables;
mod text;

pub use color::ColorMode;
pub use text::ascii_board;
