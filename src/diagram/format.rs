//! The kinds of document.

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
