//! `lympold show` on the whole of an article.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::remarks::{failure, warn_of};
use crate::cli::support::{Abort, Input, Output, OutputFile, Status, cannot_write, language};
use crate::diagram::{Format, Options};
use crate::markdown::Article;

/// PNG is what Word, LaTeX and the viewers of Markdown all take.
const PICTURES: Format = if cfg!(feature = "print") { Format::Png } else { Format::Svg };

pub(super) enum Edition<'a> {
    /// With the format of its pictures, if one is chosen.
    Markdown(&'a Path, Option<Format>),
    /// To a file, or else to standard output.
    Page(Option<&'a Path>),
}

impl Edition<'_> {
    pub(super) fn write(self, article: &Article, input: &Input, options: Options) -> Status {
        let options =
            language::asked().or(article.language()).into_iter().fold(options, Options::language);
        let page = || article.to_html(options).map_err(|error| failure(error, Format::Html));
        match self {
            Self::Page(Some(path)) => {
                let page = page()?;
                in_its_folder(path, input)?.write(&page)
            }
            Self::Page(None) => {
                let mut output = Output::new();
                output.write_all(page()?.as_bytes())?;
                output.finish()
            }
            Self::Markdown(path, format) => {
                let format = format.unwrap_or(PICTURES);
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let illustrated = article.illustrated(&stem, format, options);
                let illustrated = illustrated.map_err(|error| failure(error, format))?;
                let file = in_its_folder(path, input)?;
                warn_of(illustrated.missing());
                for (name, bytes) in illustrated.pictures() {
                    OutputFile::new(&path.with_file_name(name), Some(input))?.write_bytes(bytes)?;
                }
                file.write(illustrated.text())
            }
        }
    }
}

/// Makes the folder if need be.
fn in_its_folder(path: &Path, input: &Input) -> Result<OutputFile, Abort> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))?;
    OutputFile::new(path, Some(input))
}
