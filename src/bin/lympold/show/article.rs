//! `lympold show` on the whole of an article.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::Path;

use super::remarks::{failure, warn_of};
use crate::support::{Abort, Input, Output, OutputFile, Status, cannot_write};
use lympold::diagram::{Format, Options};
use lympold::markdown::Article;

/// PNG is what Word, LaTeX and the viewers of Markdown all take.
const PICTURES: Format = if cfg!(feature = "print") { Format::Png } else { Format::Svg };

pub(super) enum Edition<'a> {
    /// With the format of its pictures, if one is chosen.
    Markdown(&'a Path, Option<Format>),
    /// To a file, or else to standard output.
    Page(Option<&'a Path>),
}

impl Edition<'_> {
    pub(super) fn write(self, article: Article, input: &Input, options: Options) -> Status {
        let page =
            |article: Article| article.to_html(options).map_err(|it| failure(it, Format::Html));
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

/// Makes the folder if need be.
fn in_its_folder(path: &Path, input: &Input) -> Result<OutputFile, Abort> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))?;
    OutputFile::new(path, Some(input))
}

/// With links that lead from the folder of `output`, which exists, to the author's own pictures.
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
