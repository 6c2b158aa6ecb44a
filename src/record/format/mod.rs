//! Writes records in the canonical form, and says what would be lost by that.

mod file;
mod formatter;
pub(crate) mod messages;
mod obstacle;

pub use file::{FormattedFile, StreamError};
pub use formatter::{Formatted, Formatter};
pub use obstacle::Obstacle;

pub(crate) use obstacle::hazard;
