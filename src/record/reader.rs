//! Reads the records of a file, one at a time.

use std::io::{self, Read};
use std::sync::Arc;
use std::{fmt, iter};

use super::Record;
use crate::Error;
use crate::notation::Splitter;
use crate::resolve::DefaultTags;

/// The records of a file or a stream of any size, in any encoding that the notation takes.
///
/// A damaged record is still a record, whose [`check`](Record::check) says what is wrong; even an
/// empty file has one. The only errors here are those of the input. It needs no `BufReader`.
///
/// ```
/// use lympold::{Reader, Verdict};
///
/// let file = "[Game \"solitaire\"]\ne1-c1\n[Game \"solitaire\"]\ne1-d1\n";
/// let mut verdicts = Vec::new();
/// for record in Reader::new(file.as_bytes()) {
///     verdicts.push(record?.check().verdict());
/// }
/// assert_eq!(verdicts, [Verdict::Legal, Verdict::Illegal]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    splitter: Splitter<R>,
    defaults: Arc<DefaultTags>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_defaults(input, DefaultTags::new())
    }

    /// Reads from `input`, and lends `defaults` to the records that lack them.
    pub fn with_defaults(input: R, defaults: impl Into<Arc<DefaultTags>>) -> Self {
        Self { splitter: Splitter::new(input), defaults: defaults.into() }
    }

    /// Lends a tag to the records that lack it, as `--tag` does.
    ///
    /// # Errors
    ///
    /// If no record could have that tag with that value.
    pub fn with_tag(mut self, name: &str, value: &str) -> Result<Self, Error> {
        Arc::make_mut(&mut self.defaults).add(name, value)?;
        Ok(self)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = self.splitter.next().transpose()?;
        Some(source.map(|source| Record::new(&source, Arc::clone(&self.defaults))))
    }
}

impl<R: Read> iter::FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
