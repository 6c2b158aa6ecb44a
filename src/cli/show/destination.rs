//! Where `show` writes: standard output, one file, or numbered files.

use std::io::{BufWriter, IntoInnerError, Write};
use std::path::Path;

use super::series::Series;
use crate::Localize;
use crate::Replay;
use crate::cli::support::{
    Abort, Input, Output, OutputFile, Status, language, stdout_color, words,
};
use crate::diagram::{DocumentError, DocumentWriter, Format, Options, Sheet};

/// A record to draw, with its number in its file if that is to be shown.
pub(super) type Entry = Result<(Replay, Option<u64>), Abort>;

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
        match self {
            Self::Stdout => {
                let writer =
                    DocumentWriter::new(Output::new(), format, options).color(stdout_color());
                fill(writer, entries)?.finish()
            }
            // A run that draws nothing leaves an old file as it was.
            Self::File(_) if entries.peek().is_none() => Ok(()),
            Self::File(file) => {
                let writer = DocumentWriter::new(BufWriter::new(file.begin()?), format, options);
                fill(writer, entries)?.into_inner().map_err(IntoInnerError::into_error)?.finish()
            }
            Self::Series(mut series, input) if format == Format::Html => {
                entries.try_for_each(|entry| {
                    let page = fill(DocumentWriter::new(Vec::new(), format, options), [entry])?;
                    series.write(&String::from_utf8_lossy(&page), &input)
                })
            }
            Self::Series(mut series, input) => entries.try_for_each(|entry| {
                let draw = if format == Format::Svg { Sheet::to_svg } else { Sheet::to_ascii };
                let mut sheets = Sheet::of_replay(&entry?.0, options).split();
                sheets.try_for_each(|sheet| series.write(&draw(&sheet), &input))
            }),
        }
    }
}

fn fill<W: Write>(
    mut writer: DocumentWriter<W>,
    entries: impl IntoIterator<Item = Entry>,
) -> Result<W, Abort> {
    for entry in entries {
        let (replay, number) = entry?;
        writer.add(&replay, number).map_err(failure)?;
    }
    writer.finish().map_err(failure)
}

fn failure(error: DocumentError) -> Abort {
    match error {
        DocumentError::Io(error) => error.into(),
        DocumentError::TooLarge(error) => Abort::trouble(words!(
            en: "{}; draw it as text, or in several files with -o fig-%d.svg",
            fr: "{}\u{a0}; dessinez-le en texte, ou en plusieurs fichiers avec -o fig-%d.svg",
            error.localize(language()),
        )),
    }
}
