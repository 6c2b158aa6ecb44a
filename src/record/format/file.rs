//! Formats a whole file, one record at a time.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use super::formatter::{Formatted, Formatter, Obstacle};
use super::messages::Cause;
use crate::encoding::SavedText;
use crate::record::seam::{declared, is_only_a_heading};
use crate::record::{Reader, Record};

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
    /// Writes all of `records` to `output`, as UTF-8 with LF line ends. It holds one at a time, and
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
        mut output: impl Write,
        mut visit: impl FnMut(u64, &Record, &Formatted),
    ) -> Result<FormattedFile, StreamError> {
        let (mut file, mut seam) =
            (FormattedFile::default(), self.seam.clone().unwrap_or_default());
        let mut separator: &[u8] = b"";
        loop {
            let mut write = |bytes: &[u8]| {
                output.write_all(std::mem::take(&mut separator))?;
                output.write_all(bytes)
            };
            let (mut written, mut is_first_piece) = (Ok(()), true);
            let record = records.next_spilling(|mut piece| {
                if std::mem::take(&mut is_first_piece) {
                    piece = seam.parted(&piece, None).unwrap_or(piece);
                }
                if written.is_ok() {
                    written = write(&piece.to_plain_bytes());
                }
            });
            let Some(record) = record.transpose().map_err(StreamError::Read)? else {
                self.seam = self.seam.is_some().then_some(seam);
                return Ok(file);
            };
            let formatted = self.format(&record);
            visit(file.add(&formatted), &record, &formatted);
            written.map_err(StreamError::Write)?;
            let mut text = Cow::from(formatted.text());
            if record.is_oversized() {
                seam.pass_above_a_blank(&text);
                continue;
            }
            let (mut saved, game) = (Cow::Borrowed(record.saved()), formatted.report().game());
            let runs_on = seam.joins(&text);
            if runs_on && file.records > 1 {
                file.obstruct(Obstacle::new(Cause::RunsOn));
            }
            if runs_on || self.seam.is_some() && formatted.is_copy() && is_only_a_heading(&text) {
                text = declared(&SavedText::plain(text.into_owned()), game).text.into();
                saved = Cow::Owned(declared(&saved, game));
            }
            if saved.ensure_decoded().is_ok() {
                write(text.as_bytes())
            } else {
                // A copy of its text alone would have lost some letters, and yet pass for sound.
                write(&[saved.to_plain_bytes().trim_ascii(), b"\n"].concat())
            }
            .map_err(StreamError::Write)?;
            separator = b"\n";
            seam.pass_above_a_blank(&text);
        }
    }
}
