//! The one decoder: from a stream of bytes to UTF-8 with LF line ends and no byte-order marks.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};
use memchr::{memchr, memchr_iter, memchr2, memmem};

use super::differences::{Difference, Differences};
use super::document::Document;
use super::form::{BYTE_ORDER_MARK, Encoding, Form, LineEnd, REPLACEMENT, is_plainly_utf8};

/// Small files are the common ones, so the block grows only as the input proves long.
const FIRST_BLOCK: usize = 4 * 1024;
const LARGEST_BLOCK: usize = 64 * 1024;
/// How many bytes an encoding is guessed from. A guess takes a tenth of a millisecond for each KiB.
const SAMPLE: usize = 8 * 1024;
/// How many bytes of a block are kept in front of the next, where a bad sequence may have begun.
const OVERLAP: usize = 8;

/// Gives the same text however the input is cut into reads.
pub(crate) struct Decoder<R> {
    block: Block<R>,
    /// It is unknown for as long as the input is ASCII.
    encoding: Option<Encoding>,
    decoder: encoding_rs::Decoder,
    /// The block, decoded but with its own line ends and marks.
    unicode: String,
    normalizer: Normalizer,
    is_finished: bool,
    /// How much of the text [`take_form`](Self::take_form) has described, and how lines end there.
    described: (u64, LineEnd),
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            block: Block { input, bytes: Vec::new(), start: 0, end: 0, is_last: false },
            encoding: None,
            decoder: UTF_8.new_decoder_without_bom_handling(),
            unicode: String::new(),
            normalizer: Normalizer::default(),
            is_finished: false,
            described: (0, LineEnd::Lf),
        }
    }

    /// Adds the next block to `text`. Returns false if the input had ended.
    pub(crate) fn read(&mut self, text: &mut String) -> io::Result<bool> {
        if self.is_finished {
            return Ok(false);
        }
        let is_first = self.block.end == 0;
        self.block.advance();
        self.block.fill(if is_first { Document::LONGEST_SIGNATURE } else { 1 })?;
        if is_first && let Some(document) = Document::signed(self.block.unread()) {
            self.normalizer.push(document.stand_in(), text);
            self.is_finished = true;
            return Ok(true);
        }
        if self.encoding.is_none()
            && let Some(encoding) = self.block.encoding(is_first)?
        {
            self.encoding = Some(encoding);
            self.decoder = encoding.standard().new_decoder_without_bom_handling();
        }
        self.decode_block(text);
        self.is_finished = self.block.is_last;
        if self.is_finished {
            self.normalizer.flush(text);
            self.normalizer.list_marks();
        }
        Ok(true)
    }

    fn decode_block(&mut self, text: &mut String) {
        let Self { block, decoder, unicode, normalizer, .. } = self;
        let mut at = block.start;
        loop {
            let bytes = &block.bytes[at..block.end];
            unicode.clear();
            // Should this be too little room, the loop goes on with the rest.
            unicode.reserve(bytes.len() + 16);
            let (result, read) =
                decoder.decode_to_string_without_replacement(bytes, unicode, block.is_last);
            at += read;
            normalizer.push(unicode, text);
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, since) => {
                    let end = at - usize::from(since);
                    normalizer.push_undecodable(&block.bytes[end - usize::from(length)..end], text);
                }
            }
        }
    }

    /// Makes `form` that of `piece`, which must be the next piece of the text. The marks at the
    /// very end of the input go to the piece that `is_last`.
    #[inline]
    pub(crate) fn take_form(&mut self, piece: &[u8], is_last: bool, form: &mut Form) {
        let (start, line_end) = self.described;
        let end = start + piece.len() as u64;
        self.described.0 = end;
        form.line_end = line_end;
        form.encoding = match self.encoding {
            Some(Encoding::Guessed(_)) if piece.is_ascii() => Encoding::Utf8,
            encoding => encoding.unwrap_or(Encoding::Utf8),
        };
        form.differences.clear();
        let differences = &mut self.normalizer.differences;
        while !differences.is_empty()
            && let Some((at, difference)) = differences.pop_before(end + u64::from(is_last))
        {
            if let Difference::LineEnds(line_end) = difference {
                self.described.1 = line_end;
            }
            form.differences.push(at - start, &difference);
        }
    }
}

/// The bytes in hand. Those from `start` to `end` are yet to be decoded.
struct Block<R> {
    input: R,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    is_last: bool,
}

impl<R: Read> Block<R> {
    fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Makes room for the next block.
    fn advance(&mut self) {
        if self.end == self.bytes.len() && self.end < LARGEST_BLOCK {
            self.bytes.resize((4 * self.end).clamp(FIRST_BLOCK, LARGEST_BLOCK), 0);
        }
        let kept = self.end.min(OVERLAP);
        self.bytes.copy_within(self.end - kept..self.end, 0);
        (self.start, self.end) = (kept, kept);
    }

    /// Reads until `wanted` bytes are unread, or the input ends.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while self.unread().len() < wanted && !self.is_last {
            if self.end == self.bytes.len() {
                self.bytes.resize(self.end + SAMPLE, 0);
            }
            match self.input.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.is_last = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The encoding of the input, unless this block is ASCII like all before it.
    ///
    /// It is UTF-8 if its first line that is not ASCII plainly is, and otherwise the lines of a sample
    /// vote. A stray byte is thus an error in its own line, and the other lines are read as written.
    fn encoding(&mut self, is_first: bool) -> io::Result<Option<Encoding>> {
        match encoding_rs::Encoding::for_bom(self.unread()).filter(|_| is_first) {
            Some((marked, _)) if marked == UTF_16LE => return Ok(Some(Encoding::Utf16Le)),
            Some((marked, _)) if marked == UTF_16BE => return Ok(Some(Encoding::Utf16Be)),
            Some(_) => return Ok(Some(Encoding::Utf8)),
            None if self.unread().is_ascii() => return Ok(None),
            None => {}
        }
        let ascii = encoding_rs::Encoding::ascii_valid_up_to(self.unread());
        let is_utf8 = loop {
            let sample = &self.unread()[ascii..];
            let sample = &sample[..sample.len().min(SAMPLE)];
            let line_end = memchr2(b'\n', b'\r', sample);
            let is_whole = line_end.is_some() || self.is_last && sample.len() < SAMPLE;
            match str::from_utf8(&sample[..line_end.unwrap_or(sample.len())]) {
                Err(error) if is_whole || error.error_len().is_some() => break false,
                Ok(line) if is_whole => break is_plainly_utf8(line),
                _ if sample.len() == SAMPLE => break true,
                _ => self.fill(self.unread().len() + 1)?,
            }
        };
        if is_utf8 {
            return Ok(Some(Encoding::Utf8));
        }
        self.fill(ascii + SAMPLE)?;
        let first = self.start + ascii;
        let sample = &self.bytes[first.saturating_sub(OVERLAP)..self.end.min(first + SAMPLE)];
        if is_mostly_utf8(&self.bytes[first..self.end.min(first + SAMPLE)]) {
            return Ok(Some(Encoding::Utf8));
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, self.end < first + SAMPLE);
        Ok(Some(Encoding::Guessed(detector.guess(Some(b"fr"), Utf8Detection::Deny))))
    }
}

/// Whether no line of `sample` fails to be UTF-8, or more lines plainly are than fail.
fn is_mostly_utf8(sample: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    let mut lines = sample.split(|byte| b"\r\n".contains(byte)).peekable();
    while let Some(line) = lines.next() {
        match str::from_utf8(line) {
            Ok(line) => valid += usize::from(is_plainly_utf8(line)),
            // The end of the sample may cut a character in two.
            Err(error)
                if error.error_len().is_none()
                    && lines.peek().is_none()
                    && sample.len() == SAMPLE => {}
            Err(_) => invalid += 1,
        }
    }
    invalid == 0 || valid > invalid
}

/// Gives decoded text LF line ends and takes its marks out, and lists what it changes.
#[derive(Default)]
struct Normalizer {
    /// How many bytes of text it has given out.
    length: u64,
    line_end: LineEnd,
    /// Whether a CR waits to see if an LF follows it.
    holds_carriage_return: bool,
    /// How many marks wait to see if more follow them.
    marks: usize,
    differences: Differences,
    buffer: Vec<u8>,
}

impl Normalizer {
    fn push(&mut self, mut unicode: &str, text: &mut String) {
        if self.holds_carriage_return && unicode.starts_with('\n') {
            self.holds_carriage_return = false;
            self.push_lines("\n", LineEnd::CrLf, text);
            unicode = &unicode[1..];
        }
        if unicode.is_empty() {
            return;
        }
        self.flush(text);
        if let Some(rest) = unicode.strip_suffix('\r') {
            (unicode, self.holds_carriage_return) = (rest, true);
        }
        if memchr2(b'\r', BYTE_ORDER_MARK.as_bytes()[0], unicode.as_bytes()).is_none() {
            return self.push_lines(unicode, LineEnd::Lf, text);
        }
        let mut start = 0;
        for mark in memmem::find_iter(unicode.as_bytes(), BYTE_ORDER_MARK) {
            self.push_unmarked(&unicode[start..mark], text);
            self.marks += 1;
            start = mark + BYTE_ORDER_MARK.len();
        }
        self.push_unmarked(&unicode[start..], text);
    }

    fn push_undecodable(&mut self, bytes: &[u8], text: &mut String) {
        self.flush(text);
        self.list_marks();
        let bytes = bytes.iter().copied().take(4).collect();
        self.differences.push(self.length, &Difference::Undecodable(bytes));
        self.push_lines(REPLACEMENT, self.line_end, text);
    }

    /// Gives out the CR that is held, since no LF follows it.
    fn flush(&mut self, text: &mut String) {
        if std::mem::take(&mut self.holds_carriage_return) {
            self.push_lines("\n", LineEnd::Cr, text);
        }
    }

    fn list_marks(&mut self) {
        if self.marks > 0 {
            self.differences.push(self.length, &Difference::Marks(std::mem::take(&mut self.marks)));
        }
    }

    fn push_unmarked(&mut self, mut unicode: &str, text: &mut String) {
        if memchr(b'\r', unicode.as_bytes()).is_none() {
            return self.push_lines(unicode, LineEnd::Lf, text);
        }
        let mut buffer = std::mem::take(&mut self.buffer);
        let lines = with_line_feeds(unicode.as_bytes(), &mut buffer);
        let is_all_crlf = memchr_iter(b'\n', lines).count() == unicode.len() - lines.len();
        // This validates with vector instructions, which `str::from_utf8` does not.
        if is_all_crlf
            && let Some(lines) = UTF_8.decode_without_bom_handling_and_without_replacement(lines)
        {
            self.push_lines(&lines, LineEnd::CrLf, text);
            unicode = "";
        }
        self.buffer = buffer;
        while let Some(end) = memchr2(b'\n', b'\r', unicode.as_bytes()) {
            let line_end = match &unicode.as_bytes()[end..] {
                [b'\r', b'\n', ..] => LineEnd::CrLf,
                [b'\r', ..] => LineEnd::Cr,
                _ => LineEnd::Lf,
            };
            self.push_lines(&unicode[..end], self.line_end, text);
            self.push_lines("\n", line_end, text);
            unicode = &unicode[end + line_end.as_str().len()..];
        }
        self.push_lines(unicode, self.line_end, text);
    }

    /// Gives out `lines`, in which every LF stands for a `line_end`.
    fn push_lines(&mut self, lines: &str, line_end: LineEnd, text: &mut String) {
        if !lines.is_empty() {
            self.list_marks();
        }
        if line_end != self.line_end
            && let Some(first) = memchr(b'\n', lines.as_bytes())
        {
            self.line_end = line_end;
            self.differences.push(self.length + first as u64, &Difference::LineEnds(line_end));
        }
        self.length += lines.len() as u64;
        text.push_str(lines);
    }
}

/// Returns `lines` with an LF for each CR or CRLF, in `buffer`.
fn with_line_feeds<'a>(mut lines: &[u8], buffer: &'a mut Vec<u8>) -> &'a [u8] {
    const ONES: u64 = u64::MAX / 0xff;
    buffer.resize(buffer.len().max(lines.len()), 0);
    let mut length = 0;
    // Lines are too short for `memchr` to pay, so they are copied and searched eight bytes at a time.
    while let Some((chunk, [_, ..])) = lines.split_first_chunk::<8>() {
        buffer[length..length + 8].copy_from_slice(chunk);
        let others = u64::from_le_bytes(*chunk) ^ (ONES * u64::from(b'\r'));
        let found = others.wrapping_sub(ONES) & !others & ONES << 7;
        if found == 0 {
            (length, lines) = (length + 8, &lines[8..]);
            continue;
        }
        let at = found.trailing_zeros() as usize / 8;
        buffer[length + at] = b'\n';
        length += at + 1;
        lines = if lines[at + 1] == b'\n' { &lines[at + 2..] } else { &lines[at + 1..] };
    }
    for (at, &byte) in lines.iter().enumerate() {
        buffer[length] = if byte == b'\r' { b'\n' } else { byte };
        length += usize::from(!lines[at..].starts_with(b"\r\n"));
    }
    &buffer[..length]
}
