//! How much a diagnostic weighs, and the verdict that follows.

use std::fmt;

use crate::notation::worded;

/// How much a diagnostic matters.
///
/// ```
/// use lympold::{Record, Severity};
///
/// let report = "7. Red 665: 1/18".parse::<Record>()?.check();
/// assert_eq!((report.count(Severity::Error), report.count(Severity::Warning)), (0, 1));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema),
    schemars(description = "How much a diagnostic matters.")
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Severity {
    /// The record is not legal.
    Error,
    /// The record is understood, but may not say what was meant.
    Warning,
    /// Something was inferred.
    Note,
}

/// The judgement on a record.
///
/// ```
/// use lympold::{Record, Verdict};
///
/// assert_eq!("665: 1/?".parse::<Record>()?.check().verdict(), Verdict::Incomplete);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema),
    schemars(description = "The judgement on a record.")
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Verdict {
    /// It has no error.
    Legal,
    /// It breaks no rule, but has a `?`.
    Incomplete,
    /// It breaks a rule, starts from an impossible position, or claims a wrong result or position.
    Illegal,
    /// It cannot be read.
    Unreadable,
    /// It has no error, but a turn that is marked `(sic)` broke a rule and stood.
    Irregular,
}

worded! {
    Severity { Error = "error", Warning = "warning", Note = "note" }
    Verdict {
        Legal = "legal" | "légale",
        Incomplete = "incomplete",
        Illegal = "illegal" | "illégale",
        Unreadable = "unreadable" | "illisible",
        Irregular = "irregular" | "irrégulière",
    }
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
