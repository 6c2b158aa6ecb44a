//! From a record's text to its report.

use super::plain::PlainChecker;
use super::referee::with_referee;
use super::report::{Report, Tally};
use super::walk::Walk;
use crate::diagnostic::Findings;
use crate::notation::{Source, Syntax};
use crate::resolve::{Defaults, Draft, Resolved, Unreadable, read};

/// Checks record after record with one set of buffers.
#[derive(Debug)]
pub(crate) struct Checker {
    syntax: Syntax,
    plain: PlainChecker,
    report: Report,
}

impl Default for Checker {
    fn default() -> Self {
        let (findings, tally) = (Findings::default(), Tally::NONE);
        let report = Report { game: None, setup: None, findings, turns: 0, end: None, tally };
        Self { syntax: Syntax::default(), plain: PlainChecker::default(), report }
    }
}

impl Checker {
    pub(crate) fn check(&mut self, source: &Source<'_>, defaults: &Defaults) -> &Report {
        self.report.findings.clear();
        if self.plain.check(source, defaults, &mut self.syntax, &mut self.report).is_none() {
            self.judge(source, defaults, |_, _| {});
        }
        &self.report
    }

    /// The report, and the record itself unless it is unreadable.
    pub(crate) fn open(
        &mut self,
        source: &Source<'_>,
        defaults: &Defaults,
    ) -> (Report, Option<Draft>) {
        let mut draft = None;
        self.judge(source, defaults, |syntax, resolved| {
            draft = Some(Draft::new(source.text, syntax, defaults, resolved))
        });
        (self.report.clone(), draft)
    }

    /// Fills in the report, and shows a readable record to `then`.
    fn judge(
        &mut self,
        source: &Source<'_>,
        defaults: &Defaults,
        then: impl FnOnce(&Syntax, &Resolved),
    ) {
        let Self { syntax, report, .. } = self;
        report.findings.clear();
        (report.turns, report.end, report.tally) = (0, None, Tally::NONE);
        match &read(source, defaults, syntax, &mut report.findings) {
            Ok(resolved) => {
                (report.game, report.setup) = (Some(resolved.setup.game()), Some(resolved.setup));
                let (text, body, path) = (source.text, &syntax.body, Vec::new());
                with_referee!(&resolved.setup, referee => Walk { referee, text, body, report, path }.record(resolved.result));
                then(syntax, resolved);
            }
            Err(Unreadable { game }) => (report.game, report.setup) = (*game, None),
        }
        report.findings.locate(source);
    }
}
