//! The library counts bytes, and a page counts units of UTF-16.

use std::ops;

use lympold::TextEdit;
use serde::Serialize;
use tsify::Tsify;

/// In units of UTF-16, from the start of the whole text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Range {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Edit {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

/// The byte and the unit just past each character of a text that is not ASCII.
#[derive(Debug)]
pub(crate) struct Offsets(Vec<(usize, usize)>);

impl Offsets {
    pub(crate) fn new(text: &str) -> Self {
        const BLOCK: usize = 64;
        let (mut marks, mut saved) = (Vec::new(), 0);
        let blocks = text.as_bytes().chunks(BLOCK).enumerate();
        for (index, block) in blocks.filter(|(_, block)| !block.is_ascii()) {
            for (at, byte) in (index * BLOCK..).zip(block).filter(|&(_, &byte)| byte >= 0xc0) {
                let bytes = byte.leading_ones() as usize;
                saved += bytes - if bytes == 4 { 2 } else { 1 };
                marks.push((at + bytes, at + bytes - saved));
            }
        }
        Self(marks)
    }

    pub(crate) fn unit(&self, byte: usize) -> usize {
        let before = self.0[..self.0.partition_point(|mark| mark.0 <= byte)].last();
        before.map_or(byte, |&(bytes, units)| byte - (bytes - units))
    }

    pub(crate) fn byte(&self, unit: usize) -> usize {
        let before = self.0[..self.0.partition_point(|mark| mark.1 <= unit)].last();
        before.map_or(unit, |&(bytes, units)| unit.saturating_add(bytes - units))
    }

    /// `bytes` count from the byte `origin`, such as the start of a record.
    pub(crate) fn range(&self, origin: usize, bytes: ops::Range<usize>) -> Range {
        Range { from: self.unit(origin + bytes.start), to: self.unit(origin + bytes.end) }
    }

    /// `edit` counts from the byte `origin`.
    pub(crate) fn edit(&self, origin: usize, edit: &TextEdit) -> Edit {
        let Range { from, to } = self.range(origin, edit.span());
        Edit { from, to, insert: edit.replacement().to_owned() }
    }
}

#[test]
fn bytes_and_units_agree_at_every_character() {
    let text = "aé→😀b".repeat(40);
    let offsets = Offsets::new(&text);
    for byte in (0..=text.len()).filter(|&byte| text.is_char_boundary(byte)) {
        let unit = text[..byte].encode_utf16().count();
        assert_eq!((offsets.unit(byte), offsets.byte(unit)), (unit, byte));
    }
}
