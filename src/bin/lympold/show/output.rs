//! Where `show` writes: standard output, one file, numbered files, or the edition of an article.

use std::ffi::OsStr;
use std::io::{self, BufWriter, IntoInnerError, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use crate::support::{
    Abort, Input, Output, OutputFile, Series, Status, cannot_write, language, stdout_color, tell,
    words,
};
use lympold::diagram::{DocumentError, DocumentWriter, Format, MissingCharacters, Options, Sheet};
use lympold::markdown::Article;
use lympold::{Error, Localize, Replay};

/// A record to draw or why it has no position, with its number in its file if that is to be shown.
pub(super) type Entry = Result<(Result<Replay, Error>, Option<u64>), Abort>;

const fn is_undrawn(entry: &Entry) -> bool {
    matches!(entry, Ok((Err(_), _)))
}

pub(super) enum Destination {
    Stdout,
    File(PathBuf, Input),
    Series(Series, Input),
}

impl Destination {
    pub(super) fn new(output: Option<&Path>, input: Input) -> Result<Self, Abort> {
        let Some(path) = output.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::Stdout);
        };
        Ok(match Series::of(path) {
            Some(series) => Self::Series(series, input),
            None => {
                // A file that no drawing may replace is refused before any record is read.
                OutputFile::for_drawing(path, &input, true)?;
                Self::File(path.to_owned(), input)
            }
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
        let Some(first) = entries.peek() else { return Ok(()) };
        let is_sketch = matches!(first, Ok((Ok(replay), _)) if replay.report().is_sketch());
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
            Self::File(path, input) => {
                let file = OutputFile::for_drawing(&path, &input, is_sketch)?;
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
                    OutputFile::for_drawing(&series.next_path(), &input, is_sketch)?
                        .write_bytes(&page)
                })
            }
            Self::Series(mut series, input) => entries.try_for_each(|entry| {
                let Ok(replay) = entry?.0 else { return Ok(()) };
                let is_sketch = replay.report().is_sketch();
                let mut sheets = Sheet::of_replay(&replay, options).split();
                sheets.try_for_each(|sheet| {
                    let file = sheet.render(format).map_err(|error| failure(error, format))?;
                    warn_of(file.missing());
                    OutputFile::for_drawing(&series.next_path(), &input, is_sketch)?
                        .write_bytes(file.bytes())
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

/// PNG is what Word, LaTeX and the viewers of Markdown all take.
const PICTURES: Format = if cfg!(feature = "print") { Format::Png } else { Format::Svg };

/// The form in which the whole of an article is written.
pub(super) enum Edition<'a> {
    /// Markdown with pictures beside it, in this format if one is chosen.
    Markdown(&'a Path, Option<Format>),
    /// A web page, which goes to a file or else to standard output.
    Page(Option<&'a Path>),
}

impl Edition<'_> {
    pub(super) fn write(self, article: Article, input: &Input, options: Options) -> Status {
        let page = |article: Article| {
            article.to_html(options).map_err(|error| failure(error, Format::Html))
        };
        match self {
            Self::Page(Some(path)) => {
                in_its_folder(path, input)?.write(&page(moved(article, input, path))?)
            }
            Self::Page(None) => {
                let mut output = Output::new();
                output.write_all(page(article)?.as_bytes())?;
                output.finish()
            }
            Self::Markdown(path, format) => {
                let (file, format) = (in_its_folder(path, input)?, format.unwrap_or(PICTURES));
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let illustrated = moved(article, input, path).illustrated(&stem, format, options);
                let illustrated = illustrated.map_err(|error| failure(error, format))?;
                warn_of(illustrated.missing());
                for (name, bytes) in illustrated.pictures() {
                    OutputFile::new(&path.with_file_name(name), Some(input))?.write_bytes(bytes)?;
                }
                file.write(illustrated.text())
            }
        }
    }
}

/// The file at `path`, whose folder is made if need be.
fn in_its_folder(path: &Path, input: &Input) -> Result<OutputFile, Abort> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))?;
    OutputFile::new(path, Some(input))
}

/// Makes the links to the author's own pictures lead from the folder of `output`, which exists.
fn moved(article: Article, input: &Input, output: &Path) -> Article {
    let Input::File(input) = input else { return article };
    let [Ok(home), Ok(away)] = [input, output].map(|file| file.with_file_name(".").canonicalize())
    else {
        return article;
    };
    let shared = home.iter().zip(&away).take_while(|(one, other)| one == other).count();
    let up = away.iter().skip(shared).map(|_| "..".into());
    let way: Vec<_> = up.chain(home.iter().skip(shared).map(OsStr::to_string_lossy)).collect();
    article.with_pictures_in(&way.join("/"), |picture| home.join(picture).is_file())
}

/// Warns of the characters that a PNG or a PDF cannot show, if there are any.
fn warn_of(missing: &MissingCharacters) {
    if !missing.is_empty() {
        tell(
            words!(en: "warning: {}", fr: "avertissement\u{a0}: {}", missing.localize(language())),
        );
    }
}

/// Says why a document is not written, and what to try instead.
fn failure(error: DocumentError, format: Format) -> Abort {
    match error {
        DocumentError::Io(error) => error.into(),
        DocumentError::Refused(error) => error.into(),
        DocumentError::TooLarge(error) if format == Format::Png => Abort::trouble(words!(
            en: "{}; draw it as PDF, or in several files with -o fig-%d.png",
            fr: "{}\u{a0}; dessinez-le en PDF, ou en plusieurs fichiers avec -o fig-%d.png",
            error.localize(language()),
        )),
        DocumentError::TooLarge(error) => Abort::trouble(words!(
            en: "{}; draw it as text, or in several files with -o fig-%d.svg",
            fr: "{}\u{a0}; dessinez-le en texte, ou en plusieurs fichiers avec -o fig-%d.svg",
            error.localize(language()),
        )),
        error => Abort::trouble(error),
    }
}
