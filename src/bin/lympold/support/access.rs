//! Who may do what with a file, and whether a new file can take its place with all of that kept.

use std::fs::File;
use std::io;
use std::path::Path;

/// Creates a file: one that nobody else can open yet, or one like any other new file.
pub(super) fn create(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.read(true).write(true).create_new(true).open(path)
}

/// Gives `new` the owner, group, mode and extended attributes of `old`. An ACL is one of those.
///
/// Fails if renaming it over `old` would still change something.
#[cfg(unix)]
pub(super) fn copy(old: &File, new: &File) -> io::Result<()> {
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
pub(super) fn copy(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
