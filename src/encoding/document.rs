//! Files that people take for text, and that cannot be read as text.

use crate::message::{English, French, messages};

/// A kind of file, known by its first bytes. Its words say that the file is not text.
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

impl English for Document {
    fn english(&self) -> String {
        let kind = match self {
            Self::Zip => {
                "a spreadsheet or a document (.xlsx, .docx, .ods, .odt), or another ZIP archive"
            }
            Self::OldOffice => "an Excel or Word file (.xls, .doc)",
            Self::RichText => "a word processor's document (.rtf, .doc)",
            Self::Pdf => "a PDF document",
            Self::UnmarkedUtf16 => "binary, or UTF-16 without the byte-order mark that it needs",
        };
        format!("this file is not plain text: it is {kind}")
    }
}

impl French for Document {
    fn french(&self) -> String {
        let kind = match self {
            Self::Zip => {
                "un classeur ou un document (.xlsx, .docx, .ods, .odt), ou une autre archive ZIP"
            }
            Self::OldOffice => "un fichier Excel ou Word (.xls, .doc)",
            Self::RichText => "un document de traitement de texte (.rtf, .doc)",
            Self::Pdf => "un document PDF",
            Self::UnmarkedUtf16 => {
                "un fichier binaire, ou de l’UTF-16 sans l’indicateur d’ordre des octets (BOM) qu’il lui faut"
            }
        };
        format!("ce fichier n’est pas du texte brut\u{a0}: c’est {kind}")
    }
}

messages! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum DocumentHelp {
        SaveAsText =>
            en: "save it as CSV or as plain text, or copy the table and paste it",
            fr: "enregistrez-le en CSV ou en texte brut, ou copiez le tableau et collez-le";
    }
}
