//! From a record's text to its report, and to its frames if they are wanted.

use super::fast::FastChecker;
use super::follow::{Follower, MainLine};
use super::frames::{Frame, PlayedLine, Replay};
use super::recorder::FrameRecorder;
use super::referee::{Referee, with_referee};
use super::report::Report;
use super::walk::walk;
use crate::diagnostic::Verdict;
use crate::notation::{Source, Syntax};
use crate::resolve::{DefaultTags, Draft, InferenceMessages, Resolved, read};

/// Checks record after record with one set of buffers.
#[derive(Debug)]
#[doc(hidden)]
pub struct CheckBuffers {
    syntax: Syntax,
    fast: FastChecker,
    messages: InferenceMessages,
    report: Report,
}

impl Default for CheckBuffers {
    fn default() -> Self {
        Self {
            syntax: Syntax::default(),
            fast: FastChecker::default(),
            messages: InferenceMessages::default(),
            report: Report::blank(),
        }
    }
}

impl CheckBuffers {
    #[doc(hidden)]
    pub fn check(&mut self, source: &Source<'_>, defaults: &DefaultTags) -> &Report {
        self.follow(source, defaults, &mut ())
    }

    /// Checks a record, and shows its main line to `follower` on the way.
    pub(crate) fn follow(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        follower: &mut impl Follower,
    ) -> &Report {
        self.report.findings.clear();
        self.report.sketch = None;
        if self.fast.check(source, defaults, &mut self.syntax, &mut self.report, follower).is_none()
        {
            self.judge(source, defaults, follower);
        }
        &self.report
    }

    /// The report, and the record itself unless it is unreadable.
    pub(crate) fn open(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> (Report, Option<Draft>) {
        let resolved = self
            .judge(source, defaults, &mut ())
            .filter(|_| self.report.verdict() != Verdict::Unreadable);
        let draft =
            resolved.map(|resolved| Draft::new(source.text, &self.syntax, defaults, &resolved));
        (self.report.clone(), draft)
    }

    /// The record played up to any fault or syntax error, or just its report if it has no start.
    pub(crate) fn replay(
        mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> Result<Replay, Box<Report>> {
        let played = self.read(source, defaults).and_then(|resolved| {
            let draft = Draft::new(source.text, &self.syntax, defaults, &resolved);
            if resolved.sketch.is_some() {
                let line =
                    PlayedLine { frames: vec![Frame::of_sketch(&draft)?], ..PlayedLine::default() };
                return Some((draft, line));
            }
            let written = (source.text, &self.syntax.body);
            let line = with_referee!(&resolved.setup, referee => {
                let start = referee.start()?;
                let mut recorder = FrameRecorder::new(referee, resolved.setup, written, &start, 0);
                walk(referee, start, written, resolved.result, &mut self.report, &mut recorder);
                // Only the report knows of a resignation.
                recorder.finish(self.report.outcome())
            });
            Some((draft, line))
        });
        self.report.findings.locate(source);
        match played {
            Some((draft, line)) => {
                let line = PlayedLine { end: source.text.trim_end().len(), ..line };
                Ok(Replay { draft, report: self.report, line })
            }
            None => Err(Box::new(self.report)),
        }
    }

    /// Fills in the report, by the general way.
    fn judge(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        follower: &mut impl Follower,
    ) -> Option<Resolved> {
        let resolved = self.read(source, defaults);
        if let Some(Resolved { setup, result, sketch: None, .. }) = &resolved {
            with_referee!(setup, referee => if let Some(start) = referee.start() {
                let body = &self.syntax.body;
                follower.start(setup);
                let mut main_line = MainLine { follower: Some(follower), body };
                walk(referee, start, (source.text, body), *result, &mut self.report, &mut main_line);
            });
        }
        self.report.findings.locate(source);
        resolved
    }

    /// Starts the report afresh, with what the text and the tags alone show.
    fn read(&mut self, source: &Source<'_>, defaults: &DefaultTags) -> Option<Resolved> {
        let Self { syntax, messages, report, .. } = self;
        report.clear();
        let resolved = read(source, defaults, syntax, &mut report.findings);
        let resolved = resolved.inspect_err(|unreadable| report.game = unreadable.game).ok()?;
        resolved.note_inferences(&syntax.body, source.text, messages, &mut report.findings);
        (report.game, report.setup) = (Some(resolved.setup.game()), Some(resolved.setup));
        report.sketch.clone_from(&resolved.sketch);
        Some(resolved)
    }
}
