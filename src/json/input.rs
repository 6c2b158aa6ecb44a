//! The text of a stream of JSON, in which one can look ahead.

use std::io::{self, Read};

use crate::encoding::{Decoder, Form, SavedText};

pub(super) struct Input<R> {
    decoder: Decoder<R>,
    text: String,
    /// Where in `text` the part that is yet to be consumed starts.
    start: usize,
    /// Where that part starts in the file: its line from 1, and the characters before it there.
    pub(super) line: u64,
    pub(super) indent: usize,
    /// How the part that was last consumed was saved.
    form: Form,
}

impl<R: Read> Input<R> {
    pub(super) fn new(reader: R) -> Self {
        let (decoder, form) = (Decoder::new(reader), Form::PLAIN.clone());
        Self { decoder, text: String::new(), start: 0, line: 1, indent: 0, form }
    }

    /// The byte that is `offset` ahead, unless the input ends before it.
    #[inline]
    pub(super) fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.text.len() {
            self.text.drain(..std::mem::take(&mut self.start));
            if !self.decoder.read(&mut self.text)? {
                break;
            }
        }
        Ok(self.text.as_bytes().get(self.start + offset).copied())
    }

    /// All that has been decoded and not consumed.
    pub(super) fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// Moves past bytes that have been peeked at.
    pub(super) fn consume(&mut self, length: usize) {
        let piece = &self.text[self.start..self.start + length];
        self.decoder.take_form(piece.as_bytes(), false, &mut self.form);
        self.line += memchr::memchr_iter(b'\n', piece.as_bytes()).count() as u64;
        self.indent = match piece.rsplit_once('\n') {
            Some((_, last_line)) => last_line.chars().count(),
            None => self.indent + piece.chars().count(),
        };
        self.start += length;
    }

    /// Moves past bytes that have been peeked at, and gives them.
    pub(super) fn take(&mut self, length: usize) -> SavedText {
        let (text, first_line) = (self.ahead()[..length].to_owned(), self.line);
        self.consume(length);
        SavedText { text, form: self.form.clone(), first_line }
    }

    /// Moves to the first byte that `is_wanted`, which must begin a character, and gives it.
    pub(super) fn skip_to(&mut self, is_wanted: fn(u8) -> bool) -> io::Result<Option<u8>> {
        while self.peek(0)?.is_some() {
            let found = self.ahead().bytes().position(is_wanted);
            self.consume(found.unwrap_or(self.ahead().len()));
            if found.is_some() {
                break;
            }
        }
        self.peek(0)
    }

    /// Moves past white space, and gives the byte after it.
    pub(super) fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        self.skip_to(|byte| !byte.is_ascii_whitespace())
    }
}
