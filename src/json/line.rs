//! Writes one line of JSON that is safe to show on a terminal.

use std::io;

use serde::Serialize;

use crate::text::is_unprintable;

/// Escapes, besides what JSON must, whatever else could steer a terminal.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    #[inline]
    fn write_string_fragment<W: io::Write + ?Sized>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // Not stopping early lets this take many bytes at a time.
        if text.bytes().fold(true, |all, byte| all & (byte < 0x7f)) {
            writer.write_all(text.as_bytes())
        } else {
            write_escaped(writer, text)
        }
    }
}

#[cold]
fn write_escaped<W: io::Write + ?Sized>(writer: &mut W, text: &str) -> io::Result<()> {
    text.chars().try_for_each(|character| match is_unprintable(character) {
        true => character
            .encode_utf16(&mut [0; 2])
            .iter()
            .try_for_each(|unit| write!(writer, "\\u{unit:04x}")),
        false => write!(writer, "{character}"),
    })
}

/// Writes `value` and a line end. Whatever could steer a terminal is escaped.
///
/// # Errors
///
/// Those of `writer`, and of serializing `value`.
pub fn write_json_line(writer: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *writer, Printable))?;
    writer.write_all(b"\n")
}
