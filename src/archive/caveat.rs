//! What a person must be told of a record, lest it be missed or mistaken in silence.

use std::fmt;

use crate::archive::messages::{AboutRecord, Doubt};
use crate::diagnostic::Diagnostic;
use crate::message::{Language, Localize, Message};

/// Why an answer may lack a record, or a part of one.
///
/// ```
/// use lympold::Checker;
/// use lympold::archive::Query;
///
/// let entry = Query::new().examine(&mut Checker::new(), 7, "665: 1/18\n661: 24/".parse()?);
/// let caveat = &entry.caveats()[0];
/// assert!(caveat.to_string().starts_with("record 7 is unreadable: expected"));
/// assert_eq!(caveat.line(), 2);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caveat {
    line: u64,
    message: AboutRecord,
}

impl Caveat {
    pub(super) const fn new(record: u64, line: u64, doubt: Doubt) -> Self {
        Self { line, message: AboutRecord { record, doubt, cause: None } }
    }

    pub(super) fn because_of(record: u64, cause: &Diagnostic, doubt: Doubt) -> Self {
        let message = AboutRecord { record, doubt, cause: Some(cause.0.message.clone()) };
        Self { line: cause.start().line, message }
    }

    /// The line of the file that it is about, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }
}

impl Localize for Caveat {
    fn localize(&self, language: Language) -> String {
        self.message.words(language)
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}
