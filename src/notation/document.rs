//! Files that people take for text, and that are not.

/// A kind of file, known by its first bytes. The decoder gives those alone, as one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    /// What today's spreadsheets and word processors save.
    Zip,
    OldOffice,
    RichText,
    Pdf,
}

/// Each kind with its first bytes, and with those as they are decoded.
const SIGNATURES: [(Document, &[u8], &str); 4] = [
    (Document::Zip, b"PK\x03\x04", "PK\x03\x04"),
    (Document::OldOffice, b"\xd0\xcf\x11\xe0", "ÐÏ\x11à"),
    (Document::RichText, b"{\\rtf1", "{\\rtf1"),
    (Document::Pdf, b"%PDF-", "%PDF-"),
];

impl Document {
    pub(crate) const LONGEST_SIGNATURE: usize = 6;

    /// The kind of file that begins with `start`, and the length of its signature.
    pub(crate) fn signed(start: &[u8]) -> Option<(Self, usize)> {
        SIGNATURES.iter().find(|it| start.starts_with(it.1)).map(|it| (it.0, it.1.len()))
    }

    /// The kind of file that a record's `text` stands for.
    #[inline]
    pub(crate) fn of(text: &str) -> Option<Self> {
        SIGNATURES.iter().find(|it| text == it.2).map(|it| it.0)
    }
}
