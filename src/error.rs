//! The library's one error type.

use crate::diagnostic::Diagnostic;
use crate::replay::Report;

/// Why something could not be read, built or written. It displays as a sentence for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    diagnostic: Option<Diagnostic>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), diagnostic: None }
    }

    /// The first error of a record that cannot be used.
    pub(crate) fn of(report: &Report) -> Self {
        let diagnostic = report.first_error().cloned();
        Self {
            message: diagnostic.as_ref().map(ToString::to_string).unwrap_or_default(),
            diagnostic,
        }
    }

    /// The fault in the record's text, if that is the cause.
    pub const fn diagnostic(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_ref()
    }
}
