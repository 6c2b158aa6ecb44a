//! Turns what the walk runs into to diagnostics, each with its place, its turn and its board.

use super::guess::{Guesser, fix};
use super::messages::{FaultHelp, FaultMessage};
use super::referee::{Part, Remark};
use crate::diagnostic::{Branch, Code, Diagnostic, Findings, Severity, Sic, TextEdit};
use crate::notation::messages::{SyntaxHelp, SyntaxMessage};
use crate::notation::{
    Body, CommentNode, Node, Span, Steps, Stops, TurnNode, Waypoint, WrittenTurn, parse,
};
use crate::resolve::StatedResult;
use crate::rules::Outcome;

/// A record, and where the findings about it go.
pub(super) struct Remarks<'a, R> {
    pub(super) referee: &'a R,
    pub(super) text: &'a str,
    pub(super) body: &'a Body,
    pub(super) findings: &'a mut Findings,
    /// The way to the variation in hand.
    pub(super) path: Vec<Branch>,
}

/// What is known of the turn that is due next.
pub(super) struct Due<'a, State> {
    pub(super) number: i64,
    /// Where it starts from, and where the last turn started from.
    pub(super) state: &'a State,
    pub(super) before: &'a State,
}

impl<R: Guesser> Remarks<'_, R> {
    #[cold]
    pub(super) fn refuse(
        &mut self,
        node: &TurnNode,
        before: &R::State,
        breach: R::Breach,
        number: usize,
        rest: &[Node],
    ) {
        let (referee, body, text) = (self.referee, self.body, self.text);
        let turn = body.written(node);
        let remark = referee.describe_breach(before, turn, breach);
        self.add(remark.code, number, Some(before), || {
            let mut error = Self::diagnose(remark, node, body, text);
            error.0.sic = match (turn.is_sic, error.code()) {
                (_, Code::Illegible | Code::AmbiguousRoute) => None,
                (true, _) => Some(Sic::CannotStand),
                _ if referee.judge(before, WrittenTurn { is_sic: true, ..turn }).is_ok() => {
                    Some(Sic::MayStand)
                }
                _ => None,
            };
            error.0.fix = fix(referee, before, turn, body, text, rest).map(|steps| {
                let replacement = steps.clone() + &Self::text_between_steps(node, body, text);
                let edit = TextEdit::new(node.play.range(), replacement);
                (steps, Some(edit))
            });
            error
        });
    }

    #[cold]
    pub(super) fn warn(&mut self, node: &TurnNode, before: &R::State, number: usize) {
        let (referee, body, text) = (self.referee, self.body, self.text);
        for remark in self.referee.warnings(before, self.body.written(node)) {
            let (code, path) = (remark.code, &self.path);
            let make = || {
                let mut warning = Self::diagnose(remark, node, body, text);
                if code == Code::UnmarkedHit {
                    warning.0.fix = Self::with_hits_marked(referee, before, node, body, text);
                }
                at_turn(warning, number, path)
            };
            match code.severity() {
                Severity::Error => self.findings.add_waived(code, make),
                _ => self.findings.add_with(code, make),
            }
        }
    }

    #[cold]
    pub(super) fn wrong_number(&mut self, node: &TurnNode, due: i64, number: usize) {
        let text = self.text;
        self.add(Code::TurnNumber, number, None, || {
            let digits = parse::head_spans(text, node).number.unwrap_or(node.span());
            let message = FaultMessage::WrongNumber { due, written: node.number.unwrap_or(0) };
            Diagnostic::new(Code::TurnNumber, digits, message)
                .with_help(FaultHelp::TurnMissingOrRepeated)
        });
    }

    /// Whether the comment is no checkpoint, or a true one.
    #[inline]
    pub(super) fn checkpoint(
        &mut self,
        comment: &CommentNode,
        state: &R::State,
        number: usize,
    ) -> bool {
        let (referee, text) = (self.referee, self.text);
        let Some(stated) = comment.checkpoint(text) else { return true };
        if referee.stated_position(stated) == Some(R::position(state)) {
            return true;
        }
        self.add(Code::WrongPosition, number, Some(state), || {
            Diagnostic::new(
                Code::WrongPosition,
                Span::of(stated, text),
                FaultMessage::WrongCheckpoint,
            )
            .with_help(FaultHelp::PositionIs(referee.position_text(state)))
        });
        false
    }

    /// Warns of a comment that holds the turn that is `due`, unless the `rest` of the line has it.
    pub(super) fn hidden_turn(
        &mut self,
        comment: &CommentNode,
        due: &Due<'_, R::State>,
        rest: &[Node],
    ) {
        // This bounds the time that a long run of such comments takes.
        const LOOK_AHEAD: usize = 400;
        let (referee, body, text) = (self.referee, self.body, self.text);
        // A remark that holds a turn is an error already.
        if comment.is_mere_prose || comment.is_remark(text) {
            return;
        }
        let is_due_number = |number: Option<u32>| number.map(i64::from) == Some(due.number);
        let is_due = |(lead, turn): &(&str, parse::QuotedTurn)| {
            let is_playable = |state| referee.play(state, turn.written()).is_some();
            let is_introduced = turn.number.is_some() || lead.contains(char::is_alphabetic);
            let is_commentary = || {
                lead.contains(':')
                    || lead.ends_with('(')
                    || is_introduced && is_playable(due.before)
            };
            is_due_number(turn.number) || is_playable(due.state) && !is_commentary()
        };
        let turns = parse::leading_turns(comment.text.text(text), text, R::GAME);
        let Some((_, hidden)) = turns.into_iter().find(is_due) else { return };
        let mut nodes = Node::along_line(&rest[..rest.len().min(LOOK_AHEAD)]);
        let is_played_next = nodes.find_map(|(_, node)| node.turn()).is_some_and(|next| {
            let after = |turn| referee.play(due.state, turn);
            is_due_number(next.number)
                || after(body.written(next))
                    .is_some_and(|state| after(hidden.written()) == Some(state))
        });
        if !is_played_next {
            self.add(Code::TurnInComment, 0, None, || {
                let message = SyntaxMessage::TurnInComment(hidden.span.text(text).to_owned());
                Diagnostic::new(Code::TurnInComment, hidden.span, message)
                    .with_help(SyntaxHelp::PlayOrLabel)
            });
        }
    }

    #[cold]
    pub(super) fn wrong_result(&mut self, stated: StatedResult, span: Span, end: &R::State) {
        let outcome = self.referee.outcome(end);
        let help = match (stated, outcome) {
            (StatedResult::Winner(side), Outcome::Unfinished) => FaultHelp::WriteResignation(side),
            (StatedResult::Outcome(Outcome::Draw), Outcome::Unfinished) => {
                FaultHelp::WriteAgreement
            }
            (_, Outcome::Unfinished) => FaultHelp::LastTurnsMissing,
            _ => FaultHelp::LastPositionGives(outcome),
        };
        let message = FaultMessage::WrongResult { stated, outcome };
        self.add(Code::WrongResult, 0, Some(end), || {
            Diagnostic::new(Code::WrongResult, span, message).with_help(help)
        });
    }

    fn add(
        &mut self,
        code: Code,
        turn: usize,
        board: Option<&R::State>,
        make: impl FnOnce() -> Diagnostic,
    ) {
        self.findings.add_with(code, || {
            let mut diagnostic = at_turn(make(), turn, &self.path);
            diagnostic.0.board = board.map(|state| (R::position(state), R::to_play(state)));
            diagnostic
        });
    }

    fn diagnose(remark: Remark, node: &TurnNode, body: &Body, text: &str) -> Diagnostic {
        let span = match remark.part {
            Part::Head => Span::of(
                Span { start: node.start, end: node.play.start }.text(text).trim_end(),
                text,
            ),
            Part::Play => node.play,
            Part::Sic => body.sic(node).unwrap_or(node.play),
            Part::Stops(first, last) => {
                let stops = parse::stop_spans(text, node, R::GAME);
                stops
                    .get(first)
                    .zip(stops.get(last))
                    .map_or(node.play, |(first, last)| first.to(*last))
            }
        };
        Diagnostic::new(remark.code, span, remark.message).with_help(remark.help)
    }

    /// The turn's own steps with a `*` at each hit. If one of those is on a point that they pass
    /// over, the steps are written anew with every landing.
    fn with_hits_marked(
        referee: &R,
        before: &R::State,
        node: &TurnNode,
        body: &Body,
        text: &str,
    ) -> Option<(String, Option<TextEdit>)> {
        let turn = body.written(node);
        let (whole, spans) =
            (referee.action(before, turn)?.1, parse::stop_spans(text, node, R::GAME));
        let (mut stops, mut ends) = (Stops::from(turn.stops), Vec::new());
        for hit in whole.iter().filter(|stop| stop.hit) {
            let is_landing = |leg: &[Waypoint]| !leg[0].ends_step() && leg[1].name == hit.name;
            if stops.windows(2).any(|leg| is_landing(leg) && leg[1].hit) {
                continue;
            }
            let Some(leg) = stops.windows(2).position(is_landing) else {
                let steps = Steps { game: R::GAME, stops: &whole }.to_string();
                let replacement = steps.clone() + &Self::text_between_steps(node, body, text);
                let edit = TextEdit::new(node.play.range(), replacement);
                // A misplay has no landings but those that are written.
                return (!turn.is_sic).then_some((steps, Some(edit)));
            };
            stops[leg + 1].hit = true;
            ends.push((spans.get(leg + 1)?.end - node.play.start) as usize);
        }
        let mut marked = node.play.text(text).to_owned();
        ends.sort_unstable();
        ends.iter().rev().for_each(|&end| marked.insert(end, '*'));
        let steps = Steps { game: R::GAME, stops: &stops }.to_string();
        (!ends.is_empty()).then(|| (steps, Some(TextEdit::new(node.play.range(), marked))))
    }

    /// The comments and parentheses among a turn's steps, which new steps must not wipe out.
    fn text_between_steps(node: &TurnNode, body: &Body, text: &str) -> String {
        let spans = parse::stop_spans(text, node, R::GAME);
        let gaps =
            spans.windows(2).zip(body.written(node).stops).filter(|(_, stop)| stop.ends_step());
        let gaps = gaps.map(|(pair, _)| Span { start: pair[0].end, end: pair[1].start }.text(text));
        let to_last_sign = |gap: &str| {
            let is_separator = |next| parse::is_blank(next) || ",;.>".contains(next);
            let has_more = gap.contains(|next| next != '\n' && !is_separator(next));
            has_more.then(|| gap.trim_end_matches(is_separator).to_owned())
        };
        gaps.filter_map(to_last_sign).collect()
    }
}

/// A `turn` of 0 is none.
fn at_turn(mut diagnostic: Diagnostic, turn: usize, path: &[Branch]) -> Diagnostic {
    (diagnostic.0.turn, diagnostic.0.variation) = ((turn > 0).then_some(turn), path.to_vec());
    diagnostic
}
