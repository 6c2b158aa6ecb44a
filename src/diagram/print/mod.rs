//! Diagrams as PNG and PDF.
//!
//! Both are made from the markup that `svg` lays out, so that there is one drawing of everything.
//! Only the little of SVG that it uses is read, since a general renderer is slow to build.

mod drawing;
mod pages;
mod pdf;
mod png;
mod style;
mod text;

use super::format::{DocumentError, Format, MissingCharacters};
use super::options::Options;
use super::sheet::Sheet;
use super::svg::Layout;
use crate::Error;

/// Gathers sheets for one PNG or PDF.
#[derive(Debug)]
pub(super) struct Printer {
    format: Format,
    options: Options,
    layouts: Vec<Layout>,
    titles: Vec<String>,
    size: usize,
    missing: MissingCharacters,
}

impl Printer {
    pub(super) fn new(format: Format, options: Options) -> Self {
        let missing = MissingCharacters::default();
        Self { format, options, layouts: Vec::new(), titles: Vec::new(), size: 0, missing }
    }

    pub(super) fn add(&mut self, sheet: &Sheet) {
        let layout = Layout::of(sheet, self.options.size_limit.saturating_sub(self.size));
        for (_, part) in layout.parts() {
            self.missing.extend(text::missing(&part.markup));
        }
        self.size += layout.size + layout.head.markup.len();
        self.titles.push(sheet.spoken_title());
        self.layouts.push(layout);
    }

    pub(super) fn missing(&self) -> MissingCharacters {
        self.missing.clone()
    }

    /// Fails as soon as it is known that [`bytes`](Self::bytes) would.
    pub(super) fn check(&self) -> Result<(), DocumentError> {
        DocumentError::unless_within(self.size, self.options.size_limit)?;
        if self.format == Format::Png {
            png::check(&self.layouts).map_err(|why| DocumentError::TooLarge(Error::new(why)))?;
        }
        Ok(())
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>, DocumentError> {
        self.check()?;
        let title = self.titles.join("; ");
        let bytes = match self.format {
            Format::Png => png::picture(&self.layouts, title),
            _ => pdf::document(&self.layouts, &title, self.options),
        };
        bytes.map_err(|cause| DocumentError::Refused(Error::new(cause)))
    }
}
