//! Cuts a stream into records, holding no more than one at a time, and tells whether records that
//! are joined would be cut apart again.

use std::io::{self, Read};
use std::ops::Range;

use super::boundary::Boundary;
use super::{LineNumber, RECORD_LIMIT, Source};
use crate::encoding::{Decoder, Form};

/// How much of a record beyond the limit is kept, to show which one it was.
const EXCERPT: usize = 200;

/// Takes the text of an oversized record, a piece at a time.
type Spill<'a> = &'a mut dyn FnMut(&Source<'_>);

pub(crate) struct Splitter<R> {
    decoder: Decoder<R>,
    /// Whole lines, unless one is too long for any record.
    text: String,
    /// What has been decoded of the line after them.
    partial_line: String,
    /// How far in `text` the lines have been counted, and the number of the line there.
    counted: usize,
    line: u64,
    /// Where in `text` the next record starts.
    start: usize,
    /// How the record in hand was saved.
    form: Form,
    /// The beginning of the record in hand and its line, if it is oversized.
    excerpt: Option<(String, u64)>,
    finished: bool,
}

impl<R: Read> Splitter<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            decoder: Decoder::new(input),
            text: String::new(),
            partial_line: String::new(),
            start: 0,
            counted: 0,
            line: 1,
            form: Form::PLAIN.clone(),
            excerpt: None,
            finished: false,
        }
    }

    /// The next record. Every input has one, if only an empty one.
    pub(crate) fn next(&mut self, spill: Spill<'_>) -> io::Result<Option<Source<'_>>> {
        if self.finished {
            return Ok(None);
        }
        self.excerpt = None;
        let length = self.find_end(spill).inspect_err(|_| self.finished = true)?;
        if self.excerpt.is_none() && length <= RECORD_LIMIT {
            return Ok(Some(self.take(length)));
        }
        self.spill(length, spill);
        Ok(self.excerpt.as_ref().map(|(text, line)| Source {
            first_line: LineNumber::at(*line),
            oversized: true,
            ..Source::new(text)
        }))
    }

    /// The length of the record at `start`, or of what has not been spilled of it.
    fn find_end(&mut self, spill: Spill<'_>) -> io::Result<usize> {
        let mut boundary = Boundary::default();
        let mut at = 0;
        loop {
            let text = &self.text[self.start..];
            if let Some(length) = scan(&mut boundary, text, &mut at) {
                return Ok(length);
            }
            if boundary.held().is_some_and(|held| at - held > RECORD_LIMIT) {
                boundary.release();
            }
            let settled = boundary.held().unwrap_or(at);
            if self.excerpt.is_some() || settled > RECORD_LIMIT {
                self.spill(settled, spill);
                at -= settled;
                boundary.discard(settled);
            }
            self.count_lines();
            self.text.drain(..self.start);
            (self.start, self.counted) = (0, 0);
            if !self.read_lines()? {
                self.finished = boundary.finish().is_none();
                return Ok(boundary.finish().unwrap_or(at));
            }
        }
    }

    /// Adds whole lines to `text`, or a piece of a line that is too long for any record. Returns
    /// false if the input had ended.
    fn read_lines(&mut self) -> io::Result<bool> {
        let old = self.text.len();
        self.text.push_str(&self.partial_line);
        self.partial_line.clear();
        while self.text.len() - old <= RECORD_LIMIT {
            let seen = self.text.len();
            if !self.decoder.read(&mut self.text)? {
                break;
            }
            if let Some(last) = memchr::memrchr(b'\n', &self.text.as_bytes()[seen..]) {
                self.partial_line.push_str(&self.text[seen + last + 1..]);
                self.text.truncate(seen + last + 1);
                break;
            }
        }
        Ok(self.text.len() > old)
    }

    fn spill(&mut self, length: usize, spill: Spill<'_>) {
        if self.excerpt.is_none() {
            let piece = &self.text[self.start..self.start + length];
            let beginning = piece[..piece.floor_char_boundary(EXCERPT)].to_owned();
            self.excerpt = Some((beginning, self.line_at(self.start).get()));
        }
        spill(&self.take(length));
    }

    /// Counts the lines above the next record, so that whoever wants its line need not.
    pub(crate) fn count_lines(&mut self) {
        (self.line, self.counted) = (self.line_at(self.start).get(), self.start);
    }

    fn line_at(&self, offset: usize) -> LineNumber<'_> {
        LineNumber { known: self.line, since: &self.text[self.counted..offset] }
    }

    /// Moves `start` past `length` bytes, and gives them.
    #[inline]
    fn take(&mut self, length: usize) -> Source<'_> {
        let start = self.start;
        self.start += length;
        let text = &self.text[start..self.start];
        self.decoder.take_form(text.as_bytes(), self.finished, &mut self.form);
        let first_line = self.line_at(start);
        Source { text, first_line, margins: &[], form: &self.form, oversized: false }
    }
}

/// The records of a text that is all at hand. They cover it, and even an empty text has one.
pub(crate) fn record_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let (start, mut boundary) = (next?, Boundary::default());
        let length = scan(&mut boundary, &text[start..], &mut 0).or_else(|| boundary.finish());
        next = length.filter(|&length| length > 0).map(|length| start + length);
        Some(start..next.unwrap_or(text.len()))
    })
}

/// Feeds `boundary` the lines of `text` from `at`, until one shows where the record ends.
#[inline(always)]
fn scan(boundary: &mut Boundary, text: &str, at: &mut usize) -> Option<usize> {
    while *at < text.len() {
        *at = boundary.skip_turns(text, *at);
        if *at < text.len() {
            let end = line_end(text, *at);
            if let Some(length) = boundary.feed(text, *at, end) {
                return Some(length);
            }
            *at = text.len().min(end + 1);
        }
    }
    None
}

#[inline]
fn line_end(text: &str, start: usize) -> usize {
    let rest = &text.as_bytes()[start..];
    let length = if rest.first() == Some(&b'\n') { Some(0) } else { memchr::memchr(b'\n', rest) };
    length.map_or(text.len(), |length| start + length)
}

/// Whether these texts, end to end, are read back as just these records. Otherwise one of them runs
/// into its neighbour, gives it a comment or a tag, or falls in two.
///
/// The texts have LF line ends. Blank lines between two of them may change sides.
///
/// ```
/// use lympold::stay_apart;
///
/// let (tagged, bare) = ("[Game \"solitaire\"]\nd2-d4\n\n", "e1-c1\n");
/// assert!(stay_apart(&[bare, tagged]));
/// assert!(!stay_apart(&[tagged, bare]));
/// ```
pub fn stay_apart(texts: &[&str]) -> bool {
    let file = texts.concat();
    let records = record_ranges(&file).map(|range| file[range].trim());
    texts.is_empty() || records.eq(texts.iter().map(|text| text.trim()))
}
