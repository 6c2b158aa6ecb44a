//! One sheet as the bytes of a file.

use super::error::DocumentError;
use super::format::Format;
use super::missing::MissingCharacters;
use super::print::Printer;
use super::sheet::Sheet;

/// A sheet as the bytes of a file, with what those cannot show.
///
/// ```
/// # #[cfg(feature = "print")] {
/// use lympold::Record;
/// use lympold::diagram::{Options, Sheet};
///
/// let sheet = Sheet::of_replay(&"d2-d4".parse::<Record>()?.replay()?, Options::new());
/// let picture = sheet.to_png()?;
/// assert!(picture.bytes().starts_with(b"\x89PNG") && picture.missing().is_empty());
/// assert!(sheet.to_pdf()?.bytes().starts_with(b"%PDF"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rendering {
    bytes: Vec<u8>,
    missing: MissingCharacters,
}

impl Rendering {
    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The characters that it shows as `�`.
    pub const fn missing(&self) -> &MissingCharacters {
        &self.missing
    }
}

impl Sheet {
    /// The picture of [`to_svg`](Self::to_svg) at 300 pixels to the inch, in fonts that are built in.
    /// A long one goes on in more columns, and has fewer to the inch so that viewers can open it.
    ///
    /// # Errors
    ///
    /// If it would then be too coarse to read or is past the size limit, or without the `print` feature.
    pub fn to_png(&self) -> Result<Rendering, DocumentError> {
        self.render(Format::Png)
    }

    /// The picture of [`to_svg`](Self::to_svg) on pages of A4, with its text as text. A single row of
    /// diagrams has a page of its own size, to stand in another document.
    ///
    /// # Errors
    ///
    /// If it is past the size limit, or without the `print` feature.
    pub fn to_pdf(&self) -> Result<Rendering, DocumentError> {
        self.render(Format::Pdf)
    }

    /// As a file of this format. For HTML it is the SVG, which a page takes as it is.
    ///
    /// # Errors
    ///
    /// As [`to_png`](Self::to_png) and [`to_pdf`](Self::to_pdf).
    pub fn render(&self, format: Format) -> Result<Rendering, DocumentError> {
        let text = match format {
            Format::Ascii => self.to_ascii(),
            Format::Svg | Format::Html => self.to_svg(),
            Format::Png | Format::Pdf => {
                let mut printer = Printer::new(format, self.options);
                printer.add(self);
                return Ok(Rendering { bytes: printer.bytes()?, missing: printer.missing() });
            }
        };
        Ok(Rendering { bytes: text.into_bytes(), missing: MissingCharacters::default() })
    }
}
