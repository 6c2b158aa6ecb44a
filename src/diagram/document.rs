//! Whole documents: several records as one text, picture or page, and a sheet as a file.

use std::io::Write;

use super::ascii::ColorMode;
use super::format::{DocumentError, Format, MissingCharacters};
use super::html::Page;
use super::options::Options;
use super::print::Printer;
use super::sheet::{Sheet, share_a_grid};
use super::svg::Picture;
use crate::Error;
use crate::replay::Replay;

/// More sketches than these begin another sheet, so that a long file is not held in memory.
const MOST_SKETCHES: usize = 60;

/// Writes any number of records as one document.
///
/// Text goes out as it is drawn. A picture or a page waits for [`finish`](Self::finish).
///
/// ```
/// use lympold::Reader;
/// use lympold::diagram::{DocumentWriter, Format, Options};
///
/// let file = "[Game \"solitaire\"]\nd2-d4\n\n[Game \"anglicorum\"]\n665: 1/7/12 1/7\n";
/// let mut writer = DocumentWriter::new(Vec::new(), Format::Html, Options::new());
/// for (number, record) in (1..).zip(Reader::new(file.as_bytes())) {
///     writer.add(&record?.replay()?, Some(number))?;
/// }
/// let page = String::from_utf8(writer.finish()?)?;
/// assert!(page.contains("<title>2 records</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct DocumentWriter<W> {
    output: W,
    options: Options,
    mode: ColorMode,
    held: Held,
    /// The sketches that wait for their neighbours, each with its number if that is shown.
    sketches: Vec<(Replay, Option<u64>)>,
    is_empty: bool,
}

/// What has been drawn, and is yet to be written.
#[derive(Debug)]
enum Held {
    Nothing,
    Picture(Picture),
    Page(Page),
    Print(Printer),
}

impl<W: Write> DocumentWriter<W> {
    /// A document with no record yet.
    pub fn new(output: W, format: Format, options: Options) -> Self {
        let held = match format {
            Format::Ascii => Held::Nothing,
            Format::Svg => Held::Picture(Picture::new(options)),
            Format::Html => Held::Page(Page::new(options)),
            Format::Png | Format::Pdf => Held::Print(Printer::new(format, options)),
        };
        Self { output, options, mode: ColorMode::Plain, held, sketches: Vec::new(), is_empty: true }
    }

    /// Gives text colour, or none. Pictures and pages always have it.
    #[must_use]
    pub const fn color(mut self, mode: ColorMode) -> Self {
        self.mode = mode;
        self
    }

    /// Draws a record, headed by its `number` in its file if one is given. Text is flushed.
    /// A sketch waits for those that follow it, to share a [grid](Sheet::of_sketches) with them.
    pub fn add(&mut self, replay: &Replay, number: Option<u64>) -> Result<(), DocumentError> {
        if !self.joins_the_grid(replay) {
            self.end_grid()?;
        }
        if self.joins_the_grid(replay) {
            self.sketches.push((replay.clone(), number));
            return Ok(());
        }
        self.draw(&[(replay, number)])
    }

    /// Whether `replay` would share a sheet with the sketches that wait.
    fn joins_the_grid(&self, replay: &Replay) -> bool {
        let first = self.sketches.first().map_or(replay, |(first, _)| first);
        self.sketches.len() < MOST_SKETCHES && share_a_grid(first, replay)
    }

    /// Draws the sketches that wait. The next one begins another grid.
    #[doc(hidden)]
    pub fn end_grid(&mut self) -> Result<(), DocumentError> {
        let sketches = std::mem::take(&mut self.sketches);
        self.draw(&sketches.iter().map(|(sketch, number)| (sketch, *number)).collect::<Vec<_>>())
    }

    /// Draws one record, or several sketches as one sheet.
    fn draw(&mut self, records: &[(&Replay, Option<u64>)]) -> Result<(), DocumentError> {
        self.check_size()?;
        let (Some(&(first, number)), options) = (records.first(), self.options) else {
            return Ok(());
        };
        let sheet = || match records {
            [_, _, ..] => {
                Sheet::joined(first, records[1..].iter().map(|&(sketch, _)| sketch), options)
            }
            _ => number.into_iter().fold(Sheet::of_replay(first, options), Sheet::numbered),
        };
        match &mut self.held {
            Held::Nothing => {
                let gap = if self.is_empty { "" } else { "\n\n" };
                write!(self.output, "{gap}{}", sheet().ascii(self.mode))?;
                self.output.flush()?;
            }
            Held::Picture(picture) => picture.add(&sheet()),
            Held::Page(page) if records.len() > 1 => page.add_grid(sheet(), records),
            Held::Page(page) => page.add(first, number),
            Held::Print(printer) => printer.add(&sheet()),
        }
        self.is_empty = false;
        self.check_size()
    }

    /// Accounts for a record that has no position to draw. A page says so in its place, with the
    /// `cause`. Text and pictures have only drawings.
    ///
    /// ```
    /// use lympold::Reader;
    /// use lympold::diagram::{DocumentWriter, Format, Options};
    ///
    /// let file = "[Game \"chess\"]\n\n[Game \"solitaire\"]\nd2-d4\n";
    /// let mut writer = DocumentWriter::new(Vec::new(), Format::Html, Options::new());
    /// for (number, record) in (1..).zip(Reader::new(file.as_bytes())) {
    ///     match record?.partial_replay() {
    ///         Ok(replay) => writer.add(&replay, Some(number))?,
    ///         Err(cause) => writer.add_undrawn(&cause, Some(number))?,
    ///     }
    /// }
    /// assert!(String::from_utf8(writer.finish()?)?.contains("No position to draw"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(hidden)]
    pub fn add_undrawn(&mut self, cause: &Error, number: Option<u64>) -> Result<(), DocumentError> {
        if matches!(self.held, Held::Page(_)) {
            self.end_grid()?;
        }
        if let Held::Page(page) = &mut self.held {
            page.add_undrawn(cause, number);
        }
        self.check_size()
    }

    /// The characters of the records drawn so far that a PNG or a PDF cannot show.
    pub fn missing(&self) -> MissingCharacters {
        match &self.held {
            Held::Print(printer) => printer.missing(),
            _ => MissingCharacters::default(),
        }
    }

    /// Writes what is left, and gives the output back. With no record, nothing is written at all.
    pub fn finish(mut self) -> Result<W, DocumentError> {
        self.end_grid()?;
        match &self.held {
            Held::Picture(picture) if !self.is_empty => write!(self.output, "{picture}")?,
            Held::Page(page) if !self.is_empty => write!(self.output, "{page}")?,
            Held::Print(printer) if !self.is_empty => self.output.write_all(&printer.bytes()?)?,
            _ => {}
        }
        self.output.flush()?;
        Ok(self.output)
    }

    fn check_size(&self) -> Result<(), DocumentError> {
        let size = match &self.held {
            Held::Nothing => 0,
            Held::Picture(picture) => picture.size(),
            Held::Page(page) => page.size(),
            Held::Print(printer) => return printer.check(),
        };
        DocumentError::unless_within(size, self.options.size_limit)
    }
}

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

    /// The sheet as a file of this format. For HTML it is the SVG, which a page takes as it is.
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
