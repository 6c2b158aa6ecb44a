//! Replays a record's nodes, variations and all. Words are made only when there is a fault.

use std::slice;

use super::guess::Guesser;
use super::numbering::Numbering;
use super::report::Report;
use crate::diagnostic::Branch;
use crate::notation::{Body, Node, Span, TurnNode};
use crate::resolve::StatedResult;

pub(super) struct Walk<'a, R> {
    pub(super) referee: &'a R,
    pub(super) text: &'a str,
    pub(super) body: &'a Body,
    pub(super) report: &'a mut Report,
    /// The way to the variation in hand.
    pub(super) path: Vec<Branch>,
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
    pub(super) fn record(&mut self, result: Option<(StatedResult, Span)>) {
        let Some(state) = self.referee.start() else { return };
        let start = Cursor { state, written: 0, is_sound: true, numbering: Numbering::default() };
        let end = self.line(&mut self.body.nodes.iter(), start);
        let (position, mut outcome) = (R::position(&end.state), self.referee.outcome(&end.state));
        if let Some((stated, span)) = result.filter(|_| end.is_sound) {
            match stated.settle(outcome) {
                Some(settled) => outcome = settled,
                None => self.wrong_result(stated, span, position, outcome),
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
        while let Some(node) = nodes.next() {
            match node {
                Node::Turn(turn) => {
                    (before, was_sound, variations) = (at.state, at.is_sound, 0);
                    self.turn(turn, &before, &mut at, nodes.as_slice());
                }
                Node::Comment(comment) => {
                    at.is_sound = at.is_sound && self.checkpoint(comment, &at.state, at.written);
                }
                Node::Variation => {
                    variations += 1;
                    self.path.push(Branch { turn: at.written, index: variations });
                    let (state, written, is_sound) = (before, at.written - 1, was_sound);
                    self.line(nodes, Cursor { state, written, is_sound, ..at });
                    self.path.pop();
                }
                Node::End => break,
            }
        }
        at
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
        let judged = match self.referee.play_plainly(&mut at.state, turn) {
            Some(()) => Ok(false),
            None => self.referee.judge(before, turn).map(|(after, has_warnings)| {
                at.state = after;
                has_warnings
            }),
        };
        match judged {
            Ok(has_warnings) => {
                if self.path.is_empty() {
                    self.report.turns += 1;
                    R::tally(&mut self.report.tally, turn);
                }
                if has_warnings {
                    self.warn(node, before, at.written);
                }
            }
            Err(breach) => {
                (at.state, at.is_sound) = (*before, false);
                self.refuse(node, before, breach, at.written, rest);
            }
        }
    }
}
