//! Holds a file against other runs of this program, from reading it to replacing it.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use same_file::Handle;

use super::language::{io_reason, words};
use super::output::tell;

/// A locked file, or the place for one. Of two runs that find none, only one gets to make it.
pub(crate) struct LockedFile {
    /// The file itself, at the end of any symbolic links.
    pub(super) path: PathBuf,
    original: Option<Original>,
}

struct Original {
    handle: Handle,
    metadata: Metadata,
    /// Why it could not be opened for writing.
    denied: Option<io::Error>,
}

impl LockedFile {
    /// Waits for whoever holds it.
    pub(crate) fn open(name: &Path) -> io::Result<Self> {
        loop {
            let path = match fs::canonicalize(name) {
                Err(error) if error.kind() == ErrorKind::NotFound && !name.is_symlink() => {
                    return Ok(Self { path: std::path::absolute(name)?, original: None });
                }
                path => path?,
            };
            if !path.metadata()?.is_file() {
                return Err(io::Error::other(words!(
                    en: "it is not a plain file",
                    fr: "ce n'est pas un fichier ordinaire",
                )));
            }
            let (file, denied) = match File::options().read(true).write(true).open(&path) {
                Ok(file) => (file, None),
                Err(error) => (File::open(&path)?, Some(error)),
            };
            lock(&file, name);
            let (metadata, handle) = (file.metadata()?, Handle::from_file(file)?);
            // Whoever held it may have put another file in its place.
            if Handle::from_path(&path).is_ok_and(|now| now == handle) {
                return Ok(Self { path, original: Some(Original { handle, metadata, denied }) });
            }
        }
    }

    /// The file, to read. Where locks are mandatory, it can be read in no other way.
    pub(crate) fn existing(&self) -> io::Result<&File> {
        let absent = || self.path.metadata().err().unwrap_or(ErrorKind::NotFound.into());
        self.file().ok_or_else(absent)
    }

    pub(super) fn file(&self) -> Option<&File> {
        self.original.as_ref().map(|original| original.handle.as_file())
    }

    /// All that it holds, if it exists.
    pub(crate) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let count = self.file().map(|mut file| file.read_to_end(&mut bytes)).transpose()?;
        Ok(count.map(|_| bytes))
    }

    /// A rename would get round the file's own permissions, and root would get round its mode.
    pub(crate) fn ensure_writable(&self) -> io::Result<()> {
        match &self.original {
            Some(original) if original.metadata.permissions().readonly() => {
                Err(io::Error::other(words!(en: "it is read-only", fr: "il est en lecture seule")))
            }
            Some(Original { denied: Some(error), .. }) => Err(io::Error::other(io_reason(error))),
            _ => Ok(()),
        }
    }

    /// Whether a program that takes no lock, such as an editor, has been at it.
    pub(super) fn has_changed(&self) -> bool {
        let stamp = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
        self.original.as_ref().is_some_and(|original| {
            !(self.path.metadata().is_ok_and(|now| stamp(&now) == stamp(&original.metadata))
                && Handle::from_path(&self.path).is_ok_and(|now| now == original.handle))
        })
    }
}

/// On a file system that has no locks, [`LockedFile::has_changed`] is the only guard.
fn lock(file: &File, name: &Path) {
    // Most waits are too short to mention.
    for _ in 0..100 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            _ => return,
        }
    }
    tell(words!(
        en: "note: waiting for another program to finish with {}",
        fr: "note\u{a0}: un autre programme utilise {}\u{a0}; attente de son tour",
        name.display(),
    ));
    while file.lock().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {}
}
