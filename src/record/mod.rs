//! The library's front door: records, and the ways to read and build them.
//!
//! `reader` and `batch` take records from a file, `checker` judges them, `format` writes them in the
//! canonical form, and `builder` makes one from plays.

mod batch;
mod builder;
mod checker;
mod example;
pub(crate) mod format;
pub(crate) mod messages;
mod reader;
pub(crate) mod seam;
mod sift;
mod spans;
mod standard;
mod tags;

use std::str::FromStr;
use std::sync::Arc;

pub use batch::Batch;
pub use builder::RecordBuilder;
pub use checker::Checker;
pub use example::Example;
pub use format::{Formatted, FormattedFile, Formatter, Obstacle, StreamError};
pub use reader::Reader;
pub use seam::Seam;
pub use spans::SpanKind;
pub use tags::{Tag, TagOrigin};

use crate::Error;
use crate::diagnostic::{TextEdit, Verdict};
use crate::encoding::{Form, SavedText};
use crate::notation::tree::Tree;
use crate::notation::{LineNumber, RECORD_LIMIT, Source, Syntax, Word, parse};
use crate::record::messages::RecordError;
use crate::replay::{Replay, Report};
use crate::resolve::{DefaultTags, Draft, TagName, Version};
use crate::rules::Game;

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
    saved: SavedText,
    /// How many columns of the file stand before each of its lines. It is empty if none do.
    margins: Vec<u32>,
    oversized: bool,
    defaults: Arc<DefaultTags>,
}

impl Record {
    /// The most bytes of text that a record may have.
    pub const MOST_BYTES: usize = RECORD_LIMIT;

    pub(crate) fn new(source: &Source<'_>, defaults: Arc<DefaultTags>) -> Self {
        let (margins, oversized) = (source.margins.to_vec(), source.oversized);
        Self { saved: source.to_saved(), margins, oversized, defaults }
    }

    /// The record of some text that this crate wrote.
    pub(crate) fn written(text: &str) -> Self {
        Self::new(&Source::new(text), Arc::default())
    }

    /// The record that was played in `replay`.
    pub(crate) fn of_replay(replay: &Replay) -> Self {
        let parsed = &replay.record;
        let source = Source { form: &parsed.form, ..Source::new(&parsed.text) };
        Self::new(&source, Arc::new(parsed.defaults.clone()))
    }

    pub(crate) fn source(&self) -> Source<'_> {
        let SavedText { text, form, first_line } = &self.saved;
        let (first_line, oversized) = (LineNumber::at(*first_line), self.oversized);
        Source { text, first_line, margins: &self.margins, form, oversized }
    }

    pub(crate) fn has_default_tags(&self) -> bool {
        !self.defaults.is_empty()
    }

    /// The report, and the record as the input of a writer unless it is unreadable.
    pub(crate) fn open(&self) -> (Report, Option<Draft>) {
        Checker::new().open(&self.source(), &self.defaults)
    }

    /// The record as the input of a writer.
    pub(crate) fn draft(&self) -> Result<Draft, Error> {
        let (report, draft) = self.open();
        draft.ok_or_else(|| report.failure())
    }

    /// A game that has yet to begin, under `tags`. A `Result` among them is dropped.
    ///
    /// # Errors
    ///
    /// If the tags do not suit the game or each other, or give an impossible start.
    pub fn opening(game: Game, tags: &DefaultTags) -> Result<Self, Error> {
        if tags.get(TagName::Game.word()).is_some_and(|tagged| tagged != game.word()) {
            return Err(Error::new(RecordError::DefaultGameDiffers(game)));
        }
        let mut head = Tree { tags: tags.tags.clone(), ..Tree::new(game) };
        [TagName::Game, TagName::Result].iter().for_each(|tag| head.remove_tag(tag.word()));
        let report = Self::written(&head.to_string()).check();
        if let Some(error) = report.first_error() {
            return Err(Error::said_by(error));
        }
        let (name, tags) = (TagName::Notation.word(), head.tags.iter());
        let tags = tags.map(|tag| (&*tag.name, &*tag.value));
        if let Some(version) = Version::raised_for(tags, head.tag(name)) {
            head.set_tag(name, version);
        }
        Ok(Self::written(&head.to_string()))
    }

    /// The record with its known tags in French. Turns that are added to it follow their language.
    ///
    /// # Errors
    ///
    /// Those of [`SavedText::edited`].
    #[doc(hidden)]
    pub fn with_french_tags(&self) -> Result<Self, Error> {
        let (text, mut syntax) = (self.text(), Syntax::default());
        // The tags above any damage are still listed.
        let _ = parse::tags(text, &mut syntax.tags, &mut syntax.body);
        let edits = syntax.tags.iter().filter_map(|node| {
            let french = TagName::named(node.name.text(text))?.french_tag(&node.value(text));
            Some(TextEdit::new(node.span.range(), french.to_string()))
        });
        self.edited(&edits.collect::<Vec<_>>())
    }

    /// The record after some edits, saved as this one is.
    pub(crate) fn edited(&self, edits: &[TextEdit]) -> Result<Self, Error> {
        let (saved, defaults) = (self.saved.edited(edits)?, Arc::clone(&self.defaults));
        let oversized = self.oversized || saved.text().len() > RECORD_LIMIT;
        Ok(Self { saved, margins: Vec::new(), oversized, defaults })
    }

    /// The same text with the encoding, line ends and marks that it once had.
    pub(crate) fn saved_as(mut self, form: Form) -> Self {
        self.saved.form = form;
        self
    }

    pub(crate) fn defaults(&self) -> &DefaultTags {
        &self.defaults
    }

    /// The same record on this line of a file, from 1, for its diagnostics to count from.
    #[must_use]
    #[doc(hidden)]
    pub fn on_line(mut self, first_line: u32) -> Self {
        self.saved.first_line = first_line.max(1).into();
        self
    }

    /// The same record, when what it was read from stands so many `lines` down in a file, with
    /// each of its lines so many columns to the right.
    #[cfg(feature = "markdown")]
    pub(crate) fn moved(mut self, lines: u64, margins: &[u32]) -> Self {
        let from_its_start = margins.iter().skip(self.first_line() as usize - 1);
        self.margins = from_its_start.take(self.text().lines().count()).copied().collect();
        self.saved.first_line += lines;
        self
    }

    /// The line of its file that it starts on, from 1.
    pub const fn first_line(&self) -> u64 {
        self.saved.first_line
    }

    /// Its text, as UTF-8 with LF line ends. Of a record beyond the size limit, only the beginning.
    pub fn text(&self) -> &str {
        self.saved.text()
    }

    /// Its text as it was saved, through which to edit it. The records of a [`Reader`] cover their
    /// file, so their bytes end to end are the file's, unless one [is oversized](Self::is_oversized).
    pub const fn saved(&self) -> &SavedText {
        &self.saved
    }

    /// Whether it is beyond [the size limit](Self::MOST_BYTES), and so holds only its beginning.
    /// [`Reader::next_spilling`] gives the whole.
    pub const fn is_oversized(&self) -> bool {
        self.oversized
    }

    /// The value of the tag with this name, in any letter case and in English or French, as the
    /// record itself has it.
    pub fn tag(&self, name: &str) -> Option<String> {
        let mut syntax = Syntax::default();
        // The tags above a syntax error are still worth having.
        parse::tags(self.text(), &mut syntax.tags, &mut syntax.body).ok();
        let tag = syntax.tags.iter().find(|tag| TagName::same(tag.name.text(self.text()), name))?;
        Some(tag.value(self.text()).into_owned())
    }

    /// Replays it against the rules.
    pub fn check(&self) -> Report {
        Checker::new().check(self).clone()
    }

    /// Its positions, from the start to its end or its first fault.
    ///
    /// # Errors
    ///
    /// If it is unreadable, or starts from an impossible position.
    pub fn replay(&self) -> Result<Replay, Error> {
        let replay = self.partial_replay()?;
        match replay.report().verdict() {
            Verdict::Unreadable => Err(replay.report().failure()),
            _ => Ok(replay),
        }
    }

    /// As [`replay`](Self::replay), but a syntax error only ends its line of play.
    ///
    /// ```
    /// let record: lympold::Record = "665: 1/18 661: 24/".parse()?;
    /// assert!(record.replay().is_err());
    /// assert_eq!(record.partial_replay()?.last().turn(), Some("1. Red 665: 1/18"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If its start cannot be read, or is impossible.
    pub fn partial_replay(&self) -> Result<Replay, Error> {
        checker::replay(&self.source(), &self.defaults).map_err(|report| report.failure())
    }

    /// Its canonical form, with any inferred tags written out. An illegal record has one too.
    ///
    /// # Errors
    ///
    /// If it is unreadable, or would be past the size limit in that form.
    pub fn canonical(&self) -> Result<String, Error> {
        self.draft()?.unchanged_text()
    }
}

/// Takes the text of a single record. Whether that can be read is for [`Record::check`] to say.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut records = Reader::new(text.as_bytes()).map_while(Result::ok);
        match (records.next(), records.next()) {
            (Some(record), None) => Ok(record),
            _ => Err(Error::new(RecordError::SeveralRecords)),
        }
    }
}
