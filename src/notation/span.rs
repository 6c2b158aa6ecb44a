//! Places in a record's text.

use std::ops::Range;

/// A range of bytes in a record's text, which is far shorter than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) const fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// Where `part`, a slice of `text`, lies in it.
    #[inline]
    pub(crate) fn of(part: &str, text: &str) -> Self {
        let start = nom::Offset::offset(text, part);
        Self::new(start, start + part.len())
    }

    /// The line of `text` that begins at `start`, without its line end.
    pub(crate) fn line_at(text: &str, start: usize) -> Self {
        Self::of(text[start..].split('\n').next().unwrap_or_default(), text)
    }

    /// The first line of `text` that is not blank.
    pub(crate) fn first_line(text: &str) -> Self {
        let start = text.find(|character: char| !character.is_whitespace());
        start.map_or(Self::default(), |start| Self::line_at(text, start))
    }

    /// From the start of this span to the end of `last`.
    pub(crate) const fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub(crate) const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline(always)]
    pub(crate) fn text(self, text: &str) -> &str {
        &text[self.range()]
    }
}
