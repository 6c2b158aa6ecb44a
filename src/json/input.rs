//! A stream of JSON as UTF-8 with LF line ends, in which one can look ahead.

use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_16BE, UTF_16LE};

const BLOCK: usize = 8 * 1024;
/// Stands for damaged UTF-16, so that the record which holds it is refused and not altered.
const NEVER_UTF_8: u8 = 0xff;

enum Encoding {
    Unknown,
    Utf8,
    Utf16(Box<Decoder>),
}

pub(super) struct Input<R> {
    reader: R,
    encoding: Encoding,
    bytes: Vec<u8>,
    /// Where in `bytes` the part that is yet to be consumed starts.
    start: usize,
    after_carriage_return: bool,
    ended: bool,
    /// Where that part starts in the text: its line from 1, and the characters before it there.
    pub(super) line: u64,
    pub(super) indent: usize,
}

impl<R: Read> Input<R> {
    pub(super) const fn new(reader: R) -> Self {
        Self {
            reader,
            encoding: Encoding::Unknown,
            bytes: Vec::new(),
            start: 0,
            after_carriage_return: false,
            ended: false,
            line: 1,
            indent: 0,
        }
    }

    /// The byte that is `offset` ahead, unless the input ends before it.
    #[inline]
    pub(super) fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.bytes.len() && !self.ended {
            self.read_block()?;
        }
        Ok(self.bytes.get(self.start + offset).copied())
    }

    /// The next bytes, which have been peeked at.
    pub(super) fn ahead(&self, length: usize) -> &[u8] {
        &self.bytes[self.start..self.start + length]
    }

    /// Moves past bytes that have been peeked at.
    pub(super) fn consume(&mut self, length: usize) {
        for &byte in &self.bytes[self.start..self.start + length] {
            match byte {
                b'\n' => (self.line, self.indent) = (self.line + 1, 0),
                0x80..0xc0 => {} // The rest of a character.
                _ => self.indent += 1,
            }
        }
        self.start += length;
    }

    /// Moves past white space and byte-order marks, and gives the byte after them.
    pub(super) fn skip_blanks(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.peek(0)? {
                Some(byte) if byte.is_ascii_whitespace() => self.consume(1),
                Some(0xef) if self.peek(2)?.is_some() && self.ahead(3) == "\u{feff}".as_bytes() => {
                    self.start += 3;
                }
                other => return Ok(other),
            }
        }
    }

    fn read_block(&mut self) -> io::Result<()> {
        self.bytes.drain(..std::mem::take(&mut self.start));
        let wanted = if matches!(self.encoding, Encoding::Unknown) { 2 } else { 1 };
        let (mut block, mut filled) = ([0; BLOCK], 0);
        while filled < wanted && !self.ended {
            match self.reader.read(&mut block[filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        let mut block = &block[..filled];
        if matches!(self.encoding, Encoding::Unknown) {
            self.encoding = Encoding::of(block);
        }
        let decoded;
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            decoded = decode(decoder, block, self.ended);
            block = &decoded;
        }
        for &byte in block {
            let completes_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            if !completes_crlf {
                self.bytes.push(if byte == b'\r' { b'\n' } else { byte });
            }
        }
        Ok(())
    }
}

impl Encoding {
    /// UTF-16 shows by its mark, or by the NUL that goes with the ASCII that JSON begins with.
    fn of(start: &[u8]) -> Self {
        let utf16 = match start {
            [0xff, 0xfe, ..] | [1..=127, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=127, ..] => UTF_16BE,
            _ => return Self::Utf8,
        };
        Self::Utf16(Box::new(utf16.new_decoder_without_bom_handling()))
    }
}

fn decode(decoder: &mut Decoder, mut block: &[u8], is_last: bool) -> Vec<u8> {
    let (mut decoded, mut piece) = (Vec::new(), [0; BLOCK]);
    loop {
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(block, &mut piece, is_last);
        decoded.extend_from_slice(&piece[..written]);
        block = &block[read..];
        match result {
            DecoderResult::InputEmpty => return decoded,
            DecoderResult::Malformed(..) => decoded.push(NEVER_UTF_8),
            DecoderResult::OutputFull => {}
        }
    }
}
