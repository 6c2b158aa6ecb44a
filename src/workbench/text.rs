//! A text, cut into its records.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::messages::{Finding, Opening};
use super::offsets::{Edit, Offsets};
use crate::diagnostic::{Code, TextEdit};
use crate::diagram::Step;
use crate::edit::messages::EditorError;
use crate::message::{Language, Message};
use crate::notation::{LineNumber, Source, TagName, Word, record_ranges};
use crate::replay::{Replay, Report};
use crate::{Editor, Error, Record, SavedText, stay_apart};

/// A text of one record or many. Making one only finds where they begin; each is replayed when it
/// is first looked at.
#[derive(Clone, Debug)]
pub struct Text {
    text: String,
    pub(super) language: Language,
    pub(super) offsets: Offsets,
    /// They cover the text, and even an empty text has one.
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub(super) bytes: Range<usize>,
    replayed: OnceLock<Box<Replayed>>,
}

/// A record, played as far as it can be read.
#[derive(Clone, Debug)]
pub(super) struct Replayed {
    pub(super) editor: Editor,
    pub(super) report: Report,
    /// It has none if its start cannot be read, or is impossible.
    pub(super) steps: Vec<Step>,
}

impl Text {
    /// The most bytes that are [opened](super::Decoded), and that a command lets a text grow to.
    pub const MOST_BYTES: usize = Record::MOST_BYTES;

    /// Whatever it says, it says in `language`. The CR of a CRLF counts as a blank.
    pub fn new(text: impl Into<String>, language: Language) -> Self {
        let text = text.into();
        let part = |bytes| Part { bytes, replayed: OnceLock::new() };
        let parts = record_ranges(&as_decoded(&text)).map(part).collect();
        Self { offsets: Offsets::new(&text), text, language, parts }
    }

    /// Its records, each on its own line of the text.
    pub(super) fn records(&self) -> impl Iterator<Item = Record> {
        self.parts.iter().scan(1, |line, part| {
            let record = self.record(part, LineNumber::at(*line));
            *line = LineNumber { known: *line, since: record.text() }.get();
            Some(record)
        })
    }

    /// Its records, if they are a few sound sketches.
    pub(super) fn sequence(&self) -> Option<Vec<&Replay>> {
        // Each is replayed at every key.
        const MOST: usize = 60;
        if !(2..=MOST).contains(&self.parts.len()) {
            return None;
        }
        let sketch = |index| {
            let Replayed { editor, report, .. } = self.replayed(index);
            editor.replay().ok().filter(|_| report.is_sketch())
        };
        (0..self.parts.len()).map(sketch).collect()
    }

    fn record(&self, part: &Part, first_line: LineNumber<'_>) -> Record {
        let text = as_decoded(&self.text[part.bytes.clone()]);
        Record::new(&Source { first_line, ..Source::new(&text) }, Arc::default())
    }

    pub(super) fn replayed(&self, index: usize) -> &Replayed {
        let part = &self.parts[index];
        part.replayed.get_or_init(|| {
            let line = LineNumber { known: 1, since: &self.text[..part.bytes.start] };
            let editor = Editor::new(self.record(part, line));
            let (report, steps) = match editor.replay() {
                Ok(replay) => (replay.report().clone(), Step::all(replay, self.language)),
                Err(_) => (editor.record().check(), Vec::new()),
            };
            Box::new(Replayed { editor, report, steps })
        })
    }

    /// The edits of one record as edits of the whole text, and the text after them.
    ///
    /// Records without tags are told apart by their numbers only while none above has a tag. So if
    /// the record gains its first, those below gain a `Game` line.
    pub(super) fn edited(
        &self,
        index: usize,
        edits: &[TextEdit],
    ) -> Result<(Vec<Edit>, Self), Error> {
        let own = |part: &Part| self.record(part, LineNumber::at(1));
        let above = self.parts[..index].last().map(|part| own(part).text().to_owned());
        let mut texts = Vec::from_iter(above);
        texts.push(own(&self.parts[index]).edited(edits)?.text().to_owned());
        let mut edits: Vec<_> =
            edits.iter().map(|edit| edit.shifted(self.parts[index].bytes.start)).collect();

        let joins =
            |texts: &[String]| !stay_apart(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let would_join = || Error::new(EditorError::WouldJoinRecords);
        for part in &self.parts[index + 1..] {
            let record = own(part);
            texts.push(record.text().to_owned());
            if !joins(&texts) {
                break;
            }
            let line = missing_game_line(&record).ok_or_else(would_join)?;
            edits.push(TextEdit::new(part.bytes.start..part.bytes.start, &line));
            texts = vec![line + record.text()];
        }
        let after =
            Self::new(SavedText::plain(self.text.clone()).edited(&edits)?.text, self.language);
        if joins(&texts) || after.parts.len() != self.parts.len() {
            return Err(would_join());
        } else if after.text.len() > Self::MOST_BYTES.max(self.text.len()) {
            return Err(Error::new(Opening::TooLarge { mebibytes: Self::MOST_BYTES >> 20 }));
        }
        Ok((edits.iter().map(|edit| self.offsets.for_page(edit)).collect(), after))
    }
}

/// The line that parts `record` from whatever is above it, if it has none and its game is known.
pub(super) fn missing_game_line(record: &Record) -> Option<String> {
    let game = record.check().game().filter(|_| record.tag("Game").is_none())?;
    Some(format!("[Game \"{game}\"]\n"))
}

/// Its title and its players, as far as its tags give them, which even an unreadable record may have.
pub(super) fn names(
    record: &Record,
    report: &Report,
    language: Language,
) -> impl Iterator<Item = String> + use<> {
    // A scoresheet names its players in its own way.
    let imported = if report.has(Code::Imported) { record.tags() } else { Vec::new() };
    let value = |wanted: TagName| {
        let of_import = || imported.iter().find(|tag| TagName::named(tag.name()) == Some(wanted));
        let value = record.tag(wanted.word()).or_else(|| Some(of_import()?.value().to_owned()))?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    };
    let players = match (value(TagName::Red), value(TagName::White)) {
        (Some(red), Some(white)) => Some(Finding::Pairing(red, white).words(language)),
        (red, white) => red.or(white).or_else(|| value(TagName::Player)),
    };
    value(TagName::Title).into_iter().chain(players)
}

/// A reader drops each CR and byte-order mark. Here blanks take their places, so that no byte moves.
fn as_decoded(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\r', 0xef, text.as_bytes()).is_none() {
        return text.into();
    }
    text.replace("\r\n", " \n").replace('\r', "\n").replace('\u{feff}', "\u{2060}").into()
}
