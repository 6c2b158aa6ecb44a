//! Under which readings of Ludus Anglicorum a record is legal.
//!
//! ```
//! use lympold::readings::Readings;
//! use lympold::{Language, Localize, Record};
//!
//! let record: Record = "321: 1/7".parse()?;
//! let readings = Readings::of(&record)?;
//! assert_eq!(
//!     readings.localize(Language::English),
//!     "legal only with Dice three; otherwise turn 1 breaks bad-roll",
//! );
//! # Ok::<(), lympold::Error>(())
//! ```

mod answer;
mod first_error;
pub(crate) mod messages;
mod set;

pub use answer::Readings;
pub use first_error::FirstError;
pub use set::ReadingSet;
