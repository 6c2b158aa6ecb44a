//! Reads the records of a file, one at a time.

use std::io::{self, Read};
use std::sync::Arc;
use std::{fmt, iter};

use super::{Batch, Record};
use crate::Error;
use crate::encoding::SavedText;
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
    /// Whether a batch has been filled, so that the next is likely to be as large.
    is_long: bool,
    /// The error that cut the last batch short.
    error: Option<io::Error>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_defaults(input, DefaultTags::new())
    }

    /// Reads from `input`, and gives `defaults` to the records that lack them.
    pub fn with_defaults(input: R, defaults: impl Into<Arc<DefaultTags>>) -> Self {
        Self {
            splitter: Splitter::new(input),
            defaults: defaults.into(),
            is_long: false,
            error: None,
        }
    }

    /// Gives a tag to the records that lack it, as `--tag` does.
    ///
    /// # Errors
    ///
    /// If no record could have that tag with that value.
    pub fn with_tag(mut self, name: &str, value: &str) -> Result<Self, Error> {
        Arc::make_mut(&mut self.defaults).add(name, value)?;
        Ok(self)
    }

    /// The next record, as [`next`](Iterator::next) gives it. If it [is oversized](Record::is_oversized),
    /// all its text first goes to `spill` in pieces, so that a file of any size can be copied.
    #[doc(hidden)]
    pub fn next_spilling(
        &mut self,
        mut spill: impl FnMut(SavedText),
    ) -> Option<io::Result<Record>> {
        if let Some(error) = self.error.take() {
            return Some(Err(error));
        }
        self.splitter.count_lines();
        let source = self.splitter.next(&mut |piece| spill(piece.to_saved())).transpose()?;
        Some(source.map(|source| Record::new(&source, Arc::clone(&self.defaults))))
    }

    /// The next records, up to about `bytes` of text. There is at least one.
    #[doc(hidden)]
    pub fn next_batch(&mut self, bytes: usize) -> Option<io::Result<Batch>> {
        let capacity = if self.is_long { bytes.min(Record::MOST_BYTES) } else { 0 };
        let mut batch = Batch::with_capacity(capacity, Arc::clone(&self.defaults));
        while self.error.is_none() && !batch.is_full(bytes) {
            match self.splitter.next(&mut |_| {}) {
                Ok(Some(source)) => batch.push(&source),
                Ok(None) => break,
                Err(error) => self.error = Some(error),
            }
        }
        self.is_long = batch.is_full(bytes);
        if batch.record_count() == 0 { self.error.take().map(Err) } else { Some(Ok(batch)) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_spilling(drop)
    }
}

impl<R: Read> iter::FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
