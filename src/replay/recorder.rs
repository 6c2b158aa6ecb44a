//! Makes frames of what the walk passes.

use super::frames::{Frame, PlayedLine, PlayedTurn};
use super::referee::Referee;
use super::walk::Visitor;
use crate::notation::{Body, CommentNode, Numbered, TurnNode};
use crate::resolve::Setup;
use crate::rules::Outcome;

/// Few turns have a longer text.
const TURN_BYTES: usize = 40;

pub(super) struct FrameRecorder<'a, R> {
    referee: &'a R,
    setup: Setup,
    text: &'a str,
    body: &'a Body,
    line: PlayedLine,
}

impl<'a, R: Referee> FrameRecorder<'a, R> {
    /// For a line that starts from `state`, after `played` turns.
    pub(super) fn new(
        referee: &'a R,
        setup: Setup,
        (text, body): (&'a str, &'a Body),
        state: &R::State,
        played: usize,
    ) -> Self {
        let mut recorder = Self { referee, setup, text, body, line: PlayedLine::default() };
        recorder.add_frame(played, None, state);
        recorder
    }

    /// The line, ending in `outcome` if there is one.
    pub(super) fn finish(mut self, outcome: Option<Outcome>) -> PlayedLine {
        if let Some((last, outcome)) = self.line.frames.last_mut().zip(outcome) {
            last.outcome = outcome;
        }
        self.line.frames.shrink_to_fit();
        self.line
    }

    fn pass(&mut self, node: &TurnNode) {
        self.line.end = self.body.sic(node).unwrap_or(node.play).range().end;
    }

    fn add_frame(&mut self, number: usize, played: Option<Box<PlayedTurn>>, state: &R::State) {
        self.line.frames.push(Frame {
            setup: self.setup,
            number,
            played,
            position: R::position(state),
            outcome: self.referee.outcome(state),
            next_side: R::to_play(state),
            sketch: None,
            comments: Vec::new(),
            variations: Vec::new(),
        });
    }
}

impl<R: Referee> Visitor<R> for FrameRecorder<'_, R> {
    fn played(&mut self, number: usize, node: &TurnNode, before: &R::State, after: &R::State) {
        self.pass(node);
        let mut written = self.body.written(node).into();
        self.setup.normalize(&mut written, R::to_play(before));
        let mut text = String::with_capacity(TURN_BYTES);
        Numbered { game: R::GAME, number, turn: written.written() }.write(&mut text);
        let action = self.referee.action(before, written.written());
        let turn =
            action.map(|(action, _)| PlayedTurn { written, text, action, span: node.span() });
        self.add_frame(number, turn.map(Box::new), after);
    }

    fn unplayed(&mut self, node: &TurnNode, index: usize) {
        self.pass(node);
        if self.line.unplayed.is_none() {
            (self.line.unplayed, self.line.unplayed_node) = (Some(node.span()), index);
        }
    }

    fn comment(&mut self, comment: &CommentNode) {
        self.line.end = comment.text.range().end;
        if self.line.unplayed.is_none()
            && let Some(frame) = self.line.frames.last_mut()
        {
            let mut comment = comment.read(self.text);
            self.setup.promote(&mut comment);
            frame.comments.push(comment);
        }
    }

    fn variation(&mut self, state: &R::State, played: usize, walk: impl FnOnce(&mut Self)) {
        let mut recorder =
            Self::new(self.referee, self.setup, (self.text, self.body), state, played);
        recorder.line.end = self.line.end;
        walk(&mut recorder);
        let rest = self.text.get(recorder.line.end..).unwrap_or_default();
        recorder.line.end += rest.find(')').unwrap_or(rest.len());
        self.line.end = recorder.line.end + 1;
        if let Some(fork) = self.line.frames.iter_mut().rfind(|frame| frame.number == played) {
            fork.variations.push(recorder.finish(None));
        }
    }
}
