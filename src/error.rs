//! The library's one error type.

use crate::diagnostic::Diagnostic;
use crate::message::{Language, Localize, Phrase};

/// Why something could not be read, built or written. It displays as a sentence in English.
///
/// ```
/// use lympold::solitaire::Hole;
/// use lympold::{Language, Localize};
///
/// let error = "h9".parse::<Hole>().unwrap_err();
/// assert!(error.to_string().starts_with("expected a hole"));
/// assert!(error.localize(Language::French).contains("un trou"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.localize(Language::English))]
pub struct Error(Inner);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Inner {
    Message(Phrase),
    Diagnostic(Diagnostic),
}

impl Error {
    pub(crate) fn new(message: impl Into<Phrase>) -> Self {
        Self(Inner::Message(message.into()))
    }

    /// What a diagnostic says of a text that the caller has not seen, and so without its place.
    pub(crate) fn said_by(diagnostic: &Diagnostic) -> Self {
        Self::new(diagnostic.0.message.clone())
    }

    /// Its message, without any place.
    pub(crate) fn phrase(&self) -> Phrase {
        match &self.0 {
            Inner::Message(message) => message.clone(),
            Inner::Diagnostic(diagnostic) => diagnostic.0.message.clone(),
        }
    }

    /// Its cause in whole sentences, with the rule if one is broken, and without a line or a code.
    ///
    /// ```
    /// use lympold::{Language, Record};
    ///
    /// let mut game = "[Start \"c4 d4\"]".parse::<Record>()?.replay()?.last().state();
    /// let reason = game.play("c4-c6").unwrap_err().explain(Language::English);
    /// assert!(reason.contains("c5") && reason.ends_with('.'));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn explain(&self, language: Language) -> String {
        match &self.0 {
            Inner::Message(message) => message.sentence(language),
            Inner::Diagnostic(diagnostic) => diagnostic.sentences(language),
        }
    }

    /// The fault in the record's text, if that is the cause.
    pub const fn diagnostic(&self) -> Option<&Diagnostic> {
        match &self.0 {
            Inner::Message(_) => None,
            Inner::Diagnostic(diagnostic) => Some(diagnostic),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Inner::Diagnostic(diagnostic))
    }
}

impl Localize for Error {
    fn localize(&self, language: Language) -> String {
        match &self.0 {
            Inner::Message(message) => message.words(language),
            Inner::Diagnostic(diagnostic) => diagnostic.localize(language),
        }
    }
}
