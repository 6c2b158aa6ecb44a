//! Turns a stream of bytes into UTF-8 with LF line ends and no byte-order marks.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::RECORD_LIMIT;
use super::document::Document;

const BLOCK: usize = 64 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';

enum Encoding {
    Unknown,
    /// Each line is UTF-8 if it can be, else Windows-1252.
    Bytes,
    Utf16 {
        decoder: Box<encoding_rs::Decoder>,
        damaged: bool,
    },
}

pub(super) struct Decoder<R> {
    input: R,
    encoding: Encoding,
    block: Vec<u8>,
    /// Bytes that wait for the end of their line.
    pending: Vec<u8>,
    /// Room for changing their line ends.
    tidied: Vec<u8>,
    after_carriage_return: bool,
    ended: bool,
    /// How many bytes of text have been given out.
    written: u64,
    /// Where in that text each line starts that was not valid in the file's encoding.
    pub(super) recoded: VecDeque<u64>,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            block: Vec::new(),
            pending: Vec::new(),
            tidied: Vec::new(),
            after_carriage_return: false,
            ended: false,
            written: 0,
            recoded: VecDeque::new(),
        }
    }

    /// Adds whole lines to `text`, or a piece of a line too long for any record.
    /// Returns false once the input has ended.
    pub(super) fn read_lines(&mut self, text: &mut String) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let ready = loop {
            let seen = self.pending.len();
            self.read_block()?;
            if self.written == 0
                && let Some((_, length)) = Document::signed(&self.pending)
            {
                self.pending.truncate(length);
                self.ended = true;
            }
            if self.ended {
                break self.pending.len();
            } else if let Some(end) = memchr::memrchr2(b'\n', b'\r', &self.pending[seen..]) {
                break seen + end + 1;
            } else if self.pending.len() > RECORD_LIMIT + BLOCK {
                let starts_a_character = |&byte: &u8| byte & 0xc0 != 0x80;
                let tail = self.pending.iter().rev().take(4).position(starts_a_character);
                break self.pending.len() - tail.map_or(0, |at| at + 1);
            }
        };
        let mut pending = std::mem::take(&mut self.pending);
        self.decode(&pending[..ready], text);
        pending.drain(..ready);
        self.pending = pending;
        Ok(true)
    }

    fn read_block(&mut self) -> io::Result<()> {
        // Small files are the common ones, so the block grows only as the input proves long.
        self.block.resize((self.block.len() * 4).clamp(4096, BLOCK), 0);
        let wanted = if matches!(self.encoding, Encoding::Unknown) { 2 } else { 1 };
        let mut filled = 0;
        while filled < wanted && !self.ended {
            match self.input.read(&mut self.block[filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        let bytes = &self.block[..filled];
        if matches!(self.encoding, Encoding::Unknown) {
            self.encoding = sniff(bytes);
        }
        if let Encoding::Utf16 { decoder, damaged } = &mut self.encoding {
            let mut text = String::with_capacity(2 * filled + 16);
            *damaged |= decoder.decode_to_string(bytes, &mut text, self.ended).2;
            self.pending.extend_from_slice(text.as_bytes());
        } else {
            self.pending.extend_from_slice(bytes);
        }
        Ok(())
    }

    fn decode(&mut self, mut bytes: &[u8], text: &mut String) {
        let before = text.len();
        let first = memchr::memchr2(b'\r', 0xef, bytes);
        // The first byte of a byte-order mark, and of the sign for a damaged character.
        let has_mark = first.is_some_and(|first| memchr::memchr(0xef, &bytes[first..]).is_some());
        if !has_mark && !bytes.is_empty() {
            let lines = &bytes[usize::from(self.after_carriage_return && bytes[0] == b'\n')..];
            let lines =
                if first.is_some() { with_line_feeds(lines, &mut self.tidied) } else { lines };
            // This validates with vector instructions, which `str::from_utf8` does not.
            if let Some(lines) = UTF_8.decode_without_bom_handling_and_without_replacement(lines) {
                text.push_str(&lines);
                (bytes, self.after_carriage_return) = (&[], bytes.ends_with(b"\r"));
            }
        }
        while !bytes.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
            let line_end = bytes.get(end).copied();
            let line_start = self.written + (text.len() - before) as u64;
            if self.decode_line(&bytes[..end], text) {
                self.recoded.push_back(line_start);
            }
            let completes_crlf = self.after_carriage_return && end == 0 && line_end == Some(b'\n');
            if line_end.is_some() && !completes_crlf {
                text.push('\n');
            }
            self.after_carriage_return = line_end == Some(b'\r');
            bytes = bytes.get(end + 1..).unwrap_or_default();
        }
        self.written += (text.len() - before) as u64;
    }

    /// Returns whether the line was not valid in the file's encoding.
    fn decode_line(&self, bytes: &[u8], text: &mut String) -> bool {
        if let Ok(line) = str::from_utf8(bytes) {
            text.extend(line.split(BYTE_ORDER_MARK));
            let damaged = matches!(self.encoding, Encoding::Utf16 { damaged: true, .. });
            return damaged && line.contains(char::REPLACEMENT_CHARACTER);
        }
        let line = WINDOWS_1252.decode_without_bom_handling(bytes).0;
        text.extend(line.split("ï»¿")); // The mark, as Windows-1252 sees it.
        true
    }
}

/// All the text, and the first line of it that was not valid in the file's encoding, from 1.
pub(crate) fn decode_whole(bytes: &[u8]) -> io::Result<(String, Option<u64>)> {
    let (mut decoder, mut text) = (Decoder::new(bytes), String::new());
    while decoder.read_lines(&mut text)? {}
    let line = |&start: &u64| super::LineNumber { known: 1, since: &text[..start as usize] }.get();
    let first = decoder.recoded.front().map(line);
    Ok((text, first))
}

/// `lines` with an LF for each CR or CRLF, in `room`.
fn with_line_feeds<'a>(mut lines: &[u8], room: &'a mut Vec<u8>) -> &'a [u8] {
    const ONES: u64 = u64::MAX / 0xff;
    room.resize(room.len().max(lines.len()), 0);
    let mut length = 0;
    // Lines are too short for `memchr` to pay, so they are copied and searched eight bytes at a time.
    while let Some((chunk, [_, ..])) = lines.split_first_chunk::<8>() {
        room[length..length + 8].copy_from_slice(chunk);
        let others = u64::from_le_bytes(*chunk) ^ (ONES * u64::from(b'\r'));
        let at = (others.wrapping_sub(ONES) & !others & ONES << 7).trailing_zeros() as usize / 8;
        (length, lines) = (length + at, &lines[at..]);
        if at < 8 {
            room[length] = b'\n';
            (length, lines) = (length + 1, &lines[1 + usize::from(lines[1] == b'\n')..]);
        }
    }
    for (at, &byte) in lines.iter().enumerate() {
        room[length] = if byte == b'\r' { b'\n' } else { byte };
        length += usize::from(!lines[at..].starts_with(b"\r\n"));
    }
    &room[..length]
}

/// Whether a file that begins with these bytes is read as UTF-16. The first two are enough.
///
/// ```
/// assert!(lympold::is_utf16(b"e\x001\x00-\x00c\x001\x00"));
/// assert!(!lympold::is_utf16(b"e1-c1"));
/// ```
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(sniff(start), Encoding::Utf16 { .. })
}

/// UTF-16 shows by its mark, or by the NUL that goes with its first ASCII character.
fn sniff(start: &[u8]) -> Encoding {
    let utf16 = match start {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => UTF_16BE,
        _ => return Encoding::Bytes,
    };
    Encoding::Utf16 { decoder: Box::new(utf16.new_decoder_without_bom_handling()), damaged: false }
}
