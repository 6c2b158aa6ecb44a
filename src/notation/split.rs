//! Cuts a stream into records, holding no more than one at a time.

use std::io::{self, Read};

use super::decode::Decoder;
use super::line::Boundary;
use super::{LineNumber, RECORD_LIMIT, Source};

/// How much of a record beyond the limit is kept, to show which one it was.
const EXCERPT: usize = 200;

#[doc(hidden)]
pub struct Splitter<R> {
    decoder: Decoder<R>,
    text: String,
    /// How many bytes came before `text`, and the number of the line that it starts on.
    discarded: u64,
    line: u64,
    /// Where in `text` the next record starts.
    start: usize,
    recoded: Vec<u32>,
    /// The beginning of the record in hand and its line, if it is oversized.
    excerpt: Option<(String, u64)>,
    finished: bool,
}

impl<R: Read> Splitter<R> {
    #[doc(hidden)]
    pub fn new(input: R) -> Self {
        Self {
            decoder: Decoder::new(input),
            text: String::new(),
            discarded: 0,
            start: 0,
            line: 1,
            recoded: Vec::new(),
            excerpt: None,
            finished: false,
        }
    }

    /// The next record. Every input has one, if only an empty one.
    pub fn next(&mut self) -> io::Result<Option<Source<'_>>> {
        self.next_spilling(&mut |_| {})
    }

    /// As [`next`](Self::next), but the text of an oversized record goes to `spill` in pieces.
    pub fn next_spilling(&mut self, spill: &mut dyn FnMut(&str)) -> io::Result<Option<Source<'_>>> {
        if self.finished {
            return Ok(None);
        }
        self.excerpt = None;
        let mut length = self.find_end(spill).inspect_err(|_| self.finished = true)?;
        if self.excerpt.is_some() || length > RECORD_LIMIT {
            self.spill(std::mem::take(&mut length), spill);
        }
        let start = self.start;
        self.consume(length);
        let (text, first_line) = match &self.excerpt {
            Some((text, line)) => (&text[..], LineNumber::at(*line)),
            None => (&self.text[start..start + length], self.line_at(start)),
        };
        let oversized = self.excerpt.is_some();
        Ok(Some(Source { text, first_line, margins: &[], recoded: &self.recoded, oversized }))
    }

    /// The length of the record at `start`, or of what has not been spilled of it.
    fn find_end(&mut self, spill: &mut dyn FnMut(&str)) -> io::Result<usize> {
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
            let own = boundary.held().unwrap_or(at);
            if self.excerpt.is_some() || own > RECORD_LIMIT {
                self.spill(own, spill);
                at -= own;
                boundary.discard(own);
            }
            self.line = self.line_at(self.start).get();
            self.text.drain(..self.start);
            self.discarded += std::mem::take(&mut self.start) as u64;
            if !self.decoder.read_lines(&mut self.text)? {
                self.finished = boundary.finish().is_none();
                return Ok(boundary.finish().unwrap_or(at));
            }
        }
    }

    fn spill(&mut self, length: usize, spill: &mut dyn FnMut(&str)) {
        let piece = &self.text[self.start..self.start + length];
        if self.excerpt.is_none() {
            let beginning = piece[..piece.floor_char_boundary(EXCERPT)].to_owned();
            self.excerpt = Some((beginning, self.line_at(self.start).get()));
        }
        spill(piece);
        self.consume(length);
    }

    fn line_at(&self, offset: usize) -> LineNumber<'_> {
        LineNumber { known: self.line, since: &self.text[..offset] }
    }

    /// Moves `start` past `length` bytes, and collects the recoded lines among them.
    #[inline]
    fn consume(&mut self, length: usize) {
        let start = self.discarded + self.start as u64;
        self.recoded.clear();
        while let Some(at) = self.decoder.recoded.pop_front_if(|at| *at < start + length as u64) {
            self.recoded.push((at - start) as u32);
        }
        self.start += length;
    }
}

/// The first record of a text that is all at hand, if another follows it.
pub(crate) fn first_record(text: &str) -> Option<&str> {
    let mut boundary = Boundary::default();
    scan(&mut boundary, text, &mut 0).or_else(|| boundary.finish()).map(|length| &text[..length])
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
