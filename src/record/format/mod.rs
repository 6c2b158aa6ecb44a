//! Writes records in the canonical form, and says what would be lost by that.

mod file;
mod formatter;
pub(crate) mod messages;

pub use file::{FormattedFile, StreamError};
pub use formatter::{Formatted, Formatter, Obstacle};
