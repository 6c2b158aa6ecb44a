//! Rows for records, turns and players, as aligned text, JSON lines or CSV.

mod aligned;
mod cell;
mod csv;
mod row;
mod writer;

pub use row::{Row, Table};
pub use writer::{TableFormat, TableWriter};
