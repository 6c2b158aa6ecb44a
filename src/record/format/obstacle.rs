//! What stands in the way of writing a record.

use std::fmt;

use crate::diagnostic::Code;
use crate::message::{Language, Localize, Message};
use crate::record::Record;
use crate::record::format::messages::{Cause, WritingMessage};
use crate::replay::Report;

/// Why a record cannot be written as asked, or must not be rewritten where it stands.
///
/// ```
/// use lympold::{Code, Language, Localize, Record};
///
/// let record: Record = "1. 665: 1/18  3. 661: 24/11".parse()?;
/// let hazard = record.rewrite_hazard().expect("turn 2 may be missing").in_record(7);
/// assert_eq!(hazard.code(), Some(Code::TurnNumber));
/// assert_eq!(hazard.to_string(), "renumbering record 7 could hide a dropped turn");
/// assert!(hazard.localize(Language::French).starts_with("renuméroter la partie 7"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle(WritingMessage);

impl Obstacle {
    pub(super) const fn new(cause: Cause) -> Self {
        Self(WritingMessage { record: None, cause })
    }

    /// Has its words call the record by its number in the file.
    #[must_use]
    pub const fn in_record(mut self, number: u64) -> Self {
        self.0.record = Some(number);
        self
    }

    /// The warning that rewriting the record would silence, if that is the obstacle.
    pub const fn code(&self) -> Option<Code> {
        match self.0.cause {
            Cause::Imported => Some(Code::Imported),
            Cause::TurnNumber => Some(Code::TurnNumber),
            Cause::MisplacedTag => Some(Code::MisplacedTag),
            Cause::GuessedEncoding(_) => Some(Code::Encoding),
            Cause::Unreadable
            | Cause::NotLegal
            | Cause::RunsOn
            | Cause::Untranslatable(_)
            | Cause::Unwritable(_) => None,
        }
    }
}

impl Localize for Obstacle {
    fn localize(&self, language: Language) -> String {
        self.0.words(language)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}

impl Record {
    /// Why no other text should replace its own: that would wipe out the only sign of a wrong turn
    /// number, of a tag that has strayed from the record above, or of a guessed encoding.
    ///
    /// ```
    /// use lympold::Reader;
    ///
    /// let is_safe = |bytes: &[u8]| Reader::new(bytes).flatten().all(|r| r.rewrite_hazard().is_none());
    /// assert!(is_safe("{Problème} e1-c1".as_bytes()));
    /// assert!(!is_safe(b"{Probl\xe8me} e1-c1")); // Windows-1252, perhaps
    /// ```
    pub fn rewrite_hazard(&self) -> Option<Obstacle> {
        hazard(self, &self.check())
    }
}

pub(crate) fn hazard(record: &Record, report: &Report) -> Option<Obstacle> {
    // First what concerns the record above too.
    let warnings = [
        (Code::MisplacedTag, Cause::MisplacedTag),
        (Code::TurnNumber, Cause::TurnNumber),
        (Code::Imported, Cause::Imported),
    ];
    let warned = warnings.into_iter().find(|(code, _)| report.has(*code));
    warned.map(|(_, cause)| cause).or_else(|| guessed_encoding(record)).map(Obstacle::new)
}

fn guessed_encoding(record: &Record) -> Option<Cause> {
    record.saved().guess().map(|guess| Cause::GuessedEncoding(guess.refusal().phrase()))
}

impl From<Obstacle> for crate::Error {
    fn from(obstacle: Obstacle) -> Self {
        Self::new(obstacle.0)
    }
}
