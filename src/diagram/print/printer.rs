//! Gathers sheets for one PNG or PDF.

use super::{pdf, png, text};
use crate::Error;
use crate::diagram::alt_text;
use crate::diagram::error::DocumentError;
use crate::diagram::format::Format;
use crate::diagram::missing::MissingCharacters;
use crate::diagram::options::Options;
use crate::diagram::sheet::Sheet;
use crate::diagram::svg::layout::Layout;

#[derive(Debug)]
pub(in crate::diagram) struct Printer {
    format: Format,
    options: Options,
    layouts: Vec<Layout>,
    titles: Vec<String>,
    size: usize,
    missing: MissingCharacters,
}

impl Printer {
    pub(in crate::diagram) fn new(format: Format, options: Options) -> Self {
        let missing = MissingCharacters::default();
        Self { format, options, layouts: Vec::new(), titles: Vec::new(), size: 0, missing }
    }

    pub(in crate::diagram) fn add(&mut self, sheet: &Sheet) {
        let layout = Layout::of(sheet, self.options.size_limit.saturating_sub(self.size));
        for (_, part) in layout.parts() {
            self.missing.extend(text::missing(&part.markup));
        }
        self.size += layout.size + layout.head.markup.len();
        self.titles.push(alt_text::title(sheet));
        self.layouts.push(layout);
    }

    pub(in crate::diagram) fn missing(&self) -> MissingCharacters {
        self.missing.clone()
    }

    /// Fails as soon as it is known that [`bytes`](Self::bytes) would.
    pub(in crate::diagram) fn check(&self) -> Result<(), DocumentError> {
        DocumentError::unless_within(self.size, self.options.size_limit)?;
        if self.format == Format::Png {
            png::check(&self.layouts).map_err(|why| DocumentError::TooLarge(Error::new(why)))?;
        }
        Ok(())
    }

    pub(in crate::diagram) fn bytes(&self) -> Result<Vec<u8>, DocumentError> {
        self.check()?;
        let title = self.titles.join("; ");
        let bytes = match self.format {
            Format::Png => png::picture(&self.layouts, title),
            _ => pdf::document(&self.layouts, &title, self.options),
        };
        bytes.map_err(|cause| DocumentError::Refused(Error::new(cause)))
    }
}
