//! Records and reports as JSON.
//!
//! `record` has the shape of a record, which `read` and `write` turn into the notation and back.
//! `reader` streams them, with `split` to find where each ends. `report` is what `check --json` prints.

pub(crate) mod as_string;
mod line;
mod messages;
mod object;
mod read;
mod reader;
mod record;
mod report;
mod split;
mod write;

pub use line::write_json_line;
pub use reader::{JsonEntry, JsonReader};
pub use report::ReportJson;

#[cfg(feature = "fuzz")]
pub(crate) use write::write_record;
