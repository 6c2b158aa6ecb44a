//! From a record's text to its report.

use super::referee::with_referee;
use super::report::{Report, Tally};
use super::walk::Walk;
use crate::diagnostic::Findings;
use crate::notation::{Source, Syntax};
use crate::resolve::{Defaults, Draft, Resolved, Unreadable, read};

/// Checks record after record with one set of buffers.
#[derive(Debug, Default)]
pub(crate) struct Checker {
    syntax: Syntax,
}

impl Checker {
    pub(crate) fn check(&mut self, source: &Source<'_>, defaults: &Defaults) -> Report {
        self.judge(source, defaults).0
    }

    /// The report, and the record itself unless it is unreadable.
    pub(crate) fn open(
        &mut self,
        source: &Source<'_>,
        defaults: &Defaults,
    ) -> (Report, Option<Draft>) {
        let (report, resolved) = self.judge(source, defaults);
        let draft = |resolved| Draft::new(source.text, &self.syntax, defaults, &resolved);
        (report, resolved.map(draft))
    }

    #[inline]
    fn judge(&mut self, source: &Source<'_>, defaults: &Defaults) -> (Report, Option<Resolved>) {
        let mut report = Report {
            game: None,
            setup: None,
            findings: Findings::default(),
            turns: 0,
            end: None,
            tally: Tally::NONE,
        };
        let resolved = read(source, defaults, &mut self.syntax, &mut report.findings);
        match &resolved {
            Ok(Resolved { setup, result, .. }) => {
                (report.game, report.setup) = (Some(setup.game()), Some(*setup));
                let (text, body) = (source.text, &self.syntax.body);
                with_referee!(setup, referee => {
                    Walk { referee, text, body, report: &mut report, path: Vec::new() }.record(*result);
                });
            }
            Err(Unreadable { game }) => report.game = *game,
        }
        report.findings.locate(source);
        (report, resolved.ok())
    }
}
