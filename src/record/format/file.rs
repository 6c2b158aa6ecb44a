//! Formats a whole file, a few records at a time.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::mem;

use super::formatter::{Formatted, Formatter, Obstacle};
use super::messages::Cause;
use crate::encoding::SavedText;
use crate::record::seam::{declared, is_only_a_heading};
use crate::record::{Batch, Reader, Record, Seam};

/// Which side of a copy has failed.
#[derive(Debug, thiserror::Error)]
pub enum StreamError {
    /// The input could not be read.
    #[error(transparent)]
    Read(io::Error),
    /// The output could not be written.
    #[error(transparent)]
    Write(io::Error),
}

/// How the records of a file fared with a [`Formatter`].
#[derive(Clone, Debug, Default)]
pub struct FormattedFile {
    records: u64,
    falls_short: bool,
    obstacle: Option<Obstacle>,
}

impl FormattedFile {
    /// Whether some record is not written as asked.
    pub const fn falls_short(&self) -> bool {
        self.falls_short
    }

    /// Whether the new text may take the place of the file.
    ///
    /// # Errors
    ///
    /// The first obstacle that [any record](Formatted::may_replace) has, or that two of them would
    /// run into each other.
    pub fn may_replace(&self) -> Result<(), &Obstacle> {
        self.obstacle.as_ref().map_or(Ok(()), Err)
    }

    /// Takes note of the next record, and returns its number.
    pub(crate) fn add(&mut self, formatted: &Formatted) -> u64 {
        self.records += 1;
        self.falls_short |= !formatted.obstacles().is_empty();
        if let Err(obstacle) = formatted.may_replace() {
            self.obstruct(obstacle.clone());
        }
        self.records
    }

    #[cfg(feature = "markdown")]
    pub(crate) fn refuse_to_replace(&mut self, guess: crate::EncodingGuess) {
        self.obstacle = Some(Obstacle::new(Cause::GuessedEncoding(guess.refusal().phrase())));
    }

    fn obstruct(&mut self, obstacle: Obstacle) {
        self.obstacle.get_or_insert(obstacle.in_record(self.records));
    }
}

impl Formatter {
    /// Writes all of `records` to `output`, as UTF-8 with LF line ends. It holds few at a time, and
    /// shows each to `visit` with its number from 1. An oversized record passes straight through.
    ///
    /// ```
    /// use lympold::{Formatter, Reader};
    ///
    /// let (records, mut output) = (Reader::new(&b"665: 1-18\r\n"[..]), Vec::new());
    /// let file = Formatter::new().format_file(records, &mut output, |_, _, _| {})?;
    /// assert_eq!(output, b"[Game \"anglicorum\"]\n\n1. Red   665: 1/18\n");
    /// assert!(file.may_replace().is_ok());
    /// # Ok::<(), lympold::StreamError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of the input and of the output.
    #[doc(hidden)]
    pub fn format_file(
        &mut self,
        mut records: Reader<impl Read>,
        output: impl Write,
        visit: impl FnMut(u64, &Record, &Formatted),
    ) -> Result<FormattedFile, StreamError> {
        let seam = self.seam.clone().unwrap_or_default();
        let (file, waiting) = (FormattedFile::default(), Vec::new());
        let mut writer = FileWriter {
            formatter: self,
            output,
            visit,
            file,
            seam,
            follows_a_copy: true,
            separator: b"",
            waiting,
            bytes_waiting: 0,
        };
        let end = loop {
            let (mut spilled, mut is_first_piece) = (Ok(()), true);
            let record = records.next_spilling(|piece| {
                if spilled.is_ok() {
                    spilled = writer.spill(piece, mem::take(&mut is_first_piece));
                }
            });
            match record {
                Some(Ok(record)) => writer.add(record).and(spilled).map_err(StreamError::Write)?,
                Some(Err(error)) => break Err(StreamError::Read(error)),
                None => break Ok(()),
            }
        };
        writer.write_waiting().map_err(StreamError::Write).and(end)?;
        let FileWriter { file, seam, .. } = writer;
        self.seam = self.seam.is_some().then_some(seam);
        Ok(file)
    }
}

/// A file that is being formatted.
struct FileWriter<'a, W, Visit> {
    formatter: &'a mut Formatter,
    output: W,
    visit: Visit,
    file: FormattedFile,
    seam: Seam,
    /// Whether the record above may be in another form than the canonical one.
    follows_a_copy: bool,
    /// What goes before the next bytes.
    separator: &'static [u8],
    /// The records that have been read ahead, and the room that they count for.
    waiting: Vec<Record>,
    bytes_waiting: usize,
}

impl<W: Write, Visit: FnMut(u64, &Record, &Formatted)> FileWriter<'_, W, Visit> {
    fn add(&mut self, record: Record) -> io::Result<()> {
        // The pieces of an oversized record have been written, and those of another may come next.
        if self.formatter.bytes_ahead == 0 || record.is_oversized() {
            let formatted = self.formatter.format(&record);
            return self.write_record(&record, &formatted);
        }
        self.bytes_waiting += record.text().len().max(Batch::LEAST_RECORD_BYTES);
        self.waiting.push(record);
        if self.bytes_waiting < self.formatter.bytes_ahead { Ok(()) } else { self.write_waiting() }
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        if mem::take(&mut self.bytes_waiting) == 0 {
            return Ok(());
        }
        let all = self.formatter.format_all(mem::take(&mut self.waiting));
        all.iter().try_for_each(|(formatted, record)| self.write_record(record, formatted))
    }

    /// Copies a piece of an oversized record.
    fn spill(&mut self, mut piece: SavedText, is_first: bool) -> io::Result<()> {
        if is_first {
            self.write_waiting()?;
            piece = self.seam.parted(&piece, None).unwrap_or(piece);
        }
        self.write(&piece.to_plain_bytes())
    }

    fn write_record(&mut self, record: &Record, formatted: &Formatted) -> io::Result<()> {
        (self.visit)(self.file.add(formatted), record, formatted);
        let mut text = Cow::from(formatted.text());
        if record.is_oversized() {
            self.seam.pass_above_a_blank(&text);
            self.follows_a_copy = true;
            return Ok(());
        }
        let (mut saved, game) = (Cow::Borrowed(record.saved()), formatted.report().game());
        // Two records in the canonical form always stay apart.
        let follows_a_copy = mem::replace(&mut self.follows_a_copy, formatted.is_copy());
        let runs_on = (follows_a_copy || formatted.is_copy()) && self.seam.joins(&text);
        if runs_on && self.file.records > 1 {
            self.file.obstruct(Obstacle::new(Cause::RunsOn));
        }
        let is_joining = self.formatter.seam.is_some();
        if runs_on || is_joining && formatted.is_copy() && is_only_a_heading(&text) {
            text = declared(&SavedText::plain(text.into_owned()), game).text.into();
            saved = Cow::Owned(declared(&saved, game));
        }
        if saved.ensure_decoded().is_ok() {
            self.write(text.as_bytes())?;
        } else {
            // A copy of its text alone would have lost some letters, and yet pass for sound.
            self.write(&[saved.to_plain_bytes().trim_ascii(), b"\n"].concat())?;
        }
        self.separator = b"\n";
        self.seam.pass_above_a_blank(&text);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.output.write_all(mem::take(&mut self.separator))?;
        self.output.write_all(bytes)
    }
}
