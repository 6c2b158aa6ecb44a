//! Files, folders and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::language::{io_reason, language, words};
use super::output::{tell, tell_warning};
use super::status::Abort;
use lympold::archive::folder::{self, Found};
use lympold::markdown::Article;
use lympold::{DefaultTags, Localize, Reader, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    /// The file that an argument names. With none, standard input, unless a person would be left
    /// waiting at it.
    pub(crate) fn named(path: Option<&Path>) -> Result<Self, Abort> {
        match path {
            Some(path) if path != Path::new("-") => Ok(Self::File(path.to_owned())),
            None if io::stdin().is_terminal() => Err(Abort::trouble(words!(
                en: "name a file, or `-` for standard input",
                fr: "indiquez un fichier, ou `-` pour l'entrée standard",
            ))),
            _ => Ok(Self::Stdin),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    /// Which file it is, under whatever name. A FIFO is not opened, since that could block.
    pub(crate) fn handle(&self) -> Option<Handle> {
        match self {
            Self::Stdin => Handle::stdin().ok(),
            Self::File(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
        }
    }

    /// Its size, if it is a plain file.
    pub(crate) fn size(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        path.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read + Send>, Abort> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.trouble(&error))?),
        })
    }

    /// Whether it is in Markdown, and so has its records in fenced blocks.
    pub(crate) fn is_article(&self) -> bool {
        matches!(self, Self::File(path) if Article::is_named(path))
    }

    /// Reads it from `reader` as an article, and prints the warnings about that.
    pub(crate) fn article(
        &self,
        reader: impl Read,
        defaults: Arc<DefaultTags>,
    ) -> Result<Article, Abort> {
        let article = Article::read(reader).map_err(|error| self.trouble(&error))?;
        for warning in article.warnings() {
            tell_warning(&self.name(), warning.line(), warning);
        }
        Ok(article.with_defaults(defaults))
    }

    /// Its records, whether it is an article or not.
    pub(crate) fn records(
        &self,
        defaults: Arc<DefaultTags>,
    ) -> Result<Box<dyn Iterator<Item = io::Result<Record>>>, Abort> {
        if !self.is_article() {
            return Ok(Box::new(Reader::with_defaults(self.open()?, defaults)));
        }
        let records: Vec<_> = self.article(self.open()?, defaults)?.records().collect();
        Ok(Box::new(records.into_iter().map(Ok)))
    }

    pub(crate) fn trouble(&self, error: &io::Error) -> Abort {
        let error = io_reason(error);
        Abort::trouble(words!(
            en: "cannot read {}: {error}",
            fr: "impossible de lire {}\u{a0}: {error}",
            self.name(),
        ))
    }
}

/// The inputs that arguments name, with every file of records below a folder in sorted order.
pub(crate) fn inputs(paths: &[PathBuf]) -> impl Iterator<Item = Result<Input, Abort>> + Send {
    named(paths, tell)
}

/// The size of all those inputs, if they are plain files. Unlike [`inputs`], it prints no notes.
pub(crate) fn total_size(paths: &[PathBuf]) -> Option<u64> {
    named(paths, drop).map(|input| input.ok()?.size()).sum()
}

/// Passes over the file that standard output goes to, which would grow for as long as it was read.
pub(crate) fn without_the_output(
    inputs: impl Iterator<Item = Result<Input, Abort>> + Send,
) -> impl Iterator<Item = Result<Input, Abort>> + Send {
    let is_plain = |output: &Handle| output.as_file().metadata().is_ok_and(|file| file.is_file());
    without_file(inputs, Handle::stdout().ok().filter(is_plain))
}

/// Passes over the file that the `output` goes to.
pub(crate) fn without_file(
    inputs: impl Iterator<Item = Result<Input, Abort>> + Send,
    output: Option<Handle>,
) -> impl Iterator<Item = Result<Input, Abort>> + Send {
    inputs.filter(move |input| match input {
        Ok(input) if output.is_some() && input.handle() == output => {
            tell(words!(
                en: "{}: note: passed over, since the output is written to it",
                fr: "{}: note\u{a0}: ignoré, car la sortie y est écrite",
                input.name(),
            ));
            false
        }
        _ => true,
    })
}

fn named(paths: &[PathBuf], note: fn(String)) -> impl Iterator<Item = Result<Input, Abort>> + Send {
    let input = move |found| match found {
        Found::File(path) => Some(Ok(Input::File(path))),
        Found::Unreadable(path, error) => Some(Err(Input::File(path).trouble(&error))),
        Found::Nothing(error) => Some(Err(error.into())),
        Found::PassedOver(why) => {
            note(why.localize(language()));
            None
        }
    };
    let implied = paths.is_empty().then(|| Input::named(None));
    implied.into_iter().chain(paths.iter().flat_map(move |path| {
        let is_folder = path != Path::new("-") && path.is_dir();
        let file = (!is_folder).then(|| Input::named(Some(path)));
        let below = is_folder.then(|| folder::below(path).filter_map(input));
        file.into_iter().chain(below.into_iter().flatten())
    }))
}
