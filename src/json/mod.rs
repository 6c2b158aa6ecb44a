//! Records and reports as JSON.

pub(crate) mod as_string;
mod field;
mod input;
mod line;
pub(crate) mod messages;
mod methods;
mod read;
mod read_play;
mod reader;
mod record;
mod report;
#[cfg(test)]
mod schema;
mod split;
mod value;
mod write;

pub use line::write_json_line;
pub use reader::{JsonEntry, JsonReader};
pub use report::ReportJson;

#[cfg(feature = "cli")]
pub(crate) use write::write_record;
