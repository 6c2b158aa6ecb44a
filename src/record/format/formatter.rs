//! A record in the canonical form, as near to what was asked for as can be, and what stands in the way.

use std::fmt;

use super::messages::{Cause, WritingMessage};
use crate::diagnostic::Code;
use crate::message::{Language, Localize, Message};
use crate::record::{Checker, Record, Seam};
use crate::replay::Report;
use crate::resolve::{Coordinates, Draft, Holes, Points};
use crate::threads;

/// Writes records in the canonical form, as `lympold fmt` does. One can serve for many.
///
/// ```
/// use lympold::{Formatter, Points};
///
/// let mut formatter = Formatter::new().points(Points::Letters).expand(true);
/// let formatted = formatter.format(&"6-6-5: 1-12, 1-7.".parse()?);
/// assert!(formatted.text().ends_with("1. Red   665: a/g/m a/g\n"));
/// assert!(formatted.may_replace().is_ok());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Formatter {
    coordinates: Coordinates,
    expand: bool,
    checker: Checker,
    /// How much of a file it reads before it formats that, on every thread.
    pub(super) bytes_ahead: usize,
    /// Where the last file ended, if the files go to one output.
    pub(super) seam: Option<Seam>,
}

impl Formatter {
    /// One that keeps each record's coordinates, and its steps as they are written.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the points of Ludus Anglicorum in this way. `None` keeps each record's own.
    #[must_use]
    pub fn points(mut self, points: impl Into<Option<Points>>) -> Self {
        self.coordinates.points = points.into();
        self
    }

    /// Names the holes of solitaire in this way. `None` keeps each record's own.
    #[must_use]
    pub fn holes(mut self, holes: impl Into<Option<Holes>>) -> Self {
        self.coordinates.holes = holes.into();
        self
    }

    /// Whether to write every landing and hit, which only a legal record has.
    #[must_use]
    pub const fn expand(mut self, expand: bool) -> Self {
        self.expand = expand;
        self
    }

    /// Whether the files that it [formats](Self::format_file) go to one output, with a blank line
    /// between them. A record that is only copied then gets a `Game` tag if it would run into another.
    #[must_use]
    pub fn joining(mut self, is_joining: bool) -> Self {
        self.seam = is_joining.then(Seam::new);
        self
    }

    /// Has it read about so many `bytes` of a [file](Self::format_file) at a time, and share them
    /// among the threads of the current rayon pool.
    #[must_use]
    #[doc(hidden)]
    pub const fn reading_ahead(mut self, bytes: usize) -> Self {
        self.bytes_ahead = bytes;
        self
    }

    /// Formats a record. An illegal one is not corrected, and an unreadable one is copied.
    pub fn format(&mut self, record: &Record) -> Formatted {
        let opened = self.checker.open(&record.source(), &record.defaults);
        self.format_opened(record, opened)
    }

    /// Each of `records`, with what it makes of that.
    pub(super) fn format_all(&self, records: Vec<Record>) -> Vec<(Formatted, Record)> {
        threads::map_with(records, |checker: &mut Checker, record| {
            let opened = checker.open(&record.source(), &record.defaults);
            (self.format_opened(&record, opened), record)
        })
    }

    fn format_opened(
        &self,
        record: &Record,
        (report, draft): (Report, Option<Draft>),
    ) -> Formatted {
        let mut causes = Vec::new();
        let written = draft
            .ok_or(Cause::Unreadable)
            .and_then(|draft| self.write(draft, report.is_legal(), &mut causes));
        let is_copy = written.is_err();
        let text = written.unwrap_or_else(|cause| {
            causes = vec![cause];
            record.source().as_it_stands()
        });
        let obstacles = causes.into_iter().map(Obstacle::new).collect();
        Formatted { text, is_copy, obstacles, hazard: hazard(record, &report), report }
    }

    /// Adds to `causes` why a part of the request is not met.
    fn write(
        &self,
        mut draft: Draft,
        is_legal: bool,
        causes: &mut Vec<Cause>,
    ) -> Result<String, Cause> {
        match (self.expand, is_legal) {
            (true, true) => draft.expand(),
            (true, false) => causes.push(Cause::NotLegal),
            (false, _) => {}
        }
        let is_renamed = draft.setup.with(self.coordinates) != draft.setup;
        if is_renamed {
            match draft.clone().translated(self.coordinates) {
                Ok(translated) => draft = translated,
                Err(why) => causes.push(Cause::Untranslatable(why.phrase())),
            }
        }
        let text = if is_renamed || self.expand { draft.text() } else { draft.unchanged_text() };
        text.map_err(|why| Cause::Unwritable(why.phrase()))
    }
}

/// What a [`Formatter`] made of one record.
///
/// ```
/// use lympold::Formatter;
///
/// let formatted = Formatter::new().expand(true).format(&"665: 1-8".parse()?);
/// assert!(formatted.text().ends_with("665: 1/8\n") && !formatted.is_copy());
/// let obstacle = &formatted.obstacles()[0];
/// assert_eq!(obstacle.to_string(), "the record is not legal, so it cannot be expanded");
/// assert_eq!(formatted.may_replace(), Err(obstacle));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formatted {
    text: String,
    is_copy: bool,
    obstacles: Vec<Obstacle>,
    hazard: Option<Obstacle>,
    report: Report,
}

impl Formatted {
    /// The new text. In a file, a blank line goes between it and the next.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether that is only a copy of [`Record::text`]: the record is unreadable, or its canonical
    /// form would be beyond the size limit. Of a record that is itself beyond the limit, that is
    /// only the beginning.
    #[doc(hidden)]
    pub const fn is_copy(&self) -> bool {
        self.is_copy
    }

    /// Why the text is not all that was asked for. There are none if it is.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Whether the text may take the place of the original.
    ///
    /// # Errors
    ///
    /// The first of its obstacles, or else the record's [hazard](Record::rewrite_hazard).
    pub fn may_replace(&self) -> Result<(), &Obstacle> {
        self.obstacles.first().or(self.hazard.as_ref()).map_or(Ok(()), Err)
    }

    /// The judgement on the original. Its notes say which tags were inferred.
    pub const fn report(&self) -> &Report {
        &self.report
    }
}

/// Why a record cannot be written as asked, or must not be rewritten where it stands.
///
/// ```
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "1. 665: 1/18  3. 661: 24/11".parse()?;
/// let hazard = record.rewrite_hazard().expect("turn 2 may be missing").in_record(7);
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
    #[doc(hidden)]
    pub const fn in_record(mut self, number: u64) -> Self {
        self.0.record = Some(number);
        self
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
    /// number, of a tag that has strayed from the record above, or of a guessed encoding;
    /// or it would lose the layout of an import.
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

fn hazard(record: &Record, report: &Report) -> Option<Obstacle> {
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
