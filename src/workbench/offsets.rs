//! The library counts bytes, and a page counts units of UTF-16. This is where one becomes the other.

use std::ops::Range;

use crate::diagnostic::TextEdit;

/// An edit of the whole text. In a list, all count in the text as it is before any of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Edit {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

/// The byte and the unit just past each character of a text that is not ASCII.
#[derive(Clone, Debug)]
pub(super) struct Offsets(Vec<(usize, usize)>);

impl Offsets {
    pub(super) fn new(text: &str) -> Self {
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

    pub(super) fn unit(&self, byte: usize) -> usize {
        let before = self.0[..self.0.partition_point(|mark| mark.0 <= byte)].last();
        before.map_or(byte, |&(bytes, units)| byte - (bytes - units))
    }

    pub(super) fn byte(&self, unit: usize) -> usize {
        let before = self.0[..self.0.partition_point(|mark| mark.1 <= unit)].last();
        before.map_or(unit, |&(bytes, units)| unit.saturating_add(bytes - units))
    }

    /// The first unit of some bytes and the one past their last. They count from the byte `origin`.
    pub(super) fn units(&self, origin: usize, bytes: Range<usize>) -> (usize, usize) {
        (self.unit(origin + bytes.start), self.unit(origin + bytes.end))
    }

    pub(super) fn for_page(&self, edit: &TextEdit) -> Edit {
        let (from, to) = self.units(0, edit.span());
        Edit { from, to, insert: edit.replacement().to_owned() }
    }

    pub(super) fn for_library(&self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.byte(edit.from)..self.byte(edit.to), &edit.insert)
    }
}

#[cfg(test)]
mod tests {
    use super::Offsets;

    #[test]
    fn bytes_and_units_agree_at_every_character() {
        let text = "aé→😀b".repeat(40);
        let offsets = Offsets::new(&text);
        for byte in (0..=text.len()).filter(|&byte| text.is_char_boundary(byte)) {
            let unit = text[..byte].encode_utf16().count();
            assert_eq!((offsets.unit(byte), offsets.byte(unit)), (unit, byte));
        }
    }
}
