//! The text of one record, as the splitter hands it on.

use crate::encoding::Form;

/// The most bytes that a record may have.
pub(crate) const RECORD_LIMIT: usize = 4 * 1024 * 1024;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    pub(crate) first_line: LineNumber<'a>,
    /// How many columns of the file stand before each of its lines. Empty if none do.
    pub(crate) margins: &'a [u32],
    /// How it was saved.
    pub(crate) form: &'a Form,
    /// Whether it is beyond [`RECORD_LIMIT`]. If so, `text` is only its beginning.
    pub(crate) oversized: bool,
}

impl<'a> Source<'a> {
    /// Text that this crate wrote.
    pub(crate) const fn new(text: &'a str) -> Self {
        Self {
            text,
            first_line: LineNumber::at(1),
            margins: &[],
            form: Form::PLAIN,
            oversized: text.len() > RECORD_LIMIT,
        }
    }

    /// Whether the text is all there, and is surely what its author wrote.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        !self.oversized && self.form.is_certain()
    }

    /// The text without the empty lines round it, for copying a record that cannot be read.
    pub(crate) fn as_it_stands(&self) -> String {
        let text = self.text.trim_matches('\n');
        if text.is_empty() { String::new() } else { format!("{text}\n") }
    }
}

/// The number of a line in its file, from 1. Few records need theirs, so it is counted on demand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineNumber<'a> {
    /// The number of an earlier line, and the text from some point of that one.
    pub(crate) known: u64,
    pub(crate) since: &'a str,
}

impl LineNumber<'_> {
    pub(crate) const fn at(known: u64) -> Self {
        Self { known, since: "" }
    }

    pub(crate) fn get(self) -> u64 {
        self.known + memchr::memchr_iter(b'\n', self.since.as_bytes()).count() as u64
    }
}
