//! Reads the records of a stream of JSON, one at a time.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Read};
use std::{fmt, iter};

use super::messages::JsonFault;
use super::read::{self, Text};
use super::split::{ObjectSplitter, Piece};
use crate::Error;
use crate::encoding::{EncodingGuess, SavedText};
use crate::notation::{RECORD_LIMIT, stay_apart};
use crate::record::{Batch, Record};
use crate::replay::CheckBuffers;
use crate::resolve::{MigratedTag, MigratedText};
use crate::threads;

/// The records of a stream of JSON of any size, as `notation/record.schema.json` describes them.
///
/// It takes JSON Lines, an array, and objects spread over many lines, in any encoding. What is
/// not a record gives a [`JsonEntry`] that says why, and reading goes on after it; so does an input
/// with nothing in it. The only errors here are those of the input. It needs no `BufReader`.
///
/// The texts of its records, joined by empty lines, read back as the same records.
///
/// ```
/// use lympold::JsonReader;
///
/// let json = r#"[
///     {"version": 1, "game": "chess", "turns": []},
///     {"version": 1, "game": "anglicorum", "turns": []}
/// ]"#;
/// let entries = JsonReader::new(json.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert!(entries[0].record().is_err());
/// assert_eq!(entries[1].record().unwrap().text(), "[Game \"anglicorum\"]\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct JsonReader<R> {
    splitter: ObjectSplitter<R>,
    buffers: CheckBuffers,
    /// How much it reads before it converts that, on every thread.
    bytes_ahead: usize,
    waiting: VecDeque<Converted>,
    /// The error of the input that comes after those.
    error: Option<io::Error>,
    has_begun: bool,
    has_given_a_record: bool,
    has_failed: bool,
}

/// One object in the notation, before it is known to stay apart from its neighbours.
struct Converted {
    line: u64,
    text: Result<Text, Error>,
    unknown: BTreeSet<String>,
    guess: Option<EncodingGuess>,
}

impl Converted {
    fn new(buffers: &mut CheckBuffers, piece: Piece) -> Self {
        let (guess, mut unknown) = (piece.guess, BTreeSet::new());
        let (line, text) = piece.read(|object| read::record(object, &mut unknown, buffers));
        Self { line, text, unknown, guess }
    }
}

/// A record that a [`JsonReader`] found, or the reason why what stands in its place is none.
///
/// ```
/// use lympold::{JsonReader, Language, Localize};
///
/// let json = "\n{\"version\": 1, \"game\": \"chess\", \"turns\": [], \"clock\": 5}";
/// let entry = JsonReader::new(json.as_bytes()).next().unwrap()?;
/// assert_eq!(entry.line(), 2);
/// assert_eq!(entry.unknown_fields(), ["clock"]);
/// assert!(entry.record().unwrap_err().localize(Language::French).starts_with("`game` doit être"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct JsonEntry {
    line: u64,
    record: Result<Record, Error>,
    is_unreadable: bool,
    unknown_fields: Vec<String>,
    migrated_tags: Vec<MigratedTag>,
    guess: Option<EncodingGuess>,
}

impl JsonEntry {
    fn refused(line: u64, error: Error) -> Self {
        Self {
            line,
            record: Err(error),
            is_unreadable: false,
            unknown_fields: Vec::new(),
            migrated_tags: Vec::new(),
            guess: None,
        }
    }

    /// The line, from 1, on which it begins, or on which its JSON is broken.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The record, in the canonical form unless it [is unreadable](Self::is_unreadable).
    ///
    /// # Errors
    ///
    /// If the JSON is not that of a record, or holds something that the notation cannot.
    pub const fn record(&self) -> Result<&Record, &Error> {
        self.record.as_ref()
    }

    /// Whether the JSON has only the text of a record that could not be read, or has a slip in a
    /// tag with a French name, which is kept for its author to correct.
    pub const fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// The fields that this release does not know, and so passed over, in alphabetical order.
    pub fn unknown_fields(&self) -> &[String] {
        &self.unknown_fields
    }

    /// The tags with French names that were renamed `X-...`, since the record cannot be read under them.
    pub fn migrated_tags(&self) -> &[MigratedTag] {
        &self.migrated_tags
    }

    /// The encoding that its letters were read in, if they are not Unicode.
    #[doc(hidden)]
    pub const fn guess(&self) -> Option<EncodingGuess> {
        self.guess
    }
}

impl<R: Read> JsonReader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self {
            splitter: ObjectSplitter::new(input),
            buffers: CheckBuffers::default(),
            bytes_ahead: 0,
            waiting: VecDeque::new(),
            error: None,
            has_begun: false,
            has_given_a_record: false,
            has_failed: false,
        }
    }

    /// Has it read about so many `bytes` at a time, and share them among the threads of the current
    /// rayon pool.
    #[must_use]
    #[doc(hidden)]
    pub const fn reading_ahead(mut self, bytes: usize) -> Self {
        self.bytes_ahead = bytes;
        self
    }

    fn next_converted(&mut self) -> io::Result<Option<Converted>> {
        if self.bytes_ahead == 0 {
            return Ok(self.splitter.next()?.map(|piece| Converted::new(&mut self.buffers, piece)));
        }
        let (mut pieces, mut bytes) = (Vec::new(), 0);
        while self.waiting.is_empty() && self.error.is_none() && bytes < self.bytes_ahead {
            match self.splitter.next() {
                Ok(Some(piece)) => {
                    bytes +=
                        piece.text.as_ref().map_or(0, String::len).max(Batch::LEAST_RECORD_BYTES);
                    pieces.push(piece);
                }
                Ok(None) => break,
                Err(error) => self.error = Some(error),
            }
        }
        if !pieces.is_empty() {
            self.waiting = threads::map_with(pieces, Converted::new).into();
        }
        self.waiting.pop_front().map(Ok).or_else(|| self.error.take().map(Err)).transpose()
    }

    fn read(&mut self) -> io::Result<Option<JsonEntry>> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first && let Some(document) = self.splitter.document()? {
            self.has_failed = true;
            return Ok(Some(JsonEntry::refused(1, Error::new(document))));
        }
        let Some(Converted { line, text, unknown, guess }) = self.next_converted()? else {
            return Ok(is_first.then(|| JsonEntry::refused(1, Error::new(JsonFault::NoRecord))));
        };
        let mut is_unreadable = matches!(text, Ok(Text::Unreadable(_)));
        let mut migrated_tags = Vec::new();
        let record = match text {
            Ok(Text::Unreadable(text)) if text.len() > RECORD_LIMIT => {
                Err(Error::new(JsonFault::Oversized { mebibytes: RECORD_LIMIT >> 20 }))
            }
            Ok(Text::Unreadable(text)) if !self.stays_apart(&text)? => {
                Err(Error::new(JsonFault::NotOneRecord))
            }
            Ok(Text::Canonical(text) | Text::Unreadable(text)) => Ok(Record::written(&text)),
            Ok(Text::Migrated(MigratedText { text, migrated, is_readable })) => {
                (migrated_tags, is_unreadable) = (migrated, !is_readable);
                Ok(Record::written(&text))
            }
            Err(error) => Err(error),
        };
        self.has_given_a_record |= record.is_ok();
        let unknown_fields = unknown.into_iter().collect();
        Ok(Some(JsonEntry { line, record, is_unreadable, unknown_fields, migrated_tags, guess }))
    }

    /// Whether `text` would come back whole from a file, and leave its neighbours there whole.
    fn stays_apart(&mut self, text: &str) -> io::Result<bool> {
        const NEIGHBOUR: &str = "[Game \"solitaire\"]\n\n1. d2-d4\n";
        let before = self.has_given_a_record.then_some(NEIGHBOUR);
        // Only a text that needs to be the last makes a stream wait for what follows.
        Ok(read_back_as_written(&[before, Some(text), Some(NEIGHBOUR)])
            || read_back_as_written(&[before, Some(text)])
                && self.waiting.is_empty()
                && !self.splitter.has_more()?)
    }
}

fn read_back_as_written(records: &[Option<&str>]) -> bool {
    let texts: Vec<_> = records.iter().flatten().map(|text| format!("{text}\n")).collect();
    texts.iter().all(|text| SavedText::from(&**text).text() == text)
        && stay_apart(&texts.iter().map(String::as_str).collect::<Vec<_>>())
}

impl<R: Read> Iterator for JsonReader<R> {
    type Item = io::Result<JsonEntry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.read().inspect_err(|_| self.has_failed = true).transpose()
    }
}

impl<R: Read> iter::FusedIterator for JsonReader<R> {}

impl<R> fmt::Debug for JsonReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JsonReader").finish_non_exhaustive()
    }
}

impl Record {
    /// Reads what [`to_json`](Self::to_json) writes. For several records, use a [`JsonReader`].
    ///
    /// # Errors
    ///
    /// If it is not the JSON of one record, or holds something that the notation cannot.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let entries = JsonReader::new(json.as_bytes()).map_while(Result::ok);
        let records = entries.take(2).map(|entry| entry.record);
        match <[_; 1]>::try_from(records.collect::<Result<Vec<_>, _>>()?) {
            Ok([record]) => Ok(record),
            Err(_) => Err(Error::new(JsonFault::SeveralRecords)),
        }
    }
}
