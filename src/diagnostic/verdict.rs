//! How much a diagnostic weighs, and the verdict that follows.

use std::fmt;

use crate::message::{Language, Localize};
use crate::notation::{Word, worded};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The record is not legal.
    Error,
    /// The record is understood, but may not say what was meant.
    Warning,
    /// Something was inferred.
    Note,
}

/// The judgement on a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It has no error.
    Legal,
    /// It breaks no rule, but has a `?`.
    Incomplete,
    /// It breaks a rule, starts from an impossible position, or claims a wrong result or position.
    Illegal,
    /// It cannot be read.
    Unreadable,
}

worded! {
    Severity { Error = "error", Warning = "warning", Note = "note" }
    Verdict { Legal = "legal", Incomplete = "incomplete", Illegal = "illegal", Unreadable = "unreadable" }
}

macro_rules! display_as_word {
    ($($kind:ty),+) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(crate::notation::Word::word(*self))
            }
        }
    )+};
}

display_as_word!(Severity, Verdict);

impl Localize for Severity {
    fn localize(&self, language: Language) -> String {
        match (language, self) {
            (Language::English, _) => self.word(),
            (Language::French, Self::Error) => "erreur",
            (Language::French, Self::Warning) => "avertissement",
            (Language::French, Self::Note) => "note",
        }
        .into()
    }
}

impl Localize for Verdict {
    fn localize(&self, language: Language) -> String {
        match (language, self) {
            (Language::English, _) => self.word(),
            (Language::French, Self::Legal) => "légale",
            (Language::French, Self::Incomplete) => "incomplète",
            (Language::French, Self::Illegal) => "illégale",
            (Language::French, Self::Unreadable) => "illisible",
        }
        .into()
    }
}
