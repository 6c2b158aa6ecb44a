//! Checks many records.

use super::{Batch, Record};
use crate::notation::LineNumber;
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

    /// Checks each record of `batch`, and shows `visit` its text and its report.
    #[inline]
    pub fn check_batch(&mut self, batch: &Batch, mut visit: impl FnMut(&str, &Report)) {
        // Lines are counted only for a diagnostic, and then from the last one.
        let mut counted = None;
        for (start, mut source) in batch.sources() {
            if let Some((known, offset)) = counted {
                source.first_line = LineNumber { known, since: &batch.text()[offset..start] };
            }
            let report = self.0.check(&source, &batch.defaults);
            if let Some(first) = report.diagnostics().first() {
                counted = Some((first.start().line, start + first.span().start));
            }
            visit(source.text, report);
        }
    }

    pub(crate) fn follow(&mut self, record: &Record, follower: &mut impl Follower) -> &Report {
        self.0.follow(&record.source(), &record.defaults, follower)
    }
}
