//! Turns what the walk runs into to diagnostics, each with its place, its turn and its board.

use super::fix::fix;
use super::guess::Guesser;
use super::referee::{Complaint, Part};
use super::walk::Walk;
use crate::diagnostic::{Branch, Code, Diagnostic};
use crate::notation::{CommentNode, Node, Span, TurnNode, parse};
use crate::resolve::StatedResult;
use crate::rules::{Game, Outcome, Position};

impl<R: Guesser> Walk<'_, R> {
    #[cold]
    pub(super) fn refuse(
        &mut self,
        node: &TurnNode,
        before: &R::State,
        breach: R::Breach,
        number: usize,
        rest: &[Node],
    ) {
        let (referee, body, path) = (self.referee, self.body, &self.path);
        let turn = body.written(node);
        let complaint = referee.complain(before, turn, breach);
        self.report.findings.add_with(complaint.code, || {
            let mut diagnostic =
                placed(diagnose(complaint, node, self.text, R::GAME), number, path);
            diagnostic.0.board = Some(R::position(before));
            diagnostic.0.fix = fix(referee, before, turn, body, self.text, rest);
            diagnostic
        });
    }

    #[cold]
    pub(super) fn warn(&mut self, node: &TurnNode, before: &R::State, number: usize) {
        for complaint in self.referee.warnings(before, self.body.written(node)) {
            self.report.findings.add_with(complaint.code, || {
                placed(diagnose(complaint, node, self.text, R::GAME), number, &self.path)
            });
        }
    }

    #[cold]
    pub(super) fn wrong_number(&mut self, node: &TurnNode, due: i64, number: usize) {
        self.report.findings.add_with(Code::TurnNumber, || {
            let text = node.span().text(self.text);
            let digits = &text[..text.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(0)];
            let message =
                format!("this turn should be number {due}, not {}", node.number.unwrap_or(0));
            let warning = Diagnostic::new(Code::TurnNumber, Span::of(digits, self.text), message);
            placed(warning.with_help("is a turn missing, or written twice?"), number, &self.path)
        });
    }

    /// Whether the comment is no checkpoint, or a true one.
    pub(super) fn checkpoint(
        &mut self,
        comment: &CommentNode,
        state: &R::State,
        number: usize,
    ) -> bool {
        let Some(stated) = comment.checkpoint(self.text) else { return true };
        let position = R::position(state);
        if self.referee.stated_position(stated) == Some(position) {
            return true;
        }
        self.report.findings.add_with(Code::WrongPosition, || {
            let message = "this checkpoint is not the position that play has reached";
            let error = Diagnostic::new(Code::WrongPosition, Span::of(stated, self.text), message)
                .with_help(format!("the position is `{}`", self.referee.position_text(state)));
            let mut error = placed(error, number, &self.path);
            error.0.board = Some(position);
            error
        });
        false
    }

    #[cold]
    pub(super) fn wrong_result(
        &mut self,
        stated: StatedResult,
        span: Span,
        position: Position,
        outcome: Outcome,
    ) {
        let message = format!("the Result is `{stated}`, but on the board it is `{outcome}`");
        let help = match (stated, outcome) {
            (StatedResult::Winner(_), Outcome::Unfinished) => {
                format!("if the loser gave up, write `{stated} by resignation`")
            }
            (_, Outcome::Unfinished) => {
                "the game is not over: are its last turns missing?".to_owned()
            }
            _ => format!("the last position gives `{outcome}`"),
        };
        let mut error = Diagnostic::new(Code::WrongResult, span, message).with_help(help);
        error.0.board = Some(position);
        self.report.findings.add(error);
    }
}

fn diagnose(complaint: Complaint, node: &TurnNode, text: &str, game: Game) -> Diagnostic {
    let span = match complaint.part {
        Part::Head => {
            Span::of(Span { start: node.start, end: node.play.start }.text(text).trim_end(), text)
        }
        Part::Play => node.play,
        Part::Stops(first, last) => {
            let stops = parse::stop_spans(text, node, game);
            stops.get(first).zip(stops.get(last)).map_or(node.play, |(first, last)| first.to(*last))
        }
    };
    Diagnostic::new(complaint.code, span, complaint.message).with_help(complaint.help)
}

fn placed(mut diagnostic: Diagnostic, turn: usize, path: &[Branch]) -> Diagnostic {
    diagnostic.0.turn = (turn > 0).then_some(turn);
    diagnostic.0.variation = path.to_vec();
    diagnostic
}
