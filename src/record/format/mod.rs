//! Writes records in the canonical form, and says what would be lost by that.

mod encoding;
mod formatter;
pub(crate) mod messages;
mod obstacle;

pub use formatter::{Formatted, Formatter};
pub use obstacle::Obstacle;

pub(crate) use obstacle::hazard;
