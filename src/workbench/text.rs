//! A text, cut into its records.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::study::Study;
use crate::diagnostic::TextEdit;
use crate::edit::difference;
use crate::edit::messages::EditorError;
use crate::message::Language;
use crate::notation::{LineNumber, Source, record_ranges};
use crate::workbench::messages::Opening;
use crate::{Error, Record};

/// A text of one record or many. Making one only finds where they begin; each is replayed when it
/// is first looked at.
///
/// ```
/// use lympold::Language;
/// use lympold::workbench::Text;
///
/// let text = Text::new("[Game \"solitaire\"]\nd2-d4\n[Game \"anglicorum\"]\n", Language::English);
/// assert!(text.ranges().eq([0..25, 25..45]));
/// ```
#[derive(Clone, Debug)]
pub struct Text {
    text: String,
    pub(super) language: Language,
    /// At least one.
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
struct Part {
    range: Range<usize>,
    study: OnceLock<Box<Study>>,
}

impl Text {
    /// The most bytes that are [opened](super::Decoded), and that a command lets a text grow to.
    pub const MOST_BYTES: usize = Record::MOST_BYTES;

    /// Whatever it says, it says in `language`. The CR of a CRLF counts as a blank.
    pub fn new(text: impl Into<String>, language: Language) -> Self {
        let text = text.into();
        let part = |range| Part { range, study: OnceLock::new() };
        let parts = record_ranges(&as_decoded(&text)).map(part).collect();
        Self { text, language, parts }
    }

    /// All of it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The bytes of each record. They cover the text, and even an empty text has one.
    pub fn ranges(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.parts.iter().map(|part| part.range.clone())
    }

    pub(super) fn index_at(&self, byte: usize) -> usize {
        self.parts.partition_point(|part| part.range.start <= byte) - 1
    }

    pub(super) fn range(&self, index: usize) -> Range<usize> {
        self.parts[index].range.clone()
    }

    /// The record in `range`, which starts on `first_line`.
    pub(super) fn record(&self, range: Range<usize>, first_line: LineNumber<'_>) -> Record {
        let text = as_decoded(&self.text[range]);
        Record::new(&Source { first_line, ..Source::new(&text) }, Arc::default())
    }

    pub(super) fn study(&self, index: usize) -> &Study {
        let Part { range, study } = &self.parts[index];
        study.get_or_init(|| {
            let line = LineNumber { known: 1, since: &self.text[..range.start] };
            Box::new(Study::new(self.record(range.clone(), line), self.language))
        })
    }

    /// The edit that puts `record` in the place of one of its records, and the text after that.
    pub(super) fn replace(&self, index: usize, record: &str) -> Result<(TextEdit, Self), Error> {
        let new = record.to_owned();
        self.splice(index, vec![new.clone()]).or_else(|_| {
            // Records without tags are told apart by their numbers only while none above has a tag.
            let later = self.ranges().skip(index + 1).map_while(|range| {
                let line = missing_game_line(&self.record(range.clone(), LineNumber::at(1)))?;
                Some(line + &self.text[range])
            });
            self.splice(index, [new].into_iter().chain(later).collect())
        })
    }

    /// Puts `records` in the place of as many of its own, if they would stay apart.
    fn splice(&self, first: usize, records: Vec<String>) -> Result<(TextEdit, Self), Error> {
        let (start, end) = (self.range(first).start, self.range(first + records.len() - 1).end);
        let new = records.concat();
        let text = [&self.text[..start], &new, &self.text[end..]].concat();
        if text.len() > Self::MOST_BYTES.max(self.text.len()) {
            return Err(Error::new(Opening::TooLarge { mebibytes: Self::MOST_BYTES >> 20 }));
        }
        let after = Self::new(text, self.language);
        let lengths = after.ranges().skip(first).take(records.len()).map(|range| range.len());
        if after.parts.len() != self.parts.len()
            || after.range(first).start != start
            || !lengths.eq(records.iter().map(String::len))
        {
            return Err(Error::new(EditorError::WouldJoinRecords));
        }
        let edit = difference(&self.text, start..end, &new);
        Ok((edit.unwrap_or(TextEdit::new(0..0, "")), after))
    }
}

/// The line that parts `record` from whatever is above it, if it has none and its game is known.
pub(super) fn missing_game_line(record: &Record) -> Option<String> {
    let game = record.tag("Game").is_none().then(|| record.check().game())??;
    Some(format!("[Game \"{game}\"]\n"))
}

/// A reader drops each CR and byte-order mark. Here blanks take their places, so that no byte moves.
fn as_decoded(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\r', 0xef, text.as_bytes()).is_none() {
        return text.into();
    }
    text.replace("\r\n", " \n").replace('\r', "\n").replace('\u{feff}', "\u{2060}").into()
}
