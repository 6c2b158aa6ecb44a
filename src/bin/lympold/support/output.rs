//! Standard output, and remarks on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use super::Status;
use super::language::{language, words};
use lympold::diagram::ColorMode;
use lympold::text::printable;
use lympold::{Localize, SavedText};

/// Whether standard output is to have colour, which follows the terminal and `NO_COLOR`.
pub(crate) fn stdout_color() -> ColorMode {
    color(AutoStream::auto(io::stdout()).current_choice())
}

pub(crate) fn stderr_color() -> ColorMode {
    color(AutoStream::auto(io::stderr()).current_choice())
}

fn color(choice: ColorChoice) -> ColorMode {
    if choice == ColorChoice::AlwaysAnsi { ColorMode::Ansi } else { ColorMode::Plain }
}

/// Buffered standard output. What is written to it must already be printable.
pub(crate) struct Output {
    writer: BufWriter<Stdout>,
    is_terminal: bool,
}

impl Output {
    pub(crate) fn new() -> Self {
        Self {
            writer: BufWriter::with_capacity(64 * 1024, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// Writes a record's own text: exactly to a file or a pipe, and made printable to a terminal.
    pub(crate) fn record_text(&mut self, text: &str) -> io::Result<()> {
        let text = if self.is_terminal { printable(text) } else { text.into() };
        self.write_all(text.as_bytes())
    }

    /// Writes text as it was saved to a file or a pipe, and made printable to a terminal.
    pub(crate) fn saved_text(&mut self, saved: &SavedText) -> io::Result<()> {
        if self.is_terminal {
            self.record_text(saved.text())
        } else {
            self.write_all(&saved.to_bytes())
        }
    }

    /// Ends the last line of `text` on a terminal, so that the prompt does not run on from it.
    pub(crate) fn end_on_a_line(&mut self, text: &str) -> io::Result<()> {
        if self.is_terminal && !text.ends_with('\n') { self.write_all(b"\n") } else { Ok(()) }
    }

    /// A writer for the bytes of records, which must be given whole characters.
    pub(crate) const fn for_records(&mut self) -> impl Write {
        RecordOutput(self)
    }

    pub(crate) fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        lympold::write_json_line(self, value)
    }

    pub(crate) fn finish(mut self) -> Status {
        Ok(self.flush()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    /// JSON comes a few bytes at a time, for which the buffer's own is far quicker than the default.
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

struct RecordOutput<'a>(&'a mut Output);

impl Write for RecordOutput<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.0.is_terminal {
            return self.0.write(bytes);
        }
        self.0.record_text(SavedText::decode(bytes).text()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Prints a line, made printable.
pub(crate) fn tell(message: impl Display) {
    tell_rendered(&format!("{}\n", printable(&message.to_string())));
}

/// Prints text that is already printable, colours aside.
pub(crate) fn tell_rendered(text: &str) {
    // If standard error is closed, there is nowhere left to complain.
    io::stderr().write_all(text.as_bytes()).ok();
}

/// Prints a warning about a line of a file.
pub(crate) fn tell_warning(file: &str, line: u64, warning: &impl Localize) {
    let warning = warning.localize(language());
    tell(words!(
        en: "{file}:{line}: warning: {warning}",
        fr: "{file}:{line}: avertissement\u{a0}: {warning}",
    ));
}
