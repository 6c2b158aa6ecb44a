//! Checks many records.

use super::Record;
use crate::replay::{CheckBuffers, Follower, Report};

/// Checks record after record. It keeps its buffers, and what it has learnt of tags that repeat,
/// and so is quicker than [`Record::check`].
///
/// ```
/// use lympold::{Checker, Reader};
///
/// let file = "[Game \"solitaire\"]\ne1-c1\n[Game \"solitaire\"]\ne1-d1\n";
/// let (mut checker, mut legal) = (Checker::new(), 0);
/// for record in Reader::new(file.as_bytes()) {
///     legal += usize::from(checker.check(&record?).is_legal());
/// }
/// assert_eq!(legal, 1);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Checker(CheckBuffers);

impl Checker {
    /// One that has seen no record.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same report as [`Record::check`] gives.
    pub fn check(&mut self, record: &Record) -> &Report {
        self.0.check(&record.source(), &record.defaults)
    }

    pub(crate) fn follow(&mut self, record: &Record, follower: &mut impl Follower) -> &Report {
        self.0.follow(&record.source(), &record.defaults, follower)
    }
}
