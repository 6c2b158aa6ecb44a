//! Replays a record's nodes and judges them. Words are made only when there is a fault.

use std::slice;

use super::fix::fix;
use super::guess::Guesser;
use super::numbering::Numbering;
use super::referee::{Complaint, Part, with_referee};
use super::report::{Report, Tally};
use crate::diagnostic::{Branch, Code, Diagnostic, Findings};
use crate::notation::{Body, CommentNode, Node, Source, Span, Syntax, TurnNode, parse};
use crate::resolve::{Defaults, Draft, Resolved, StatedResult, Unreadable, read};
use crate::rules::{Game, Outcome, Position};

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
        (
            report,
            resolved.map(|resolved| Draft::new(source.text, &self.syntax, defaults, &resolved)),
        )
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

struct Walk<'a, R> {
    referee: &'a R,
    text: &'a str,
    body: &'a Body,
    report: &'a mut Report,
    /// The way to the variation in hand.
    path: Vec<Branch>,
}

/// Where a line of play has got to.
#[derive(Clone, Copy)]
struct Cursor<State> {
    state: State,
    /// The turns written so far, from the start of the game.
    written: usize,
    /// Whether it has met no error.
    is_sound: bool,
    numbering: Numbering,
}

impl<R: Guesser> Walk<'_, R> {
    fn record(&mut self, result: Option<(StatedResult, Span)>) {
        let Some(state) = self.referee.start() else { return };
        let start = Cursor { state, written: 0, is_sound: true, numbering: Numbering::default() };
        let end = self.line(&mut self.body.nodes.iter(), start);
        let (position, mut outcome) = (R::position(&end.state), self.referee.outcome(&end.state));
        if let Some((stated, span)) = result.filter(|_| end.is_sound) {
            match stated.settle(outcome) {
                Some(settled) => outcome = settled,
                None => self.report.findings.add(wrong_result(stated, span, position, outcome)),
            }
        }
        self.report.end = Some((position, outcome));
    }

    /// Walks to the end of the line that `nodes` is in.
    fn line(
        &mut self,
        nodes: &mut slice::Iter<'_, Node>,
        mut at: Cursor<R::State>,
    ) -> Cursor<R::State> {
        // Where the last turn started from, and how many variations it has had.
        let (mut before, mut was_sound, mut variations) = (at.state, at.is_sound, 0);
        loop {
            if at.is_sound {
                *nodes = nodes.as_slice()[self.plain_run(nodes.as_slice(), &mut at)..].iter();
            }
            let Some(node) = nodes.next() else { break };
            match node {
                Node::Turn(turn) => {
                    (before, was_sound, variations) = (at.state, at.is_sound, 0);
                    self.turn(turn, &before, &mut at, nodes.as_slice());
                }
                Node::Comment(comment) => {
                    at.is_sound = at.is_sound && self.checkpoint(comment, &at)
                }
                Node::Variation => {
                    variations += 1;
                    self.path.push(Branch { turn: at.written, index: variations });
                    self.line(
                        nodes,
                        Cursor {
                            state: before,
                            written: at.written - 1,
                            is_sound: was_sound,
                            ..at
                        },
                    );
                    self.path.pop();
                }
                Node::End => break,
            }
        }
        at
    }

    /// Plays the turns at the head of `nodes` that call for no remark, and returns how many.
    #[inline(never)]
    fn plain_run(&mut self, nodes: &[Node], at: &mut Cursor<R::State>) -> usize {
        let (referee, body) = (*self.referee, self.body);
        let (mut state, mut tally) = (at.state, self.report.tally);
        let first_number = at.numbering.due(at.written + 1);
        let mut played = 0;
        for node in nodes {
            let Node::Turn(node) = node else { break };
            let turn = body.written(node);
            let is_in_step =
                node.number.is_none_or(|number| i64::from(number) == first_number + played as i64);
            if !is_in_step || referee.play_plainly(&mut state, turn).is_none() {
                break;
            }
            R::tally(&mut tally, turn);
            played += 1;
        }
        if played < nodes.len() {
            // A turn that was given up has spoilt the state, and a variation needs the state before
            // the last turn. Playing the run again is cheaper than keeping a copy at every turn.
            played -= usize::from(played > 0 && !matches!(nodes[played], Node::Turn(_)));
            (state, tally) = (at.state, self.report.tally);
            for turn in nodes[..played].iter().filter_map(Node::turn).map(|node| body.written(node))
            {
                referee.play_plainly(&mut state, turn);
                R::tally(&mut tally, turn);
            }
        }
        (at.state, at.written) = (state, at.written + played);
        if self.path.is_empty() {
            (self.report.turns, self.report.tally) = (at.written, tally);
        }
        played
    }

    fn turn(
        &mut self,
        node: &TurnNode,
        before: &R::State,
        at: &mut Cursor<R::State>,
        rest: &[Node],
    ) {
        at.written += 1;
        if let Some(due) = node.number.and_then(|number| at.numbering.mistake(number, at.written)) {
            self.wrong_number(node, due, at.written);
        }
        if !at.is_sound {
            return;
        }
        let turn = self.body.written(node);
        match self.referee.judge(before, turn) {
            Ok((after, has_warnings)) => {
                at.state = after;
                if self.path.is_empty() {
                    self.report.turns += 1;
                    R::tally(&mut self.report.tally, turn);
                }
                if has_warnings {
                    self.warn(node, before, at.written);
                }
            }
            Err(breach) => {
                at.is_sound = false;
                self.refuse(node, before, breach, at.written, rest);
            }
        }
    }

    #[cold]
    fn refuse(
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
    fn warn(&mut self, node: &TurnNode, before: &R::State, number: usize) {
        for complaint in self.referee.warnings(before, self.body.written(node)) {
            self.report.findings.add_with(complaint.code, || {
                placed(diagnose(complaint, node, self.text, R::GAME), number, &self.path)
            });
        }
    }

    #[cold]
    fn wrong_number(&mut self, node: &TurnNode, due: i64, number: usize) {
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
    fn checkpoint(&mut self, comment: &CommentNode, at: &Cursor<R::State>) -> bool {
        let Some(stated) = comment.checkpoint(self.text) else { return true };
        let position = R::position(&at.state);
        if self.referee.stated_position(stated) == Some(position) {
            return true;
        }
        self.report.findings.add_with(Code::WrongPosition, || {
            let message = "this checkpoint is not the position that play has reached";
            let error = Diagnostic::new(Code::WrongPosition, Span::of(stated, self.text), message)
                .with_help(format!("the position is `{}`", self.referee.position_text(&at.state)));
            let mut error = placed(error, at.written, &self.path);
            error.0.board = Some(position);
            error
        });
        false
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

fn wrong_result(
    stated: StatedResult,
    span: Span,
    position: Position,
    outcome: Outcome,
) -> Diagnostic {
    let message = format!("the Result is `{stated}`, but on the board it is `{outcome}`");
    let help = match (stated, outcome) {
        (StatedResult::Winner(_), Outcome::Unfinished) => {
            format!("if the loser gave up, write `{stated} by resignation`")
        }
        (_, Outcome::Unfinished) => "the game is not over: are its last turns missing?".to_owned(),
        _ => format!("the last position gives `{outcome}`"),
    };
    let mut error = Diagnostic::new(Code::WrongResult, span, message).with_help(help);
    error.0.board = Some(position);
    error
}
