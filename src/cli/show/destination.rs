//! Where `show` writes: standard output, one file, or numbered files.

use std::io::{BufWriter, IntoInnerError, Write};
use std::iter;
use std::path::Path;

use super::series::Series;
use crate::cli::support::{
    Abort, Input, Output, OutputFile, Status, language, stdout_color, words,
};
use crate::diagram::{DocumentError, DocumentWriter, Format, Options, Sheet};
use crate::{Error, Localize, Replay};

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
            Self::Stdout => {
                let writer =
                    DocumentWriter::new(Output::new(), format, options).color(stdout_color());
                fill(writer, entries)?.finish()
            }
            Self::File(file) => {
                let writer = DocumentWriter::new(BufWriter::new(file.begin()?), format, options);
                fill(writer, entries)?.into_inner().map_err(IntoInnerError::into_error)?.finish()
            }
            Self::Series(mut series, input) if format == Format::Html => {
                entries.filter(|entry| !is_undrawn(entry)).try_for_each(|entry| {
                    let page = fill(DocumentWriter::new(Vec::new(), format, options), [entry])?;
                    series.write(&String::from_utf8_lossy(&page), &input)
                })
            }
            Self::Series(mut series, input) => entries.try_for_each(|entry| {
                let Ok(replay) = entry?.0 else { return Ok(()) };
                let draw = if format == Format::Svg { Sheet::to_svg } else { Sheet::to_ascii };
                let mut sheets = Sheet::of_replay(&replay, options).split();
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
        match entry? {
            (Ok(replay), number) => writer.add(&replay, number).map_err(failure)?,
            (Err(cause), number) => writer.add_undrawn(&cause, number).map_err(failure)?,
        }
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
