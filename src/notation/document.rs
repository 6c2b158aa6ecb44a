//! Files that people take for text, and that cannot be read as text.

/// A kind of file, known by its first bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    /// What today's spreadsheets and word processors save.
    Zip,
    OldOffice,
    RichText,
    Pdf,
    /// UTF-16 with no byte-order mark, or anything else that has a NUL among its first two bytes.
    UnmarkedUtf16,
}

impl Document {
    pub(crate) const LONGEST_SIGNATURE: usize = 6;

    /// The kind of file that begins with `start`.
    pub(crate) fn signed(start: &[u8]) -> Option<Self> {
        match start {
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Self::OldOffice),
            [1..=255, 0, ..] | [0, 1..=255, ..] => Some(Self::UnmarkedUtf16),
            _ if start.starts_with(b"{\\rtf1") => Some(Self::RichText),
            _ if start.starts_with(b"%PDF-") => Some(Self::Pdf),
            _ => None,
        }
    }

    /// The text that the decoder gives in the place of the whole file.
    pub(crate) const fn stand_in(self) -> &'static str {
        match self {
            Self::Zip => "PK\x03\x04",
            Self::OldOffice => "ÐÏ\x11à",
            Self::RichText => "{\\rtf1",
            Self::Pdf => "%PDF-",
            Self::UnmarkedUtf16 => "\0?",
        }
    }

    /// The kind of file that a record's `text` stands in for.
    #[inline]
    pub(crate) fn of(text: &str) -> Option<Self> {
        let all = [Self::Zip, Self::OldOffice, Self::RichText, Self::Pdf, Self::UnmarkedUtf16];
        all.into_iter().find(|document| document.stand_in() == text)
    }
}
