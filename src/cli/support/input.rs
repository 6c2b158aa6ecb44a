//! Files, folders and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::WalkDir;

use super::Failure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    /// The file that an argument names. With none, standard input, unless a person would be left
    /// waiting at it.
    pub(crate) fn named(path: Option<&Path>) -> Result<Self, Failure> {
        match path {
            Some(path) if path != Path::new("-") => Ok(Self::File(path.to_owned())),
            None if io::stdin().is_terminal() => {
                Err(Failure::trouble("name a file, or `-` for standard input"))
            }
            _ => Ok(Self::Stdin),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    pub(super) fn is_lym(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lym"))
    }

    /// Which file it is, under whatever name. A FIFO is not opened, since that could block.
    pub(super) fn handle(&self) -> Option<Handle> {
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

    pub(crate) fn open(&self) -> Result<Box<dyn Read + Send>, Failure> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.trouble(&error))?),
        })
    }

    pub(crate) fn trouble(&self, error: &io::Error) -> Failure {
        Failure::trouble(format_args!("cannot read {}: {error}", self.name()))
    }
}

/// The inputs that arguments name, with every `*.lym` below a folder in sorted order.
pub(crate) fn inputs(paths: &[PathBuf]) -> impl Iterator<Item = Result<Input, Failure>> + Send {
    let implied = paths.is_empty().then(|| Input::named(None));
    implied.into_iter().chain(paths.iter().flat_map(|path| {
        let is_folder = path != Path::new("-") && path.is_dir();
        let file = (!is_folder).then(|| Input::named(Some(path)));
        file.into_iter().chain(is_folder.then(|| below(path)).into_iter().flatten())
    }))
}

fn below(folder: &Path) -> impl Iterator<Item = Result<Input, Failure>> + Send {
    let is_record_file = |entry: &walkdir::DirEntry| {
        !entry.file_type().is_dir()
            && entry
                .path()
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("lym"))
    };
    // Within one folder, whole paths sort as their names do, and are far cheaper to get at.
    let sorted = WalkDir::new(folder)
        .sort_by(|one, other| one.path().as_os_str().cmp(other.path().as_os_str()));
    let mut files = sorted
        .into_iter()
        .filter(move |entry| entry.as_ref().map_or(true, is_record_file))
        .map(|entry| entry.map(|entry| Input::File(entry.into_path())).map_err(Failure::trouble))
        .peekable();
    let none = files
        .peek()
        .is_none()
        .then(|| Failure::trouble(format_args!("there is no *.lym file in {}", folder.display())));
    none.map(Err).into_iter().chain(files)
}
