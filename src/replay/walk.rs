//! The one walk through a record's nodes, variations and all. It judges them, and shows what it
//! passes to a [`Visitor`].

use std::slice;

use super::guess::Guesser;
use super::numbering::{Counting, Numbering};
use super::referee::Referee;
use super::remarks::{Due, Remarks};
use super::report::{MoveCount, Report};
use crate::diagnostic::Branch;
use crate::notation::{Body, Break, CommentNode, Node, Span, TurnNode};
use crate::resolve::StatedResult;
use crate::rules::anglicorum::Side;

/// Follows one line of play. Checking needs none, and passes `()`.
pub(super) trait Visitor<R: Referee>: Sized {
    /// A legal turn, which is the `number`th of the game.
    fn played(&mut self, _number: usize, _turn: &TurnNode, _before: &R::State, _after: &R::State) {}

    /// The line's first faulty turn, or one after it, and its index among the nodes.
    fn unplayed(&mut self, _turn: &TurnNode, _index: usize) {}

    /// A comment on the last turn, or on the line's start.
    fn comment(&mut self, _comment: &CommentNode) {}

    /// Has `walk` take a new visitor along a variation that parts from `state`, after `played` turns.
    fn variation(&mut self, state: &R::State, played: usize, walk: impl FnOnce(&mut Self));
}

impl<R: Referee> Visitor<R> for () {
    fn variation(&mut self, _: &R::State, _: usize, walk: impl FnOnce(&mut Self)) {
        walk(self);
    }
}

/// Where a line of play has got to.
#[derive(Clone, Copy)]
struct Cursor<State> {
    state: State,
    /// The turns written so far, from the start of the game, and how many of them were played.
    written: usize,
    played: usize,
    /// Whether it has met no error.
    is_sound: bool,
    numbering: Numbering,
    moves: MoveCount,
}

/// Plays `body` from `start`, and fills in `report`.
pub(super) fn walk<R: Guesser>(
    referee: &R,
    start: R::State,
    (text, body): (&str, &Body),
    result: Option<(StatedResult, Span)>,
    report: &mut Report,
    visitor: &mut impl Visitor<R>,
) {
    let findings = &mut report.findings;
    let remarks = Remarks { referee, text, body, findings, path: Vec::new() };
    let mut walk = Walk { remarks, first: R::to_play(&start), counting: None };
    let (numbering, moves) = (Numbering::default(), MoveCount::NONE);
    let start = Cursor { state: start, written: 0, played: 0, is_sound: true, numbering, moves };
    let end = walk.line(&mut body.nodes.iter(), start, visitor);
    let mut outcome = referee.outcome(&end.state);
    if let Some((stated, span)) = result.filter(|_| end.is_sound) {
        match stated.settle(outcome) {
            Some(settled) => outcome = settled,
            None => walk.remarks.wrong_result(stated, span, &end.state),
        }
    }
    (report.turns, report.moves) = (end.played, end.moves);
    report.end = Some((R::position(&end.state), outcome));
}

struct Walk<'a, R> {
    remarks: Remarks<'a, R>,
    first: Option<Side>,
    /// Worked out only once a number is not that of its turn.
    counting: Option<Counting>,
}

impl<R: Guesser> Walk<'_, R> {
    /// Walks to the end of the line that `nodes` is in.
    fn line<V: Visitor<R>>(
        &mut self,
        nodes: &mut slice::Iter<'_, Node>,
        mut at: Cursor<R::State>,
        visitor: &mut V,
    ) -> Cursor<R::State> {
        // Where the last turn started from, and how many variations it has had.
        let (mut before, mut was_sound, mut variations) = (at.state, at.is_sound, 0);
        loop {
            if at.is_sound
                && self.counting.is_none()
                && let Some(last_start) =
                    plain_turns(self.remarks.referee, self.remarks.body, nodes, &mut at, visitor)
            {
                (before, was_sound, variations) = (last_start, true, 0);
            }
            let Some(node) = nodes.next() else { break };
            match node {
                Node::Turn(turn) => {
                    (before, was_sound, variations) = (at.state, at.is_sound, 0);
                    if self.turn(turn, &before, &mut at, nodes.as_slice()) {
                        visitor.played(at.written, turn, &before, &at.state);
                    } else {
                        visitor.unplayed(turn, self.remarks.body.nodes.len() - nodes.len() - 1);
                    }
                }
                Node::Comment(comment) => {
                    visitor.comment(comment);
                    at.is_sound =
                        at.is_sound && self.remarks.checkpoint(comment, &at.state, at.written);
                    if at.is_sound {
                        let next = self.counting.unwrap_or(Counting::Turns).number(at.written + 1);
                        let due = Due {
                            state: &at.state,
                            number: at.numbering.due(next),
                            before: &before,
                        };
                        self.remarks.hidden_turn(comment, &due, nodes.as_slice());
                    }
                }
                Node::Variation(_) => {
                    variations += 1;
                    self.remarks.path.push(Branch { turn: at.written, index: variations });
                    let written = at.written - 1;
                    let fork = Cursor {
                        state: before,
                        written,
                        played: written,
                        is_sound: was_sound,
                        ..at
                    };
                    if was_sound {
                        visitor.variation(&before, written, |visitor| {
                            _ = self.line(nodes, fork, visitor)
                        });
                    } else {
                        self.line(nodes, fork, &mut ());
                    }
                    self.remarks.path.pop();
                }
                Node::End(_) => break,
                Node::Break(_) => {
                    Node::skip_line(nodes);
                    return Cursor { is_sound: false, ..at };
                }
            }
        }
        at
    }

    /// Returns whether the turn was played.
    #[inline(always)]
    fn turn(
        &mut self,
        node: &TurnNode,
        before: &R::State,
        at: &mut Cursor<R::State>,
        rest: &[Node],
    ) -> bool {
        let Self { remarks, first, counting } = self;
        at.written += 1;
        if let Some(number) = node.number
            && (counting.is_some() || number as usize != at.written)
        {
            let counting =
                counting.get_or_insert_with(|| Counting::of(remarks.body, R::GAME, *first));
            if let Some(due) = at.numbering.mistake(number, counting.number(at.written)) {
                remarks.wrong_number(node, due, at.written);
            }
        }
        if !at.is_sound {
            return false;
        }
        let turn = remarks.body.written(node);
        if !remarks.referee.play_fast(&mut at.state, turn) {
            match remarks.referee.judge(before, turn) {
                Ok((after, has_warnings)) => {
                    at.state = after;
                    if has_warnings {
                        remarks.warn(node, before, at.written);
                    }
                }
                Err(breach) => {
                    (at.state, at.is_sound) = (*before, false);
                    if !may_lack_steps(rest) {
                        remarks.refuse(node, before, breach, at.written, rest);
                    }
                    return false;
                }
            }
        }
        at.played += 1;
        R::tally(&mut at.moves, turn);
        true
    }
}

/// Plays the turns that come next, for as long as they call for no remark. Returns where the
/// last of them started from. Apart from the rest of the walk, it keeps all in registers.
#[inline(never)]
fn plain_turns<R: Referee>(
    referee: &R,
    body: &Body,
    nodes: &mut slice::Iter<'_, Node>,
    at: &mut Cursor<R::State>,
    visitor: &mut impl Visitor<R>,
) -> Option<R::State> {
    let (mut state, mut before, mut moves, mut count) = (at.state, at.state, at.moves, 0);
    let (mut ahead, first_number) = (nodes.as_slice(), at.written + 1);
    while let [node, rest @ ..] = ahead {
        match node {
            Node::Turn(node) => {
                let (turn, number) = (body.written(node), first_number + count);
                let is_in_order = node.number.is_none_or(|written| written as usize == number);
                let mut after = state;
                if !is_in_order || !referee.play_fast(&mut after, turn) {
                    break;
                }
                R::tally(&mut moves, turn);
                visitor.played(number, node, &state, &after);
                (before, state, count) = (state, after, count + 1);
            }
            Node::Comment(comment) if comment.is_mere_prose => visitor.comment(comment),
            _ => break,
        }
        ahead = rest;
    }
    *nodes = ahead.iter();
    (at.state, at.moves) = (state, moves);
    (at.written, at.played) = (at.written + count, at.played + count);
    (count > 0).then_some(before)
}

/// Whether a syntax error may have cut the turn before `rest` short, and so be all that is wrong.
fn may_lack_steps(rest: &[Node]) -> bool {
    let next = rest.iter().find(|node| !matches!(node, Node::Comment(_)));
    next == Some(&Node::Break(Break::PerhapsWithinTurn))
}
