//! Checks records: as the notation, or else as what an importer makes of them.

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
        self.follow(record, &mut ())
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

    pub(crate) fn follow(&mut self, record: &Record, follower: &mut impl Follower) -> &Report {
        self.run(&record.source(), &record.defaults, follower);
        &self.0.report
    }

    /// Leaves the report in the buffers, and returns the transcript if the record is an import.
    #[inline]
    pub(super) fn run(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        follower: &mut impl Follower,
    ) -> Option<Transcript> {
        self.0.follow(source, defaults, follower);
        match import(source, defaults, &self.0.syntax, &self.0.report)? {
            Ok(transcript) => {
                self.0.follow(&Source::new(&transcript.notation), defaults, follower);
                transcript.relocate(&mut self.0.report, source);
                Some(transcript)
            }
            Err(refusal) => {
                self.0.report = refusal.report(source);
                None
            }
        }
    }

    /// The report, and the record in the form that is written unless it is unreadable.
    pub(super) fn open(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> (Report, Option<Draft>) {
        let (report, draft) = self.0.open(source, defaults);
        match import(source, defaults, &self.0.syntax, &report) {
            None => (report, draft),
            Some(Ok(transcript)) => {
                let (mut report, draft) = self.0.open(&Source::new(&transcript.notation), defaults);
                transcript.relocate(&mut report, source);
                let is_readable = report.verdict() != Verdict::Unreadable;
                (report, draft.filter(|_| is_readable))
            }
            Some(Err(refusal)) => (refusal.report(source), None),
        }
    }
}

/// The record played up to any fault, or just its report if it has no start.
pub(super) fn replay(source: &Source<'_>, defaults: &DefaultTags) -> Result<Replay, Box<Report>> {
    let native = CheckBuffers::default().replay(source, defaults);
    let imported = match &native {
        Ok(replay) => import(source, defaults, &replay.record.syntax, &replay.report),
        Err(_) => {
            let mut buffers = CheckBuffers::default();
            buffers.check_in_full(source, defaults, &mut ());
            import(source, defaults, &buffers.syntax, &buffers.report)
        }
    };
    let Some(imported) = imported else { return native };
    let transcript = imported.map_err(|refusal| refusal.report(source))?;
    let mut played = CheckBuffers::default().replay(&Source::new(&transcript.notation), defaults);
    match &mut played {
        Ok(replay) => transcript.relocate_replay(replay, source),
        Err(report) => transcript.relocate(report, source),
    }
    played
}
