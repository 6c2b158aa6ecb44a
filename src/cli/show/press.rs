//! Turns records into documents of the format asked for.

use std::path::Path;

use super::destination::Destination;
use crate::cli::support::{Failure, Palette, Status};
use crate::diagram::{Article, Ink, Options, Selection, Sheet, html_page, svg_document};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Ascii,
    Svg,
    Html,
}

impl Format {
    /// The one that a file's name suggests.
    pub(super) fn of(path: Option<&Path>) -> Result<Self, Failure> {
        let extension =
            path.and_then(Path::extension).map(|extension| extension.to_ascii_lowercase());
        match extension.as_ref().and_then(|extension| extension.to_str()) {
            Some("svg") => Ok(Self::Svg),
            Some("html" | "htm") => Ok(Self::Html),
            Some(other @ ("png" | "jpg" | "jpeg" | "gif" | "webp" | "pdf" | "eps")) => {
                Err(Failure::trouble(format_args!(
                    "cannot write {other}: the formats are ascii, svg and html"
                )))
            }
            _ => Ok(Self::Ascii),
        }
    }
}

/// Text goes out record by record. A picture or a page waits for all its records.
pub(super) struct Press {
    format: Format,
    selection: Selection,
    options: Options,
    destination: Destination,
    ink: Ink,
    has_printed: bool,
    sheets: Vec<Sheet>,
    articles: Vec<Article>,
}

impl Press {
    pub(super) fn new(
        format: Format,
        selection: Selection,
        options: Options,
        destination: Destination,
    ) -> Self {
        let has_colour = destination.is_stdout() && Palette::of_stdout() == Palette::Colour;
        let ink = if has_colour { Ink::Colour } else { Ink::Plain };
        let (sheets, articles) = (Vec::new(), Vec::new());
        Self { format, selection, options, destination, ink, has_printed: false, sheets, articles }
    }

    /// `number` is that of the record in its file, if it is to be shown.
    pub(super) fn add(&mut self, replay: &Replay, number: Option<u64>) -> Result<(), Failure> {
        let sheet = Sheet::selected(replay, self.selection, self.options).numbered(number);
        let is_series = self.destination.is_series();
        match self.format {
            Format::Html => {
                self.articles.push(Article::new(replay, &sheet, self.selection, self.options));
                if is_series {
                    self.release()?;
                }
            }
            Format::Svg if is_series => {
                sheet.split().try_for_each(|part| self.destination.put(&part.to_svg()))?;
            }
            Format::Svg => self.sheets.push(sheet),
            Format::Ascii if is_series => {
                sheet.split().try_for_each(|part| self.destination.put(&part.to_ascii()))?;
            }
            Format::Ascii => {
                let gap = if std::mem::replace(&mut self.has_printed, true) { "\n\n" } else { "" };
                self.destination.put(&format!("{gap}{}", sheet.text(self.ink)))?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Status {
        self.release()?;
        self.destination.finish()
    }

    /// Writes whatever is waiting, as one document.
    fn release(&mut self) -> Result<(), Failure> {
        if !self.sheets.is_empty() {
            self.destination.put(&svg_document(&std::mem::take(&mut self.sheets)))?;
        }
        if !self.articles.is_empty() {
            let articles = std::mem::take(&mut self.articles);
            self.destination.put(&html_page(&articles, self.options.language))?;
        }
        Ok(())
    }
}
