//! Cuts a stream into records, holding no more than one at a time.

use std::io::{self, Read};

use super::decode::Decoder;
use super::line::Boundary;

/// The most bytes that a record may have.
pub(crate) const RECORD_LIMIT: usize = 4 * 1024 * 1024;
/// How much of a record beyond the limit is kept, to show which one it was.
const EXCERPT: usize = 200;

/// The text of one record, and what the reader noticed on the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    /// The number of its first line in the file, from 1.
    pub(crate) first_line: u64,
    /// Where each line starts that was not valid in the file's encoding.
    pub(crate) recoded: &'a [u32],
    /// Whether it is beyond [`RECORD_LIMIT`]. If so, `text` is only its beginning.
    pub(crate) oversized: bool,
}

impl<'a> Source<'a> {
    /// Text that this crate wrote.
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { text, first_line: 1, recoded: &[], oversized: text.len() > RECORD_LIMIT }
    }

    /// The text without the empty lines round it, for copying a record that cannot be read.
    pub(crate) fn as_it_stands(&self) -> String {
        let text = self.text.trim_matches('\n');
        if text.is_empty() { String::new() } else { format!("{text}\n") }
    }
}

pub(crate) struct Splitter<R> {
    decoder: Decoder<R>,
    text: String,
    /// How many bytes of text came before `text`.
    discarded: u64,
    /// Where in `text` the next record starts, and the number of that line.
    start: usize,
    line: u64,
    recoded: Vec<u32>,
    excerpt: Option<String>,
    finished: bool,
}

impl<R: Read> Splitter<R> {
    pub(crate) fn new(input: R) -> Self {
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
    pub(crate) fn next(&mut self) -> io::Result<Option<Source<'_>>> {
        self.next_spilling(&mut |_| {})
    }

    /// As [`next`](Self::next), but the text of an oversized record goes to `spill` in pieces.
    pub(crate) fn next_spilling(
        &mut self,
        spill: &mut dyn FnMut(&str),
    ) -> io::Result<Option<Source<'_>>> {
        if self.finished {
            return Ok(None);
        }
        let first_line = self.line;
        self.excerpt = None;
        let mut length = self.find_end(spill).inspect_err(|_| self.finished = true)?;
        if self.excerpt.is_some() || length > RECORD_LIMIT {
            self.spill(std::mem::take(&mut length), spill);
        }
        let start = self.start;
        self.consume(length);
        let text = self.excerpt.as_deref().unwrap_or(&self.text[start..start + length]);
        let oversized = self.excerpt.is_some();
        Ok(Some(Source { text, first_line, recoded: &self.recoded, oversized }))
    }

    /// The length of the record at `start`, or of what has not been spilled of it.
    fn find_end(&mut self, spill: &mut dyn FnMut(&str)) -> io::Result<usize> {
        let mut boundary = Boundary::default();
        let mut at = 0;
        loop {
            let text = &self.text[self.start..];
            while at < text.len() {
                at = boundary.skip_turns(text, at);
                if at < text.len() {
                    let end = line_end(text, at);
                    if let Some(length) = boundary.feed(&text[at..end], at) {
                        return Ok(length);
                    }
                    at = text.len().min(end + 1);
                }
            }
            if boundary.lead.is_some_and(|lead| at - lead > RECORD_LIMIT) {
                boundary.forget_lead();
            }
            let own = boundary.lead.unwrap_or(at);
            if self.excerpt.is_some() || own > RECORD_LIMIT {
                self.spill(own, spill);
                at -= own;
                boundary.discard(own);
            }
            self.text.drain(..self.start);
            self.discarded += std::mem::take(&mut self.start) as u64;
            if !self.decoder.read_lines(&mut self.text)? {
                self.finished = true;
                return Ok(at);
            }
        }
    }

    fn spill(&mut self, length: usize, spill: &mut dyn FnMut(&str)) {
        let piece = &self.text[self.start..self.start + length];
        self.excerpt.get_or_insert_with(|| piece[..piece.floor_char_boundary(EXCERPT)].to_owned());
        spill(piece);
        self.consume(length);
    }

    /// Moves `start` past `length` bytes, and collects the recoded lines among them.
    fn consume(&mut self, length: usize) {
        let bytes = &self.text.as_bytes()[self.start..self.start + length];
        self.line += memchr::memchr_iter(b'\n', bytes).count() as u64;
        let start = self.discarded + self.start as u64;
        self.recoded.clear();
        while let Some(at) = self.decoder.recoded.pop_front_if(|at| *at < start + length as u64) {
            self.recoded.push((at - start) as u32);
        }
        self.start += length;
    }
}

#[inline]
fn line_end(text: &str, start: usize) -> usize {
    let rest = &text.as_bytes()[start..];
    let length = if rest.first() == Some(&b'\n') { Some(0) } else { memchr::memchr(b'\n', rest) };
    length.map_or(text.len(), |length| start + length)
}
