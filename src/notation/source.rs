//! The text of one record, as the splitter hands it on.

/// The most bytes that a record may have.
pub(crate) const RECORD_LIMIT: usize = 4 * 1024 * 1024;

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Source<'a> {
    pub text: &'a str,
    pub first_line: LineNumber<'a>,
    /// How many columns of the file stand before each of its lines. Empty if none do.
    pub margins: &'a [u32],
    /// Where each line starts that was not valid in the file's encoding.
    pub recoded: &'a [u32],
    /// Whether it is beyond [`RECORD_LIMIT`]. If so, `text` is only its beginning.
    pub oversized: bool,
}

impl<'a> Source<'a> {
    /// Text that this crate wrote.
    pub(crate) const fn new(text: &'a str) -> Self {
        Self {
            text,
            first_line: LineNumber::at(1),
            margins: &[],
            recoded: &[],
            oversized: text.len() > RECORD_LIMIT,
        }
    }

    /// The text without the empty lines round it, for copying a record that cannot be read.
    pub(crate) fn as_it_stands(&self) -> String {
        let text = self.text.trim_matches('\n');
        if text.is_empty() { String::new() } else { format!("{text}\n") }
    }
}

/// The number of a line in its file, from 1. Few records need theirs, so it is counted on demand.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct LineNumber<'a> {
    /// The number of an earlier line, and the text from some point of that one.
    pub known: u64,
    pub since: &'a str,
}

impl LineNumber<'_> {
    pub(crate) const fn at(known: u64) -> Self {
        Self { known, since: "" }
    }

    #[doc(hidden)]
    pub fn get(self) -> u64 {
        self.known + memchr::memchr_iter(b'\n', self.since.as_bytes()).count() as u64
    }
}
