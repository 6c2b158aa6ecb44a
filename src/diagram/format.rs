//! The formats of a document, and the ways in which one can fall short.

use std::collections::BTreeSet;
use std::io;

use super::messages::{Overflow, PrintMessage};
use crate::Error;
use crate::message::{Language, Localize, Message};
use crate::notation::worded;

/// What a document is written as.
///
/// ```
/// use lympold::diagram::Format;
///
/// assert_eq!(Format::of_extension("SVG"), Some(Format::Svg));
/// assert_eq!(Format::of_extension("docx"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text.
    Ascii,
    /// A picture.
    Svg,
    /// A web page to step through.
    Html,
    /// A picture of pixels. Writing one takes the `print` feature.
    Png,
    /// Pages for print. Writing them takes the `print` feature.
    Pdf,
}

worded! { Format { Ascii = "ascii", Svg = "svg", Html = "html", Png = "png", Pdf = "pdf" } }

impl Format {
    /// The format of files whose names end so: `txt`, `svg`, `png`, `pdf`, `html` or `htm`, in any
    /// letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match &*extension.to_ascii_lowercase() {
            "txt" => Some(Self::Ascii),
            "svg" => Some(Self::Svg),
            "html" | "htm" => Some(Self::Html),
            "png" => Some(Self::Png),
            "pdf" => Some(Self::Pdf),
            _ => None,
        }
    }
}

/// Why a [`DocumentWriter`](super::DocumentWriter) cannot go on.
///
/// ```
/// use lympold::Record;
/// use lympold::diagram::{DocumentError, DocumentWriter, Format, Options};
///
/// let replay = "d2-d4".parse::<Record>()?.replay()?;
/// let mut writer = DocumentWriter::new(Vec::new(), Format::Svg, Options::new().size_limit(100));
/// assert!(matches!(writer.add(&replay, None), Err(DocumentError::TooLarge(_))));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// The picture or the page is past its [size limit](super::Options::size_limit), or a PNG would have
    /// too many pixels. The error names the limit. None of it is written.
    #[error(transparent)]
    TooLarge(Error),
    /// It cannot be drawn as asked, for the reason that the error gives.
    #[error(transparent)]
    Refused(Error),
    /// The output has failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl DocumentError {
    pub(super) fn unless_within(size: usize, limit: usize) -> Result<(), Self> {
        match size > limit {
            true => Err(Self::TooLarge(Error::new(Overflow::Refused(limit)))),
            false => Ok(()),
        }
    }
}

/// The characters that a PNG or a PDF shows as `�`. Its words are a warning that names them.
///
/// The fonts have the Latin, Greek and Cyrillic alphabets and many signs. Scripts that run from right
/// to left are not set. The text of a PDF still has every character, for searching and copying.
///
/// ```
/// # #[cfg(feature = "print")] {
/// use lympold::diagram::{Options, Sheet};
/// use lympold::{Language, Localize, Record};
///
/// let replay = "d2-d4 {diagram: þ, ȝ, œ and 棋}".parse::<Record>()?.replay()?;
/// let pdf = Sheet::of_replay(&replay, Options::new()).to_pdf()?;
/// assert!(pdf.missing().iter().eq(['棋']));
/// assert!(pdf.missing().localize(Language::English).contains("U+68CB"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingCharacters(BTreeSet<char>);

impl MissingCharacters {
    /// Whether all the text is shown.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each of them once, in order.
    pub fn iter(&self) -> impl Iterator<Item = char> {
        self.0.iter().copied()
    }
}

impl Extend<char> for MissingCharacters {
    fn extend<I: IntoIterator<Item = char>>(&mut self, characters: I) {
        self.0.extend(characters);
    }
}

impl Localize for MissingCharacters {
    fn localize(&self, language: Language) -> String {
        PrintMessage::Missing(self.iter().collect()).words(language)
    }
}
