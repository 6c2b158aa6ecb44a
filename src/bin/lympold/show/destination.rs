//! Where `show` writes: standard output, one file, or numbered files.

use std::io::{self, BufWriter, IntoInnerError, IsTerminal, Write};
use std::iter;
use std::path::Path;

use super::remarks::{failure, warn_of};
use crate::support::{Abort, Input, Output, OutputFile, Series, Status, stdout_color, words};
use lympold::diagram::{DocumentWriter, Format, Options, Sheet};
use lympold::{Error, Replay};

/// A record to draw or why it has no position, with its number in its file if that is to be shown.
pub(super) type Entry = Result<(Result<Replay, Error>, Option<u64>), Abort>;

const fn is_undrawn(entry: &Entry) -> bool {
    matches!(entry, Ok((Err(_), _)))
}

pub(super) enum Destination {
    Stdout,
    File(OutputFile),
    Series(Series, Input),
}

impl Destination {
    pub(super) fn new(output: Option<&Path>, input: Input) -> Result<Self, Abort> {
        let Some(path) = output.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::Stdout);
        };
        Ok(match Series::of(path) {
            Some(series) => Self::Series(series, input),
            None => Self::File(OutputFile::new(path, Some(&input))?),
        })
    }

    pub(super) fn write(
        self,
        entries: impl Iterator<Item = Entry>,
        format: Format,
        options: Options,
    ) -> Status {
        let mut entries = entries.peekable();
        let undrawn: Vec<_> = iter::from_fn(|| entries.next_if(is_undrawn)).collect();
        // A run that draws nothing leaves an old file as it was.
        if entries.peek().is_none() {
            return Ok(());
        }
        let mut entries = undrawn.into_iter().chain(entries);
        match self {
            Self::Stdout
                if matches!(format, Format::Png | Format::Pdf) && io::stdout().is_terminal() =>
            {
                Err(Abort::trouble(words!(
                    en: "a terminal cannot show PNG or PDF: name a file with -o",
                    fr: "un terminal n'affiche ni PNG ni PDF\u{a0}: indiquez un fichier avec -o",
                )))
            }
            Self::Stdout => {
                let writer =
                    DocumentWriter::new(Output::new(), format, options).color(stdout_color());
                fill(writer, entries, format)?.finish()
            }
            Self::File(file) => {
                let writer = DocumentWriter::new(BufWriter::new(file.begin()?), format, options);
                fill(writer, entries, format)?
                    .into_inner()
                    .map_err(IntoInnerError::into_error)?
                    .finish()
            }
            Self::Series(mut series, input) if format == Format::Html => {
                entries.filter(|entry| !is_undrawn(entry)).try_for_each(|entry| {
                    let page =
                        fill(DocumentWriter::new(Vec::new(), format, options), [entry], format)?;
                    OutputFile::new(&series.next_path(), Some(&input))?.write_bytes(&page)
                })
            }
            Self::Series(mut series, input) => entries.try_for_each(|entry| {
                let Ok(replay) = entry?.0 else { return Ok(()) };
                let mut sheets = Sheet::of_replay(&replay, options).split();
                sheets.try_for_each(|sheet| {
                    let file = sheet.render(format).map_err(|error| failure(error, format))?;
                    warn_of(file.missing());
                    OutputFile::new(&series.next_path(), Some(&input))?.write_bytes(file.bytes())
                })
            }),
        }
    }
}

fn fill<W: Write>(
    mut writer: DocumentWriter<W>,
    entries: impl IntoIterator<Item = Entry>,
    format: Format,
) -> Result<W, Abort> {
    let failed = |error| failure(error, format);
    for entry in entries {
        match entry? {
            (Ok(replay), number) => writer.add(&replay, number).map_err(failed)?,
            (Err(cause), number) => writer.add_undrawn(&cause, number).map_err(failed)?,
        }
    }
    writer.end_grid().map_err(failed)?;
    warn_of(&writer.missing());
    writer.finish().map_err(failed)
}
