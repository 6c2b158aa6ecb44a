//! A text that can be edited and written back as its author saved it.

use std::borrow::Cow;
use std::fmt;
use std::iter::Peekable;

use super::decode::Decoder;
use super::differences::{self, Difference, Differences};
use super::document::Document;
use super::form::{BYTE_ORDER_MARK, Encoding, Form, LineEnd, REPLACEMENT};
use super::messages::EncodingMessage;
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::message::{Language, Localize, Message};
use crate::notation::Span;

/// The text of a file or of a part of one, which remembers how it was saved: its encoding, each of
/// its line ends, and where byte-order marks stood.
///
/// ```
/// use lympold::{SavedText, TextEdit};
///
/// let saved = SavedText::decode("\u{feff}e1-c1\r\nd3-d1".as_bytes());
/// assert_eq!(saved.text(), "e1-c1\nd3-d1");
///
/// let edited = saved.edited(&[TextEdit::new(5..5, "\n{Good.}")])?;
/// assert_eq!(edited.to_bytes(), "\u{feff}e1-c1\r\n{Good.}\r\nd3-d1".as_bytes());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedText {
    pub(crate) text: String,
    pub(crate) form: Form,
    /// The line of its file that it starts on, from 1.
    pub(crate) first_line: u64,
}

/// A stretch of a file in which nothing changes.
#[derive(Clone, Copy)]
enum Piece<'a> {
    /// Text in which every LF stands for this line end.
    Lines(&'a str, LineEnd),
    Marks(usize),
    Undecodable(&'a arrayvec::ArrayVec<u8, 4>),
}

impl SavedText {
    /// Decodes a whole file, as a [`Reader`](crate::Reader) does.
    ///
    /// Bytes that do not decode become U+FFFD, and [`ensure_decoded`](Self::ensure_decoded) says so.
    pub fn decode(bytes: &[u8]) -> Self {
        let (mut decoder, mut saved) = (Decoder::new(bytes), Self::plain(String::new()));
        // Reading from a slice cannot fail.
        while let Ok(true) = decoder.read(&mut saved.text) {}
        decoder.take_form(saved.text.as_bytes(), true, &mut saved.form);
        saved
    }

    /// A text that has LF line ends and no marks already, and is to be saved as UTF-8.
    pub(crate) fn plain(text: String) -> Self {
        Self { text, form: Form::PLAIN.clone(), first_line: 1 }
    }

    /// The text with LF line ends and no byte-order marks. Spans and edits count its bytes.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes that it was decoded from, but for any edits. If its encoding was
    /// [guessed](Self::guess), they are UTF-8 instead.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, encoding) = (Vec::with_capacity(self.text.len()), self.form.encoding);
        self.write(|piece| match piece {
            Ok(text) => encoding.encode(text, &mut bytes),
            Err(undecodable) => bytes.extend_from_slice(undecodable),
        });
        bytes
    }

    /// The bytes of [its text](Self::text), except that those which were not in its encoding are
    /// kept as they were.
    pub(crate) fn to_plain_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.text.len());
        Cursor::new(self).finish(|piece| match piece {
            Piece::Lines(lines, _) => {
                for line in lines.split_inclusive('\n') {
                    bytes.extend(self.form.as_utf8(line).as_deref().unwrap_or(line).as_bytes());
                }
            }
            Piece::Undecodable(undecodable) => bytes.extend_from_slice(undecodable),
            Piece::Marks(_) => {}
        });
        bytes
    }

    /// The same text, fit to begin a file. UTF-16 is known only by its byte-order mark, which a part
    /// from further down a file lacks.
    #[must_use]
    #[doc(hidden)]
    pub fn as_a_file(&self) -> Self {
        let mut file = self.clone();
        let own = self.form.differences.iter();
        let has_mark = matches!(own.clone().next(), Some((0, Difference::Marks(_))));
        if matches!(self.form.encoding, Encoding::Utf16Le | Encoding::Utf16Be) && !has_mark {
            file.form.differences.clear();
            for (at, difference) in [(0, Difference::Marks(1))].into_iter().chain(own) {
                file.form.differences.push(at, &difference);
            }
        }
        file
    }

    /// The text with its own line ends and marks, whatever its encoding.
    #[cfg(any(test, feature = "markdown"))]
    pub(crate) fn to_unicode(&self) -> String {
        let mut unicode = String::with_capacity(self.text.len());
        self.write(|piece| unicode.push_str(piece.unwrap_or(REPLACEMENT)));
        unicode
    }

    /// Adds the text to `file` with its own line ends, and without its marks.
    pub(crate) fn write_unmarked(&self, file: &mut String) {
        self.write(|piece| {
            file.push_str(piece.unwrap_or(REPLACEMENT).trim_start_matches('\u{feff}'))
        });
    }

    /// The encoding that was guessed, if the file is neither UTF-8 nor UTF-16.
    #[doc(hidden)]
    pub fn guess(&self) -> Option<EncodingGuess> {
        let Encoding::Guessed(encoding) = self.form.encoding else { return None };
        let first = self.text.find(|character: char| !character.is_ascii()).unwrap_or(0);
        Some(EncodingGuess { line: self.line_at(first), encoding: encoding.name() })
    }

    /// Makes sure that the text stands for all the bytes.
    ///
    /// # Errors
    ///
    /// If some bytes did not decode or are of a second encoding, or
    /// the file is of a kind that is no text, such as PDF.
    #[doc(hidden)]
    pub fn ensure_decoded(&self) -> Result<(), Error> {
        if let Some(document) = Document::of(&self.text) {
            return Err(Error::new(document));
        }
        let garbled = || {
            let guessed = self.form.is_guessed().then_some(&self.text)?;
            let line = guessed.split('\n').find(|line| self.form.as_utf8(line).is_some())?;
            Some(Span::of(line, &self.text).range().start)
        };
        let Some(first) = self.form.undecodable().next().or_else(garbled) else { return Ok(()) };
        let (line, encoding) = (self.line_at(first), self.form.encoding_name());
        Err(Error::new(EncodingMessage::UndecodableAt { line, encoding }))
    }

    /// Makes sure that [its bytes](Self::to_bytes) may take the place of those it was read from.
    ///
    /// # Errors
    ///
    /// As [`ensure_decoded`](Self::ensure_decoded), or if its encoding was guessed: a wrong guess
    /// would then spoil its letters for good.
    pub fn ensure_replaceable(&self) -> Result<(), Error> {
        self.ensure_decoded()?;
        self.guess().map_or(Ok(()), |guess| Err(guess.refusal()))
    }

    /// Makes all of `edits` at once, and leaves every other byte as it was saved.
    ///
    /// Their spans are in [`text`](Self::text) as it is, in any order. Insertions at one place
    /// keep their order. A new line ends as the line does in which its edit begins.
    ///
    /// # Errors
    ///
    /// If two edits overlap, or one does not lie on the characters of the text, or brings in a CR
    /// or a byte-order mark.
    pub fn edited(&self, edits: &[TextEdit]) -> Result<Self, Error> {
        let mut edits: Vec<_> = edits.iter().collect();
        edits.sort_by_key(|edit| (edit.span().start, edit.span().end));
        let added: usize = edits.iter().map(|edit| edit.replacement().len()).sum();
        let mut new = Builder::like(self, self.text.len() + added);
        let mut old = Cursor::new(self);
        for edit in edits {
            let (span, replacement) = (edit.span(), edit.replacement());
            if span.start < old.at || self.text.get(span.clone()).is_none() {
                return Err(Error::new(EncodingMessage::EditsClash));
            } else if replacement.contains(['\r', '\u{feff}']) {
                return Err(Error::new(EncodingMessage::EditIsNotPlain));
            }
            old.advance(span.start, |piece| new.push(piece));
            // A mark stays at the head of its file, or else of its line if lines go in above it.
            if span.start == 0 || !span.is_empty() || !replacement.ends_with('\n') {
                old.take_marks(|piece| new.push(piece));
            }
            let line_end =
                if replacement.contains('\n') { old.next_line_end() } else { LineEnd::Lf };
            new.push(Piece::Lines(replacement, line_end));
            old.advance(span.end, |_| {});
        }
        old.finish(|piece| new.push(piece));
        Ok(new.saved)
    }

    /// Gives `put` the file piece by piece: text, or else bytes that did not decode.
    fn write(&self, mut put: impl FnMut(Result<&str, &[u8]>)) {
        let mut after_carriage_return = false;
        Cursor::new(self).finish(|piece| {
            match piece {
                Piece::Lines(lines, LineEnd::Lf) => {
                    // An edit has brought a CR and an LF together, which must stay two line ends.
                    if after_carriage_return && lines.starts_with('\n') {
                        put(Ok("\r"));
                    }
                    put(Ok(lines));
                }
                Piece::Lines(lines, line_end) => put(Ok(&lines.replace('\n', line_end.as_str()))),
                Piece::Marks(count) => put(Ok(&BYTE_ORDER_MARK.repeat(count))),
                Piece::Undecodable(bytes) => put(Err(bytes)),
            }
            after_carriage_return =
                matches!(piece, Piece::Lines(lines, LineEnd::Cr) if lines.ends_with('\n'));
        });
    }

    fn line_at(&self, offset: usize) -> u64 {
        self.first_line + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count() as u64
    }
}

/// Takes text that is Unicode already, with whatever line ends and marks it has.
impl From<&str> for SavedText {
    fn from(text: &str) -> Self {
        Self::decode(text.as_bytes())
    }
}

/// What a reader would make of `text` in a file, where it has LF line ends and no byte-order marks.
pub(crate) fn as_read(text: &str) -> Cow<'_, str> {
    match memchr::memchr2(b'\r', BYTE_ORDER_MARK.as_bytes()[0], text.as_bytes()) {
        Some(_) => SavedText::from(text).text.into(),
        None => text.into(),
    }
}

/// Walks through a saved text, piece by piece.
struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line_end: LineEnd,
    /// The differences that have not been passed.
    ahead: Peekable<differences::Iter<'a>>,
    /// Where and how a line ends, so that many edits of one line do not each search it.
    known_line: Option<(usize, LineEnd)>,
}

impl<'a> Cursor<'a> {
    fn new(saved: &'a SavedText) -> Self {
        let Form { line_end, differences, .. } = &saved.form;
        let ahead = differences.iter().peekable();
        Self { text: &saved.text, at: 0, line_end: *line_end, ahead, known_line: None }
    }

    /// Shows `visit` what stands before `end`, which any marks at `end` do not.
    fn advance(&mut self, end: usize, mut visit: impl FnMut(Piece<'_>)) {
        loop {
            let next = self.ahead.next_if(|(at, _)| *at < end as u64);
            let stop = next.as_ref().map_or(end, |(at, _)| *at as usize);
            if self.at < stop {
                visit(Piece::Lines(&self.text[self.at..stop], self.line_end));
                self.at = stop;
            }
            match &next {
                None => return,
                Some((_, Difference::LineEnds(line_end))) => self.line_end = *line_end,
                Some((_, Difference::Marks(count))) => visit(Piece::Marks(*count)),
                Some((_, Difference::Undecodable(bytes))) => {
                    visit(Piece::Undecodable(bytes));
                    self.at += REPLACEMENT.len();
                }
            }
        }
    }

    /// Shows `visit` the marks that stand just here.
    fn take_marks(&mut self, mut visit: impl FnMut(Piece<'_>)) {
        while let Some(&(at, Difference::Marks(count))) = self.ahead.peek()
            && at == self.at as u64
        {
            visit(Piece::Marks(count));
            self.ahead.next();
        }
    }

    fn finish(mut self, mut visit: impl FnMut(Piece<'_>)) {
        self.advance(self.text.len(), &mut visit);
        self.take_marks(visit);
    }

    /// How the line in hand ends, or the one above if this has no end.
    fn next_line_end(&mut self) -> LineEnd {
        if let Some((_, line_end)) = self.known_line.filter(|&(end, _)| self.at <= end) {
            return line_end;
        }
        let end =
            self.text[self.at..].find('\n').map_or(self.text.len(), |length| self.at + length);
        let mut in_line = self.ahead.clone().take_while(|(at, _)| *at <= end as u64);
        let changed = in_line.find_map(|(_, difference)| match difference {
            Difference::LineEnds(line_end) => Some(line_end),
            _ => None,
        });
        self.known_line.insert((end, changed.unwrap_or(self.line_end))).1
    }
}

/// Puts a saved text together from pieces.
struct Builder {
    saved: SavedText,
    line_end: LineEnd,
}

impl Builder {
    /// An empty text in the same encoding and place as `model`.
    fn like(model: &SavedText, room: usize) -> Self {
        let form = Form { differences: Differences::NONE, ..model.form };
        let saved =
            SavedText { text: String::with_capacity(room), form, first_line: model.first_line };
        Self { saved, line_end: model.form.line_end }
    }

    fn push(&mut self, piece: Piece<'_>) {
        let SavedText { text, form: Form { differences, .. }, .. } = &mut self.saved;
        let at = text.len() as u64;
        match piece {
            Piece::Lines(lines, line_end) => {
                if line_end != self.line_end
                    && let Some(first) = lines.find('\n')
                {
                    self.line_end = line_end;
                    differences.push(at + first as u64, &Difference::LineEnds(line_end));
                }
                text.push_str(lines);
            }
            Piece::Marks(count) => differences.push(at, &Difference::Marks(count)),
            Piece::Undecodable(bytes) => {
                differences.push(at, &Difference::Undecodable(bytes.clone()));
                text.push_str(REPLACEMENT);
            }
        }
    }
}

/// The encoding that a file was read in for want of being Unicode. It displays as a note.
///
/// ```
/// let guess = lympold::SavedText::decode(b"e1-c1\n{Probl\xe8me}").guess().expect("no UTF-8");
/// assert_eq!((guess.line, guess.encoding), (2, "windows-1252"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EncodingGuess {
    /// The first line that is not ASCII, from 1.
    pub line: u64,
    /// The name that the WHATWG's Encoding Standard gives it.
    pub encoding: &'static str,
}

impl EncodingGuess {
    /// Why the file is not replaced, and what to do instead.
    pub(crate) fn refusal(self) -> Error {
        Error::new(EncodingMessage::NotReplaced { line: self.line, encoding: self.encoding })
    }
}

impl Localize for EncodingGuess {
    fn localize(&self, language: Language) -> String {
        EncodingMessage::GuessedAt { line: self.line, encoding: self.encoding }.words(language)
    }
}

impl fmt::Display for EncodingGuess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}
