//! The library's front door: records, and the ways to read and build them.

mod builder;
mod format;
mod reader;
mod standard;

use std::str::FromStr;
use std::sync::Arc;

pub use builder::RecordBuilder;
pub use format::{Formatted, Formatter, Obstacle};
pub use reader::Reader;

use crate::Error;
use crate::notation::{LineNumber, Source, Syntax, parse};
use crate::replay::{Checker, Replay, Report};
use crate::resolve::{Defaults, Draft};

/// One record, as it was written: legal, illegal or unreadable.
///
/// Get one from a [`Reader`], from a [`RecordBuilder`], or by parsing a string.
///
/// ```
/// use lympold::{Record, Verdict};
///
/// let record: Record = "665: 1-7-12 1-7".parse()?;
/// assert_eq!(record.check().verdict(), Verdict::Legal);
/// assert_eq!(record.canonical()?, "[Game \"anglicorum\"]\n\n1. Red   665: 1/7/12 1/7\n");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    text: String,
    first_line: u64,
    recoded: Vec<u32>,
    oversized: bool,
    defaults: Arc<Defaults>,
}

impl Record {
    pub(crate) fn new(source: &Source<'_>, defaults: Arc<Defaults>) -> Self {
        let Source { text, first_line, recoded, oversized } = *source;
        let first_line = first_line.get();
        Self { text: text.to_owned(), first_line, recoded: recoded.to_vec(), oversized, defaults }
    }

    /// The record of some text that this crate wrote.
    pub(crate) fn written(text: &str) -> Self {
        Self::new(&Source::new(text), Arc::default())
    }

    pub(crate) fn source(&self) -> Source<'_> {
        let (first_line, oversized) = (LineNumber::at(self.first_line), self.oversized);
        Source { text: &self.text, first_line, recoded: &self.recoded, oversized }
    }

    /// The report, and the record in the form that can be changed unless it is unreadable.
    pub(crate) fn open(&self) -> (Report, Option<Draft>) {
        Checker::default().open(&self.source(), &self.defaults)
    }

    /// Its text, as UTF-8 with LF line ends. Of a record beyond the size limit, only the beginning.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The value of the tag with this name, in any letter case, as the record itself has it.
    pub fn tag(&self, name: &str) -> Option<String> {
        let mut syntax = Syntax::default();
        // The tags above a syntax error are still worth having.
        parse::tags(&self.text, &mut syntax.tags, &mut syntax.body).ok();
        let tag =
            syntax.tags.iter().find(|tag| tag.name.text(&self.text).eq_ignore_ascii_case(name))?;
        Some(tag.value(&self.text).into_owned())
    }

    /// Replays it against the rules.
    pub fn check(&self) -> Report {
        Checker::default().check(&self.source(), &self.defaults).clone()
    }

    /// Its positions, from the start to its end or its first fault.
    ///
    /// # Errors
    ///
    /// If it is unreadable, or starts from an impossible position.
    pub fn replay(&self) -> Result<Replay, Error> {
        let (report, draft) = self.open();
        let error = report.failure();
        draft.and_then(|draft| Replay::new(draft, report)).ok_or(error)
    }

    /// Its canonical form, with any inferred tags written out. An illegal record has one too.
    ///
    /// # Errors
    ///
    /// If it is unreadable.
    pub fn canonical(&self) -> Result<String, Error> {
        let (report, draft) = self.open();
        draft.map(|draft| draft.tree.to_string()).ok_or_else(|| report.failure())
    }
}

/// Takes the text of a single record. Whether that can be read is for [`Record::check`] to say.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut records = Reader::new(text.as_bytes()).map_while(Result::ok);
        match (records.next(), records.next()) {
            (Some(record), None) => Ok(record),
            _ => Err(Error::new("the text holds more than one record: use a `Reader`")),
        }
    }
}
