//! Numbered files, for a name such as `fig-%d.svg`.

use std::path::{Path, PathBuf};

/// A path with a `%d` in it, or `%02d` and the like for leading zeros.
pub(crate) struct Series {
    before: String,
    digits: usize,
    after: String,
    written: usize,
}

impl Series {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let path = path.to_str()?;
        path.match_indices('%').find_map(|(at, _)| {
            let (digits, length) = match path.as_bytes()[at..] {
                [_, b'd', ..] => (0, 2),
                [_, b'0', digits @ b'1'..=b'9', b'd', ..] => (usize::from(digits - b'0'), 4),
                _ => return None,
            };
            let (before, after) = (path[..at].to_owned(), path[at + length..].to_owned());
            Some(Self { before, digits, after, written: 0 })
        })
    }

    pub(crate) fn next_path(&mut self) -> PathBuf {
        self.written += 1;
        let Self { before, digits, after, written } = self;
        format!("{before}{written:0digits$}{after}").into()
    }
}
