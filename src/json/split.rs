//! Cuts a stream of JSON into its objects, holding no more than one at a time.
//!
//! They may be on a line each or spread over many, and in an array or not. After a broken one, the
//! layout shows where the next begins, since its brackets no longer can.

use std::io::{self, Read};

use serde::de::IgnoredAny;

use super::messages::JsonFault;
use super::read::Refusal;
use crate::Error;
use crate::encoding::{Decoder, Document, EncodingGuess, Form, SavedText};
use crate::notation::parse::DEEPEST_VARIATION;

/// More than the JSON of any record within the notation's own limit.
const LONGEST: usize = 128 * 1024 * 1024;
/// Each variation takes four levels, and the record and its innermost turn a few more.
const DEEPEST: usize = 4 * DEEPEST_VARIATION + 16;

/// One object, or what stands in its place, cut out of the stream and not yet parsed.
pub(super) struct Piece {
    line: u64,
    /// How many characters stand before it on that line.
    indent: usize,
    pub(super) text: Result<String, Error>,
    pub(super) guess: Option<EncodingGuess>,
    /// If it is broken, the line at which reading has gone on.
    next_line: Option<u64>,
}

impl Piece {
    /// What `read` makes of it, or why it is no record. That comes with the line of a fault in the
    /// JSON itself, or else the one on which the object begins.
    pub(super) fn read<T>(
        self,
        read: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> (u64, Result<T, Error>) {
        let line = self.line;
        match self.text.map_err(|error| (0, error)).and_then(|text| parse(&text, self.indent, read))
        {
            Ok(made) => (line, Ok(made)),
            // A fault that shows only in what follows the object belongs to its beginning.
            Err((below @ 1.., _)) if self.next_line.is_some_and(|next| next <= line + below) => {
                (line, Err(Error::new(JsonFault::CutShort)))
            }
            Err((below, fault)) => (line + below, Err(fault)),
        }
    }
}

pub(super) struct ObjectSplitter<R> {
    input: Input<R>,
    /// The line on which the array began that is still open.
    array: Option<u64>,
}

impl<R: Read> ObjectSplitter<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { input: Input::new(reader), array: None }
    }

    /// The kind of file that the input is, if it is no text. Nothing has been consumed yet.
    pub(super) fn document(&mut self) -> io::Result<Option<Document>> {
        self.input.peek(0)?;
        Ok(Document::of(self.input.ahead()))
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Piece>> {
        if !self.has_more()? {
            let unclosed = |line| {
                let text = Err(Error::new(JsonFault::UnclosedArray));
                Piece { line, indent: 0, text, guess: None, next_line: None }
            };
            return Ok(self.array.take().map(unclosed));
        }
        let (line, indent) = (self.input.line, self.input.indent);
        let text = match self.measure()? {
            (length, Ending::Closed) => {
                let object = self.input.take(length);
                let decoded = object.ensure_decoded();
                let guess = object.guess().filter(|_| decoded.is_ok());
                let text = decoded.map(|()| object.text);
                return Ok(Some(Piece { line, indent, text, guess, next_line: None }));
            }
            (length, Ending::Broken) => Ok(self.input.ahead()[..length].to_owned()),
            (_, Ending::Refused(fault)) => Err(Error::new(fault)),
        };
        self.recover()?;
        let next_line = self.input.peek(0)?.map(|_| self.input.line);
        Ok(Some(Piece { line, indent, text, guess: None, next_line }))
    }

    /// Moves past what may stand between two records, and says whether anything follows.
    pub(super) fn has_more(&mut self) -> io::Result<bool> {
        loop {
            match self.input.skip_blanks()? {
                Some(b',') => {}
                Some(b']') if self.array.is_some() => self.array = None,
                Some(b'[') if self.array.is_none() && self.opens_records()? => {
                    self.array = Some(self.input.line);
                }
                next => return Ok(next.is_some()),
            }
            self.input.consume(1);
        }
    }

    /// Whether the `[` in hand is that of an array of records: an object or a line end follows it.
    fn opens_records(&mut self) -> io::Result<bool> {
        let mut at = 1;
        while at < LONGEST && matches!(self.input.peek(at)?, Some(b' ' | b'\t')) {
            at += 1;
        }
        Ok(matches!(self.input.peek(at)?, Some(b'{' | b']' | b'\n')))
    }

    /// How far the value in hand goes: to its last bracket, or to where it is plainly broken.
    fn measure(&mut self) -> io::Result<(usize, Ending)> {
        if let Some(length) = object_line(self.input.ahead()).filter(|_| self.array.is_none()) {
            return Ok((length, Ending::Closed));
        }
        let (mut open, mut in_string, mut escaped, mut previous) = (Vec::new(), false, false, b':');
        let mut seen = 0;
        while seen < LONGEST {
            if self.input.peek(seen)?.is_none() {
                return Ok((seen, Ending::Broken));
            }
            let ahead = self.input.ahead().as_bytes();
            let ahead = &ahead[..ahead.len().min(LONGEST)];
            for (at, &byte) in (seen..).zip(&ahead[seen..]) {
                if in_string {
                    match byte {
                        b'\n' => return Ok((at, Ending::Broken)),
                        _ if escaped => escaped = false,
                        _ => (escaped, in_string) = (byte == b'\\', byte != b'"'),
                    }
                    continue;
                }
                let takes_a_value = || match open.last() {
                    _ if previous == b':' => true,
                    Some(b']') => matches!(previous, b'[' | b','),
                    closing => closing.is_none(),
                };
                match byte {
                    b'"' => in_string = true,
                    b'\n' if open.is_empty() => return Ok((at, Ending::Broken)),
                    b',' | b']' if open.is_empty() && self.array.is_some() => {
                        return Ok((at, Ending::Closed));
                    }
                    b'{' | b'[' if !takes_a_value() => return Ok((at + 1, Ending::Broken)),
                    b'{' | b'[' if open.len() == DEEPEST => {
                        let fault = JsonFault::TooDeep { variations: DEEPEST_VARIATION };
                        return Ok((0, Ending::Refused(fault)));
                    }
                    b'{' => open.push(b'}'),
                    b'[' => open.push(b']'),
                    b'}' | b']' if open.pop() != Some(byte) => return Ok((at + 1, Ending::Broken)),
                    b'}' | b']' if open.is_empty() && matches!(ahead[0], b'{' | b'[') => {
                        return Ok((at + 1, Ending::Closed));
                    }
                    _ if byte.is_ascii_whitespace() => continue,
                    _ => {}
                }
                previous = byte;
            }
            seen = ahead.len();
        }
        Ok((0, Ending::Refused(JsonFault::TooLong { mebibytes: LONGEST >> 20 })))
    }

    /// Moves past a broken value, to the next line that does not look like a part of it.
    fn recover(&mut self) -> io::Result<()> {
        let indent = self.input.indent;
        self.array.take_if(|line| *line == self.input.line);
        loop {
            self.input.skip_to(|byte| byte == b'\n')?;
            let is_outside = match self.input.skip_blanks()? {
                None => true,
                Some(b']') => self.array.is_some() && self.input.indent < indent,
                Some(b'}' | b'"') => false,
                Some(first) => {
                    self.input.indent <= indent || first == b'{' && self.has_version()?
                }
            };
            if is_outside {
                return Ok(());
            }
        }
    }

    /// Whether the line in hand has the one field that only a whole record has.
    fn has_version(&mut self) -> io::Result<bool> {
        let mut length = 0;
        while length < LONGEST && self.input.peek(length)?.is_some_and(|byte| byte != b'\n') {
            length += 1;
        }
        Ok(self.input.ahead()[..self.input.ahead().floor_char_boundary(length)]
            .contains("\"version\""))
    }
}

/// The length of the first line of `text`, if its brackets close at its end and no sooner, as in JSON
/// Lines. Their order is left to the parser, so this needs no branch for each byte.
fn object_line(text: &str) -> Option<usize> {
    /// Square brackets are also counted by themselves, in these units.
    const SQUARE: i32 = 1 << 16;
    /// What each byte adds to the depth, and all ones for a quote.
    static EFFECTS: [[i32; 2]; 256] = {
        let mut effects = [[0; 2]; 256];
        (effects[b'{' as usize], effects[b'[' as usize]) = ([1, 0], [1 + SQUARE, 0]);
        (effects[b'}' as usize], effects[b']' as usize]) = ([-1, 0], [-1 - SQUARE, 0]);
        effects[b'"' as usize] = [0, -1];
        effects
    };
    let line = &text.as_bytes()[..memchr::memchr(b'\n', text.as_bytes())?];
    let inside = line.strip_prefix(b"{")?.strip_suffix(b"}")?;
    let (mut depth, mut depths, mut outside) = (0_i32, 0, -1_i32);
    for &byte in inside {
        let [rise, quote] = EFFECTS[usize::from(byte)];
        depth = depth.wrapping_add(rise & outside);
        outside ^= quote;
        depths |= depth;
    }
    let is_whole = depth == 0 && outside != 0 && depths & (SQUARE - 1) < DEEPEST as i32;
    (is_whole && memchr::memchr(b'\\', line).is_none()).then_some(line.len())
}

enum Ending {
    Closed,
    Broken,
    /// It is beyond a limit, and must not be parsed.
    Refused(JsonFault),
}

/// A fault comes with the number of lines between the beginning of `text` and itself.
fn parse<T>(
    text: &str,
    indent: usize,
    read: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<T, (u64, Error)> {
    if !text.starts_with('{') {
        let beginning = text[..text.floor_char_boundary(100)].to_owned();
        return Err((0, Error::new(JsonFault::NotAnObject { beginning })));
    }
    let error = match read(text) {
        Ok(made) => return Ok(made),
        Err(Refusal::NotJson(error)) => error,
        // If the JSON is broken further on, that is likelier to be the cause.
        Err(Refusal::NotARecord(why)) => match serde_json::from_str::<IgnoredAny>(text) {
            Ok(_) => return Err((0, why)),
            Err(error) => error,
        },
    };
    if error.is_eof() {
        return Err((0, Error::new(JsonFault::CutShort)));
    }
    let below = error.line().saturating_sub(1);
    let line = text.split('\n').nth(below).unwrap_or_default();
    let at = line.floor_char_boundary(error.column().saturating_sub(1));
    let column = line[..at].chars().count() + 1 + if below == 0 { indent } else { 0 };
    let around = line.floor_char_boundary(at.saturating_sub(20))..line.floor_char_boundary(at + 10);
    let near = line[around].trim().to_owned();
    let detail = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    Err((below as u64, Error::new(JsonFault::Syntax { column, near, detail })))
}

/// The text of the stream, in which one can look ahead.
struct Input<R> {
    decoder: Decoder<R>,
    text: String,
    /// Where in `text` the part that is yet to be consumed starts.
    start: usize,
    /// Where that part starts in the file: its line from 1, and the characters before it there.
    line: u64,
    indent: usize,
    /// How the part that was last consumed was saved.
    form: Form,
}

impl<R: Read> Input<R> {
    fn new(reader: R) -> Self {
        let (decoder, form) = (Decoder::new(reader), Form::PLAIN.clone());
        Self { decoder, text: String::new(), start: 0, line: 1, indent: 0, form }
    }

    /// The byte that is `offset` ahead, unless the input ends before it.
    #[inline]
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.text.len() {
            self.text.drain(..std::mem::take(&mut self.start));
            if !self.decoder.read(&mut self.text)? {
                break;
            }
        }
        Ok(self.text.as_bytes().get(self.start + offset).copied())
    }

    /// All that has been decoded and not consumed.
    fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// Moves past bytes that have been peeked at.
    fn consume(&mut self, length: usize) {
        let piece = &self.text[self.start..self.start + length];
        self.decoder.take_form(piece.as_bytes(), false, &mut self.form);
        self.line += memchr::memchr_iter(b'\n', piece.as_bytes()).count() as u64;
        self.indent = match memchr::memrchr(b'\n', piece.as_bytes()) {
            Some(line_end) => piece[line_end + 1..].chars().count(),
            None => self.indent + piece.chars().count(),
        };
        self.start += length;
    }

    /// Moves past bytes that have been peeked at, and gives them.
    fn take(&mut self, length: usize) -> SavedText {
        let (text, first_line) = (self.ahead()[..length].to_owned(), self.line);
        self.consume(length);
        SavedText { text, form: self.form.clone(), first_line }
    }

    /// Moves to the first byte that `is_wanted`, which must begin a character, and gives it.
    fn skip_to(&mut self, is_wanted: fn(u8) -> bool) -> io::Result<Option<u8>> {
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
    fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        self.skip_to(|byte| !byte.is_ascii_whitespace())
    }
}
