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
}
