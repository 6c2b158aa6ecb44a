//! Records and reports as JSON. The types here are the source of the schemas in `notation/`.

mod read;
mod record;
mod report;
#[cfg(test)]
mod schema;
mod write;

use std::io;

use serde::Serialize;

pub(crate) use read::{Text, read_record};
pub(crate) use report::ReportJson;
pub(crate) use write::{write_record, write_unreadable};

use crate::diagnostic::is_unprintable;

/// Escapes, besides what JSON must, whatever else could steer a terminal.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    fn write_string_fragment<W: io::Write + ?Sized>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return writer.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match is_unprintable(character) {
            true => write!(writer, "\\u{:04x}", character as u32),
            false => write!(writer, "{character}"),
        })
    }
}

/// Writes `value` and a line end.
pub(crate) fn write_line(writer: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *writer, Printable))?;
    writer.write_all(b"\n")
}
