//! How a scoresheet was read, or why it was not.

mod en;
mod facts;
mod fr;

pub(crate) use facts::{Flaw, NotText, Remedy, TableReading};
