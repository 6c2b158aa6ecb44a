//! All that the bytes of a file have and its text has not.

use super::differences::{Difference, Differences};

pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What the text has in the place of bytes that do not decode.
pub(super) const REPLACEMENT: &str = "\u{fffd}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Guessed(&'static encoding_rs::Encoding),
}

impl Encoding {
    pub(super) fn standard(self) -> &'static encoding_rs::Encoding {
        match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Guessed(encoding) => encoding,
        }
    }

    /// Adds `text` to `bytes`. A guessed encoding is never written: UTF-8 takes its place.
    pub(super) fn encode(self, text: &str, bytes: &mut Vec<u8>) {
        match self {
            Self::Utf8 | Self::Guessed(_) => bytes.extend_from_slice(text.as_bytes()),
            Self::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        }
    }
}

/// Whether a line has a character beyond ASCII whose UTF-8 is unlikely to be chance. In Windows-1252,
/// an `É` or an `Ê` before a no-break space or a mark has the bytes of a phonetic letter.
pub(super) fn is_plainly_utf8(line: &str) -> bool {
    line.chars().any(|sign| !sign.is_ascii() && !('\u{240}'..='\u{2af}').contains(&sign))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum LineEnd {
    #[default]
    Lf,
    CrLf,
    Cr,
}

impl LineEnd {
    pub(super) const fn as_str(self) -> &'static str {
        match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        }
    }
}

/// How a text was saved. Only changes of line end are listed, so most files have no differences
/// beyond their first line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    /// It is never a guess for a text that is all ASCII.
    pub(super) encoding: Encoding,
    /// How lines end until a difference says otherwise.
    pub(super) line_end: LineEnd,
    pub(super) differences: Differences,
}

impl Form {
    /// The form of a file that is its own text.
    pub(crate) const PLAIN: &Self =
        &Self { encoding: Encoding::Utf8, line_end: LineEnd::Lf, differences: Differences::NONE };

    /// Whether the text is surely what its author wrote: nothing was guessed, and all was decoded.
    #[inline]
    pub(crate) fn is_certain(&self) -> bool {
        !self.is_guessed() && (self.differences.is_empty() || self.undecodable().next().is_none())
    }

    pub(super) const fn is_guessed(&self) -> bool {
        matches!(self.encoding, Encoding::Guessed(_))
    }

    /// The offsets of the characters that stand for bytes which did not decode.
    #[inline]
    pub(super) fn undecodable(&self) -> impl Iterator<Item = usize> {
        self.differences.iter().filter_map(|(offset, difference)| {
            matches!(difference, Difference::Undecodable(_)).then_some(offset as usize)
        })
    }

    /// The bytes of a line that was read in a guessed encoding, if they are UTF-8 and not ASCII.
    /// The file then mixes two encodings, and this line's letters are garbled.
    pub(super) fn as_utf8(&self, line: &str) -> Option<String> {
        let Encoding::Guessed(encoding) = self.encoding else { return None };
        if line.is_ascii() {
            return None;
        }
        String::from_utf8(encoding.encode(line).0.into()).ok().filter(|line| is_plainly_utf8(line))
    }

    pub(super) fn encoding_name(&self) -> &'static str {
        self.encoding.standard().name()
    }
}
