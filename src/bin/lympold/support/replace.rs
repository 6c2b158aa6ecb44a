//! The one way to write a file: whole or not at all, synced, and with its access kept.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::language::{io_reason, words};
use super::lock::LockedFile;
use super::signals::OnSignal;
use super::status::Abort;

/// A new file beside the one that it is to replace. If dropped, or on a signal, it vanishes.
pub(crate) struct Replacement {
    new: NamedTempFile,
    on_signal: OnSignal,
}

impl Replacement {
    pub(crate) fn of(target: &LockedFile) -> io::Result<Self> {
        target.ensure_writable()?;
        let (new, on_signal) = OnSignal::undo(|| {
            let new = tempfile::Builder::new()
                .prefix(".lympold-")
                .suffix(".tmp")
                .make_in(folder(target), |path| create(path, target.file().is_some()))?;
            let path = new.path().to_owned();
            Ok((new, move || drop(fs::remove_file(path))))
        })?;
        Ok(Self { new, on_signal })
    }

    /// Puts `bytes` in the place of `target`.
    pub(crate) fn save(target: LockedFile, bytes: &[u8]) -> io::Result<()> {
        let replacement = Self::of(&target)?;
        replacement.file().write_all(bytes)?;
        replacement.commit(target)
    }

    pub(crate) fn file(&self) -> &File {
        self.new.as_file()
    }

    /// Puts it in the place of `target`, unless something else has changed that meanwhile.
    pub(crate) fn commit(self, target: LockedFile) -> io::Result<()> {
        let Self { new, on_signal } = self;
        let irreplaceable = target.file().filter(|old| copy_access(old, new.as_file()).is_err());
        sync(new.as_file())?;
        on_signal.after(|| match irreplaceable {
            _ if target.has_changed() => Err(changed_meanwhile()),
            Some(old) => overwrite(old, new),
            None => rename(new, &target),
        })
    }
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Abort {
    let error = io_reason(error);
    Abort::trouble(words!(
        en: "cannot write {}: {error}",
        fr: "impossible d'écrire {}\u{a0}: {error}",
        path.display(),
    ))
}

fn changed_meanwhile() -> io::Error {
    io::Error::other(words!(
        en: "something else changed it meanwhile",
        fr: "un autre programme l'a modifié entre-temps",
    ))
}

fn folder(target: &LockedFile) -> &Path {
    target.path.parent().unwrap_or(Path::new("."))
}

fn rename(new: NamedTempFile, target: &LockedFile) -> io::Result<()> {
    let renamed = match target.file() {
        Some(_) => new.persist(&target.path).map_err(io::Error::from),
        None => new
            .persist_noclobber(&target.path)
            .or_else(|failed| rename_without_links(failed.file, &target.path)),
    };
    renamed.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => changed_meanwhile(),
        _ => error,
    })?;
    // Not every system can open a folder.
    File::open(folder(target)).map_or(Ok(()), |folder| sync(&folder))
}

/// A rename that spares a file of the new name may need hard links, which FAT and many shares lack.
/// So an empty file claims the name first.
fn rename_without_links(new: NamedTempFile, path: &Path) -> io::Result<File> {
    File::create_new(path)?;
    new.persist(path).map_err(|failed| {
        fs::remove_file(path).ok();
        failed.error
    })
}

/// Syncs as fully as the file system can. On macOS a share may refuse the full sync, and take a plain one.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;

    let is_not_offered = |error: &io::Error| {
        let refusals = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP];
        Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
    };
    match file.sync_all() {
        Err(error) if is_not_offered(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        result => result,
    }
    .or_else(|error| if is_not_offered(&error) { Ok(()) } else { Err(error) })
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// For a file that a rename would part from its owner or its other names. Until the copy is on
/// the disk so is `new`, so even a crash leaves the whole text in one or the other.
fn overwrite(mut old: &File, mut new: NamedTempFile) -> io::Result<()> {
    let (old_length, new_length) = (old.metadata()?.len(), new.as_file().metadata()?.len());
    let mut copy = |from: u64, to: u64| {
        old.seek(SeekFrom::Start(from))?;
        new.seek(SeekFrom::Start(from))?;
        io::copy(&mut new.as_file().take(to.saturating_sub(from)), &mut old)?;
        old.set_len(new_length.max(to))?;
        sync(old)
    };
    // What needs more room goes first: a full disk then stops it before any old byte is lost.
    if new_length > old_length
        && let Err(error) = copy(old_length, new_length)
    {
        return old.set_len(old_length).and(Err(error));
    }
    copy(0, old_length.min(new_length)).map_err(|error| {
        new.disable_cleanup(true);
        let error = io_reason(&error);
        io::Error::other(words!(
            en: "{error}; it may be damaged, and its whole new text is in {}",
            fr: "{error}\u{a0}; il est peut-être abîmé, et tout son nouveau texte est dans {}",
            new.path().display(),
        ))
    })
}

/// Creates a file: one that nobody else can open yet, or one like any other new file.
fn create(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.read(true).write(true).create_new(true).open(path)
}

/// Gives `new` the owner, group, mode and extended attributes of `old`. On Linux an ACL is one of those.
///
/// Fails if renaming it over `old` would still change something.
#[cfg(unix)]
fn copy_access(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let (wanted, made) = (old.metadata()?, new.metadata()?);
    if wanted.nlink() > 1 {
        return Err(io::ErrorKind::TooManyLinks.into());
    }
    if (wanted.uid(), wanted.gid()) != (made.uid(), made.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
    }
    let names = |file: &File| match file.list_xattr() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        names => names.map(Iterator::collect),
    };
    // The new file may have some of its own, from the folder's default ACL.
    for name in [names(old)?, names(new)?].concat() {
        match (old.get_xattr(&name)?, new.get_xattr(&name)?) {
            (wanted, made) if wanted == made => {}
            (Some(value), _) => new.set_xattr(&name, &value)?,
            (None, _) => new.remove_xattr(&name)?,
        }
    }
    new.set_permissions(wanted.permissions())
}

/// The standard library cannot copy an ACL here.
#[cfg(not(unix))]
fn copy_access(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn what_cannot_be_synced_counts_as_written() {
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err());
        assert!(sync(&pipe).is_ok());
    }

    #[test]
    fn without_hard_links_a_new_file_is_made_and_an_old_one_is_spared() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.lym");
        let write = |text: &str| {
            let mut new = NamedTempFile::new_in(&folder).unwrap();
            new.write_all(text.as_bytes()).unwrap();
            rename_without_links(new, &path).map(drop).map_err(|error| error.kind())
        };
        assert_eq!((write("first"), write("second")), (Ok(()), Err(ErrorKind::AlreadyExists)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
