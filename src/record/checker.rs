//! Checks records: as the notation, or else as what an importer makes of them.

use std::sync::Arc;

use super::{Batch, Record};
use crate::diagnostic::Verdict;
use crate::import::{Transcript, import};
use crate::notation::{LineNumber, Source};
use crate::replay::{CheckBuffers, Follower, Replay, Report};
use crate::resolve::{DefaultTags, Draft};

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
        self.run(&record.source(), &record.defaults, &mut ());
        &self.0.report
    }

    /// Checks each record of `batch`, and shows `visit` its text and its report.
    #[inline]
    #[doc(hidden)]
    pub fn check_batch(&mut self, batch: &Batch, mut visit: impl FnMut(&str, &Report)) {
        // Lines are counted only for a diagnostic, and then from the last one.
        let mut counted = None;
        for (start, mut source) in batch.sources() {
            if let Some((known, offset)) = counted {
                source.first_line = LineNumber { known, since: &batch.text()[offset..start] };
            }
            self.run(&source, &batch.defaults, &mut ());
            let report = &self.0.report;
            if let Some(first) = report.diagnostics().first() {
                counted = Some((first.start().line, start + first.span().start));
            }
            visit(source.text, report);
        }
    }

    /// The report, and the same record in the notation if it is an import.
    pub(crate) fn follow(
        &mut self,
        record: &Record,
        follower: &mut impl Follower,
    ) -> (&Report, Option<Record>) {
        let in_notation = |transcript: Transcript| {
            Record::new(&Source::new(&transcript.notation), Arc::clone(&record.defaults))
        };
        let imported = self.run(&record.source(), &record.defaults, follower).map(in_notation);
        (&self.0.report, imported)
    }

    /// Leaves the report in the buffers, and returns the transcript if the record is an import.
    #[inline]
    pub(super) fn run(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        follower: &mut impl Follower,
    ) -> Option<Transcript> {
        let follow = |buffers: &mut CheckBuffers, source: &Source<'_>| {
            buffers.follow(source, defaults, follower);
        };
        self.read(source, defaults, follow).and_then(|((), transcript)| transcript)
    }

    /// The report, and the record in the form that is written unless it is unreadable.
    pub(crate) fn open(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> (Report, Option<Draft>) {
        let read = self.read(source, defaults, |buffers, source| buffers.draft(source, defaults));
        let is_readable = self.0.report.verdict() != Verdict::Unreadable;
        (self.0.report.clone(), read.and_then(|(draft, _)| draft).filter(|_| is_readable))
    }

    /// Has `check` take the text as the notation, and again as what an importer makes of it if one
    /// does. Gives its last answer unless an importer refuses, and leaves the report in the buffers.
    #[inline(always)]
    fn read<T>(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        mut check: impl FnMut(&mut CheckBuffers, &Source<'_>) -> T,
    ) -> Option<(T, Option<Transcript>)> {
        let native = check(&mut self.0, source);
        match import(source, defaults, &self.0.syntax, &self.0.report) {
            None => Some((native, None)),
            Some(Ok(transcript)) => {
                let imported = check(&mut self.0, &Source::new(&transcript.notation));
                transcript.relocate(&mut self.0.report, source);
                Some((imported, Some(transcript)))
            }
            Some(Err(refusal)) => {
                self.0.report = refusal.report(source);
                None
            }
        }
    }
}

/// The record played up to any fault, or just its report if it has no start.
pub(super) fn replay(source: &Source<'_>, defaults: &DefaultTags) -> Result<Replay, Box<Report>> {
    let mut checker = Checker::new();
    let read = checker.read(source, defaults, |buffers, source| buffers.play(source, defaults));
    let report = checker.0.report;
    let Some((Some((record, mut line)), transcript)) = read else { return Err(Box::new(report)) };
    if let Some(transcript) = transcript {
        line.move_spans(&|span| transcript.author_span(source.text, span));
    }
    Ok(Replay { record: Arc::new(record), report, line })
}
