//! Remarks on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use lympold::text::printable;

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
pub(crate) fn tell_warning(file: &str, line: u64, warning: &impl lympold::Localize) {
    let warning = warning.localize(super::language());
    tell(super::words!(
        en: "{file}:{line}: warning: {warning}",
        fr: "{file}:{line}: avertissement\u{a0}: {warning}",
    ));
}
