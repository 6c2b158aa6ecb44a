//! All that stands between two moves, or before the first, or after the last.

use std::ops::Range;

use super::lookalike::{self, End};
use crate::import::solitaire::layout::{TextLayout, Written};
use crate::import::solitaire::playthrough::Playthrough;
use crate::import::solitaire::token::{Kind, Token, lines, span_of};
use crate::import::solitaire::transcript::Chain;
use crate::notation::Span;
use crate::rules::Outcome;
use crate::rules::solitaire::Position;

/// Its ranges are of the stream's tokens.
pub(super) struct Gap<'a> {
    pub(super) layout: &'a TextLayout<'a>,
    pub(super) written: &'a [Written],
    pub(super) playthrough: &'a Playthrough,
    /// How many moves come before it.
    pub(super) moment: usize,
    pub(super) tokens: Range<usize>,
    /// Those, without the usual ones at each end.
    pub(super) residue: Range<usize>,
    /// Whether all that leads a move stands before the residue.
    pub(super) is_move_due: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn new(
        layout: &'a TextLayout<'a>,
        written: &'a [Written],
        playthrough: &'a Playthrough,
        moment: usize,
    ) -> Self {
        let (stream, usual) = (layout.stream, layout.usual);
        let (before, after) = (written[..moment].last(), written.get(moment));
        let start = before.map_or(0, |it| stream.places[it.atoms.end - 1] + 1);
        let end = after.map_or(stream.tokens.len(), |it| stream.places[it.atoms.start]);
        let tokens = &stream.tokens[start..end];
        let is_alike = |(a, b): &(&Token, &Token)| a.id == b.id;
        let ahead = before.map_or(0, |_| tokens.iter().zip(usual).take_while(is_alike).count());
        let backwards = tokens[ahead..].iter().rev().zip(usual.iter().rev());
        let behind = after.map_or(0, |_| backwards.take_while(is_alike).count());
        let (residue, is_move_due) = match (before, after) {
            (Some(_), Some(_)) if holds_no_more_than_usual(layout, tokens) => (start..start, false),
            _ => (start + ahead..end - behind, before.is_some() && ahead == usual.len()),
        };
        Self { layout, written, playthrough, moment, tokens: start..end, residue, is_move_due }
    }

    /// The tokens of the whole text.
    pub(super) fn all(&self) -> &'a [Token] {
        &self.layout.stream.tokens
    }

    pub(super) const fn is_first(&self) -> bool {
        self.moment == 0
    }

    pub(super) const fn is_last(&self) -> bool {
        self.moment == self.written.len()
    }

    /// Whether the rules leave no room for a jump here.
    pub(super) fn is_sealed(&self) -> bool {
        self.playthrough.is_sealed(self.moment)
    }

    /// The position here, if play has begun and is legal so far.
    pub(super) fn position(&self) -> Option<Position> {
        self.playthrough.positions.get(self.moment).copied().filter(|_| !self.is_first())
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        lines(&self.all()[self.tokens.clone()]).scan(self.tokens.start, |at, line| {
            *at += line.len();
            Some(*at - line.len()..*at)
        })
    }

    pub(super) fn has_move_on(&self, line: &Range<usize>) -> bool {
        self.follows_move(line) || self.leads_move(line)
    }

    /// A line of words, without what the moves on it have round them anyway.
    pub(super) fn without_filler(&self, line: Range<usize>, residue: &Range<usize>) -> &[Token] {
        let (layout, all) = (self.layout, self.all());
        let is_filler = |at: &usize| {
            let token = &all[*at];
            let is_usual = !residue.contains(at) && layout.is_usual(token);
            !layout.is_prose(token) && (is_usual || ",;.".contains(token.text(layout.stream.text)))
        };
        let (follows_move, leads_move) = (self.follows_move(&line), self.leads_move(&line));
        let start =
            line.start + line.clone().take_while(|at| follows_move && is_filler(at)).count();
        let end =
            line.end - (start..line.end).rev().take_while(|at| leads_move && is_filler(at)).count();
        &all[start..end]
    }

    /// The number of a move that has nothing after it, or only words such as `illegible`.
    pub(super) fn lone_count(&self, residue: &Range<usize>) -> Option<Span> {
        if !self.is_move_due || self.is_sealed() {
            return None;
        }
        let (layout, all) = (self.layout, self.all());
        let ahead = &all[self.tokens.start..residue.start];
        let head = ahead.get(layout.pattern.usual_line_end(layout.stream).unwrap_or(0)..)?;
        head.iter().find(|it| it.kind == Kind::Count(self.moment as i32 + 1))?;
        let is_due = if self.is_last() {
            layout.pattern.by_lines && head.len() > 1
        } else {
            all[residue.start..self.tokens.end].iter().any(|it| matches!(it.kind, Kind::Count(_)))
        };
        is_due.then(|| span_of(head))
    }

    /// A damaged move above the first or below the last. A game that is stuck on one board may go
    /// on upon the other.
    pub(super) fn lookalike(&self) -> Option<Chain> {
        let (neighbour, end) = match self.moment {
            _ if self.is_sealed() && self.playthrough.outcome == Outcome::Solved => return None,
            0 => (self.written.first()?, End::First),
            _ => (self.written.last().filter(|_| self.is_last())?, End::Last),
        };
        lookalike::find(self.layout, neighbour, &self.all()[self.tokens.clone()], end)
    }

    fn follows_move(&self, line: &Range<usize>) -> bool {
        self.all()[..line.start].last().is_some_and(|it| it.line == self.all()[line.start].line)
    }

    fn leads_move(&self, line: &Range<usize>) -> bool {
        self.all().get(line.end).is_some_and(|it| it.line == self.all()[line.start].line)
    }
}

/// Whether `tokens` have the atoms of the usual filler, and no more numbers or links than it has.
fn holds_no_more_than_usual(layout: &TextLayout<'_>, tokens: &[Token]) -> bool {
    let counts = |is_one: &dyn Fn(&Token) -> bool| {
        [tokens, layout.usual].map(|tokens| tokens.iter().filter(|it| is_one(it)).count())
    };
    let [atoms, usual_atoms] = counts(&Token::is_atom);
    let [numbers, usual_numbers] = counts(&|it| it.number().is_some());
    let [links, usual_links] = counts(&|it| layout.is_in_link(it));
    atoms == usual_atoms && numbers <= usual_numbers.max(1) && links <= usual_links
}
