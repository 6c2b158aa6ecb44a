//! Replaces a file all at once, so that a crash leaves the old one or the new and never a mixture.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A new file beside the one that it is to replace. If dropped, it vanishes.
pub(crate) struct Replacement {
    new: NamedTempFile,
    /// The file itself, at the end of any symbolic links.
    target: PathBuf,
    original: Option<Metadata>,
}

impl Replacement {
    pub(crate) fn of(path: &Path) -> io::Result<Self> {
        let (target, original) = match fs::canonicalize(path) {
            Ok(target) => (fs::metadata(&target).map(|original| (target, Some(original))))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
                (std::path::absolute(path)?, None)
            }
            Err(error) => return Err(error),
        };
        if original.as_ref().is_some_and(|original| !original.is_file()) {
            return Err(io::Error::other("it is not a plain file"));
        }
        // Opened as any new file is, since a temporary file's own permissions are private.
        let create =
            |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
        let folder = target.parent().unwrap_or(Path::new("."));
        let new =
            tempfile::Builder::new().prefix(".lympold-").suffix(".tmp").make_in(folder, create)?;
        if let Some(original) = &original {
            keep_owner(new.as_file(), original);
            new.as_file().set_permissions(original.permissions())?;
        }
        Ok(Self { new, target, original })
    }

    pub(crate) fn file(&self) -> &File {
        self.new.as_file()
    }

    /// Renames it into place, unless something else has changed the original meanwhile.
    pub(crate) fn commit(self) -> io::Result<()> {
        self.file().sync_all()?;
        let stamp = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
        if fs::metadata(&self.target).ok().as_ref().map(stamp) != self.original.as_ref().map(stamp)
        {
            return Err(io::Error::other("something else changed it meanwhile"));
        }
        self.new.persist(&self.target).map(drop).map_err(|failed| failed.error)
    }
}

#[cfg(unix)]
fn keep_owner(new: &File, original: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only root may give a file away, and anyone else's own files need no change.
    fchown(new, Some(original.uid()), Some(original.gid())).ok();
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}
