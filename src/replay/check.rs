//! From a record's text to its report, and to its frames if they are wanted.

use super::accelerator::Accelerator;
use super::frames::{Frame, PlayedLine};
use super::recorder::FrameRecorder;
use super::referee::{Referee, with_referee};
use super::report::Report;
use super::walk::{Visitor, walk};
use crate::diagnostic::Verdict;
use crate::notation::{Body, Source, Syntax, TurnNode, WrittenTurn};
use crate::resolve::{DefaultTags, Draft, InferenceMessages, ParsedRecord, Resolved, Setup, read};
use crate::rules::Position;

/// Checks record after record with one set of buffers.
#[derive(Debug)]
pub(crate) struct CheckBuffers {
    /// It is stale after a record that the accelerator has accepted.
    pub(crate) syntax: Syntax,
    accelerator: Accelerator,
    messages: InferenceMessages,
    pub(crate) report: Report,
}

impl Default for CheckBuffers {
    fn default() -> Self {
        Self {
            syntax: Syntax::default(),
            accelerator: Accelerator::default(),
            messages: InferenceMessages::default(),
            report: Report::blank(),
        }
    }
}

impl CheckBuffers {
    pub(crate) fn check(&mut self, source: &Source<'_>, defaults: &DefaultTags) -> &Report {
        self.follow(source, defaults, &mut ())
    }

    /// Checks a record, and shows its main line to `follower` on the way.
    pub(crate) fn follow(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
        follower: &mut impl Follower,
    ) -> &Report {
        let Self { accelerator, syntax, report, .. } = self;
        if !accelerator.accepts(source, defaults, syntax, report, follower) {
            self.check_in_full(source, defaults, follower);
        }
        &self.report
    }

    /// Fills in the report, and gives the record itself unless it is unreadable.
    pub(crate) fn draft(&mut self, source: &Source<'_>, defaults: &DefaultTags) -> Option<Draft> {
        if let Some(draft) = self.accelerated_draft(source, defaults) {
            return Some(draft);
        }
        let resolved = self
            .check_in_full(source, defaults, &mut ())
            .filter(|_| self.report.verdict() != Verdict::Unreadable)?;
        Some(Draft::new(source.text, &self.syntax, defaults, &resolved))
    }

    /// The same, if the accelerator takes the record.
    pub(crate) fn accelerated_draft(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> Option<Draft> {
        self.accelerator.draft(source, defaults, &mut self.syntax, &mut self.report)
    }

    /// The draft of canonical `tags` with no turns, if the accelerator can make it from one that it keeps.
    pub(crate) fn known_draft(&mut self, tags: &str) -> Option<Draft> {
        self.accelerator.known_draft(tags)
    }

    /// Fills in the report, and plays the record up to any fault or syntax error unless it has no start.
    pub(crate) fn play(
        &mut self,
        source: &Source<'_>,
        defaults: &DefaultTags,
    ) -> Option<(ParsedRecord, PlayedLine)> {
        let played = self.read(source, defaults).and_then(|resolved| {
            let (text, form) = (source.text.to_owned(), source.form.clone());
            let (syntax, defaults) = (self.syntax.clone(), defaults.clone());
            let record = ParsedRecord { text, form, syntax, defaults, resolved };
            let line = main_line(&record, &mut self.report)?;
            Some((record, PlayedLine { end: source.text.trim_end().len(), ..line }))
        });
        self.report.findings.locate(source);
        played
    }

    /// Fills in the report, by the general way.
    pub(crate) fn check_in_full(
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

/// Plays `record` and fills in `report`, unless its start is impossible.
fn main_line(record: &ParsedRecord, report: &mut Report) -> Option<PlayedLine> {
    let ParsedRecord { text, syntax, resolved, .. } = record;
    if resolved.sketch.is_some() {
        return Some(PlayedLine { frames: vec![Frame::of_sketch(record)?], ..Default::default() });
    }
    let written = (text.as_str(), &syntax.body);
    with_referee!(&resolved.setup, referee => {
        let start = referee.start()?;
        let mut recorder = FrameRecorder::new(referee, resolved.setup, written, &start, 0);
        walk(referee, start, written, resolved.result, report, &mut recorder);
        // Only the report knows of a resignation.
        Some(recorder.finish(report.outcome()))
    })
}

/// Is shown the main line of a record while that is checked, as a search of an archive must be.
/// Checking alone needs none, and passes `()`.
pub(crate) trait Follower {
    /// If not, the walk need not find the stops of each turn for it.
    const LOOKS_AT_TURNS: bool = true;

    /// The line begins. It begins again if the accelerator has given up.
    fn start(&mut self, _setup: &Setup) {}

    fn played(&mut self, _turn: WrittenTurn<'_>, _after: &Position) {}

    /// The accelerator has passed so many comments, and now comes to a turn.
    fn passed_comments(&mut self, _count: usize) {}

    /// The line's first faulty turn, or one after it.
    fn unplayed(&mut self, _turn: WrittenTurn<'_>) {}
}

impl Follower for () {
    const LOOKS_AT_TURNS: bool = false;
}

/// Keeps the variations of a walk from a follower.
struct MainLine<'a, F> {
    /// `None` within a variation.
    follower: Option<&'a mut F>,
    body: &'a Body,
}

impl<R: Referee, F: Follower> Visitor<R> for MainLine<'_, F> {
    #[inline(always)]
    fn played(&mut self, _: usize, turn: &TurnNode, _: &R::State, after: &R::State) {
        if F::LOOKS_AT_TURNS
            && let Some(follower) = &mut self.follower
        {
            follower.played(self.body.written(turn), &R::position(after));
        }
    }

    fn unplayed(&mut self, turn: &TurnNode, _: usize) {
        if let Some(follower) = &mut self.follower {
            follower.unplayed(self.body.written(turn));
        }
    }

    fn variation(&mut self, _: &R::State, _: usize, walk: impl FnOnce(&mut Self)) {
        walk(&mut Self { follower: None, body: self.body });
    }
}
