//! Accounts for all that stands between the moves. It is the usual filler, or words to keep as a
//! comment, or a damaged jump; and what might be a jump is never dropped.

use std::ops::Range;

use super::course::Course;
use super::habits::{Habits, Written};
use super::lookalike::{self, End};
use super::stray::{Ruling, Stray};
use super::token::{Kind, Token, cover};
use super::transcript::{Chain, Mention};
use crate::notation::Span;
use crate::rules::Outcome;

#[derive(Default)]
pub(super) struct Account {
    /// With those that are damaged.
    pub(super) moves: Vec<Chain>,
    pub(super) comments: Vec<(usize, Span)>,
    pub(super) damaged: usize,
    /// The first thing that is neither a jump nor harmless.
    pub(super) unexplained: Option<Span>,
}

pub(super) fn account(habits: &Habits<'_>, written: &[Written], course: &Course) -> Account {
    let stream = habits.stream;
    let mut account = Account::default();
    for moment in 0..=written.len() {
        let (before, after) = (moment.checked_sub(1).map(|it| &written[it]), written.get(moment));
        let tokens = before.map_or(0, |it| stream.places[it.atoms.end - 1] + 1)
            ..after.map_or(stream.tokens.len(), |it| stream.places[it.atoms.start]);
        let is_sealed = course.is_sealed(moment);
        let gap = Gap { habits, written, course, moment, tokens, is_sealed };
        let open_start = gap.settle(&mut account);
        let Some(after) = after else { break };
        match (open_start, account.moves.last_mut()) {
            (Some(OpenStart::InChain), Some(last)) => last.mentions.extend(&after.made.mentions),
            (Some(OpenStart::Lost(span)), _) => {
                account.moves.push(Chain {
                    mentions: [&[Mention::new(None, span)], &after.made.mentions[..]].concat(),
                });
            }
            _ => account.moves.push(after.made.clone()),
        }
        let within =
            &stream.tokens[stream.places[after.atoms.start]..=stream.places[after.atoms.end - 1]];
        if within.iter().any(|token| habits.is_prose(token)) {
            account.comment(within);
        }
    }
    account
}

impl Account {
    /// Keeps each line of `tokens` as a comment, without the signs that only part it from a move.
    fn comment(&mut self, tokens: &[Token]) {
        for line in tokens.chunk_by(|a, b| a.line == b.line) {
            self.comments.push((self.moves.len(), cover(line.iter().map(|token| token.span))));
        }
    }
}

/// What a move lacks that has a link before its first hole.
enum OpenStart {
    Lost(Span),
    /// The hole that ties it to the move before.
    InChain,
}

/// All between two moves, or before the first, or after the last.
struct Gap<'a> {
    habits: &'a Habits<'a>,
    written: &'a [Written],
    course: &'a Course,
    /// How many moves come before it.
    moment: usize,
    tokens: Range<usize>,
    is_sealed: bool,
}

impl Gap<'_> {
    fn settle(&self, account: &mut Account) -> Option<OpenStart> {
        let (habits, all) = (self.habits, &self.habits.stream.tokens);
        let (mut residue, is_begun) = self.residue();
        let span = |range: &Range<usize>| cover(all[range.clone()].iter().map(|token| token.span));
        let (open_end, open_start) = (self.dangling(false), self.dangling(true));
        if let (Some(range), Some(last)) = (&open_end, account.moves.last_mut()) {
            last.mentions.push(Mention::new(None, span(range)));
            residue.start = residue.start.max(range.end);
        }
        residue.end = open_start.as_ref().map_or(residue.end, |range| residue.end.min(range.start));
        account.damaged += usize::from(open_end.is_some() || open_start.is_some());

        let damaged = account.damaged;
        let lines = all[self.tokens.clone()].chunk_by(|a, b| a.line == b.line);
        let mut at = self.tokens.start;
        for line in lines {
            let part = at.max(residue.start)..(at + line.len()).min(residue.end);
            let is_worded = line.iter().any(|token| habits.is_prose(token));
            let mut is_kept = is_worded;
            let mut start = part.start;
            for phrase in
                all.get(part.clone()).unwrap_or_default().split(|token| habits.is_prose(token))
            {
                let tokens = start..start + phrase.len();
                start = tokens.end + 1;
                is_kept |= phrase.iter().any(|token| token.kind != Kind::Sign);
                let stray = Stray {
                    habits,
                    written: self.written,
                    course: self.course,
                    moment: self.moment,
                    is_sealed: self.is_sealed,
                    is_worded,
                    is_among_moves: self.moment > 0
                        && at == self.tokens.start
                        && all[at - 1].line == line[0].line
                        || all.get(self.tokens.end).is_some_and(|next| next.line == line[0].line),
                    is_where_due: is_begun && tokens.start == residue.start,
                    tokens,
                };
                match stray.ruling() {
                    Ruling::Harmless => {}
                    Ruling::Unexplained(span) => drop(account.unexplained.get_or_insert(span)),
                    Ruling::Damaged(made) => {
                        account.moves.push(made);
                        account.damaged += 1;
                    }
                }
            }
            if is_kept {
                account.comment(self.without_filler(at..at + line.len(), &residue));
            }
            at += line.len();
        }
        if let Some(count) =
            self.lone_count(&residue).filter(|_| is_begun && account.damaged == damaged)
        {
            account.moves.push(Chain { mentions: vec![Mention::new(None, count)] });
            account.damaged += 1;
        }
        if account.damaged == damaged
            && open_end.is_none()
            && open_start.is_none()
            && let Some(made) = self.lookalike()
        {
            account.moves.push(made);
            account.damaged += 1;
        }
        let is_one_chain =
            |start: &Range<usize>| open_end.as_ref().is_some_and(|end| end.end > start.start);
        open_start.map(|range| {
            if is_one_chain(&range) { OpenStart::InChain } else { OpenStart::Lost(span(&range)) }
        })
    }

    /// A damaged move above the first or below the last. A game that is stuck on one board may go
    /// on upon the other.
    fn lookalike(&self) -> Option<Chain> {
        let (neighbour, end) = match self.moment {
            _ if self.is_sealed && self.course.outcome == Outcome::Solved => return None,
            0 => (self.written.first()?, End::First),
            _ => (self.written.last().filter(|_| self.is_last())?, End::Last),
        };
        let beyond = &self.habits.stream.tokens[self.tokens.clone()];
        lookalike::find(self.habits, neighbour, beyond, end)
    }

    const fn is_last(&self) -> bool {
        self.moment == self.written.len()
    }

    /// Its tokens without the usual ones at each end, and whether they stand where a move is due.
    fn residue(&self) -> (Range<usize>, bool) {
        let (usual, Range { start, end }) = (self.habits.usual, self.tokens.clone());
        let tokens = &self.habits.stream.tokens[start..end];
        let census = |tokens: &[Token]| {
            let count =
                |is_one: &dyn Fn(&Token) -> bool| tokens.iter().filter(|it| is_one(it)).count();
            let links = count(&|it| self.habits.link.iter().any(|link| link.id == it.id));
            (count(&Token::is_atom), count(&|it| it.number().is_some()).max(1), links)
        };
        let (found, due) = (census(tokens), census(usual));
        if self.moment > 0
            && !self.is_last()
            && found.0 == due.0
            && found.1 <= due.1
            && found.2 <= due.2
        {
            return (start..start, false);
        }
        let is_alike = |(a, b): &(&Token, &Token)| a.id == b.id;
        let ahead =
            if self.moment > 0 { tokens.iter().zip(usual).take_while(is_alike).count() } else { 0 };
        let behind = match self.is_last() {
            true => 0,
            false => {
                tokens[ahead..].iter().rev().zip(usual.iter().rev()).take_while(is_alike).count()
            }
        };
        (start + ahead..end - behind, self.moment > 0 && ahead == usual.len())
    }

    /// The number of a move that has nothing after it.
    fn lone_count(&self, residue: &Range<usize>) -> Option<Span> {
        let (habits, all) = (self.habits, &self.habits.stream.tokens);
        let head = &all[self.tokens.start
            + habits
                .pattern
                .usual_line_end(habits.stream)
                .unwrap_or(0)
                .min(residue.start.saturating_sub(self.tokens.start))
            ..residue.start.max(self.tokens.start)];
        let count = head.iter().find(
            |it| matches!(it.kind, Kind::Count(count) if count as usize == self.moment + 1),
        )?;
        let is_alone = all[residue.start..residue.end.max(residue.start)]
            .iter()
            .all(|it| it.line != count.line || !habits.is_prose(it));
        let is_repeated =
            all[residue.start..self.tokens.end].iter().any(|it| matches!(it.kind, Kind::Count(_)));
        let is_due =
            if self.is_last() { habits.pattern.by_lines && head.len() > 1 } else { is_repeated };
        (is_alone && is_due && !self.is_sealed).then(|| cover(head.iter().map(|it| it.span)))
    }

    /// A link with no hole beyond it, after the move before or else ahead of the next, and the
    /// scraps that go with it.
    fn dangling(&self, is_ahead: bool) -> Option<Range<usize>> {
        let (habits, stream) = (self.habits, self.habits.stream);
        if self.is_sealed || if is_ahead { self.is_last() } else { self.moment == 0 } {
            return None;
        }
        let Range { start, end } = self.tokens;
        let line = stream.tokens[if is_ahead { end } else { start - 1 }].line;
        let outward = |length: usize| {
            (0..length).map(move |step| if is_ahead { length - 1 - step } else { step })
        };
        let is_bare = |token: &&Token| !token.is_bracket(stream.text);
        let mut near = outward(end - start)
            .map(|at| &stream.tokens[start + at])
            .take_while(|it| it.line == line)
            .filter(is_bare);
        let is_alike = |a: &Token, b: &Token| {
            a.id == b.id
                && (a.touches == b.touches
                    || is_ahead
                        && a.kind == Kind::Sign
                        && !self.tokens.is_empty()
                        && stream.tokens[end].touches)
        };
        let first = near.next()?;
        let link = habits.link[outward(habits.link.len()).next()?];
        let usual = outward(habits.usual.len()).map(|at| &habits.usual[at]).find(is_bare);
        let beyond = near.find(|it| habits.link.iter().all(|link| link.id != it.id));
        if !is_alike(first, link)
            || usual.is_some_and(|it| it.id == first.id)
            || beyond.is_some_and(|it| {
                habits.is_prose(it) && (!is_ahead || it.touches || first.kind == Kind::Word)
            })
        {
            return None;
        }
        let (residue, _) = self.residue();
        let is_scrap = |at: &usize| {
            let token = &stream.tokens[*at];
            token.line == line
                && !habits.is_prose(token)
                && (residue.contains(at) || !is_bare(&token) || token.id == first.id)
        };
        let length = outward(end - start).map(|at| start + at).take_while(is_scrap).count().max(1);
        Some(if is_ahead { end - length..end } else { start..start + length })
    }

    /// A line of words, without what the moves on it have round them anyway.
    fn without_filler(&self, line: Range<usize>, residue: &Range<usize>) -> &[Token] {
        let (all, text) = (&self.habits.stream.tokens, self.habits.stream.text);
        let follows_move = line.start > 0 && all[line.start - 1].line == all[line.start].line;
        let leads_move = all.get(line.end).is_some_and(|next| next.line == all[line.start].line);
        let is_filler = |at: &usize| {
            let token = &all[*at];
            let is_usual =
                !residue.contains(at) && self.habits.usual.iter().any(|it| it.id == token.id);
            !self.habits.is_prose(token) && (is_usual || ",;.".contains(token.text(text)))
        };
        let start =
            line.start + line.clone().take_while(|at| follows_move && is_filler(at)).count();
        let end =
            line.end - (start..line.end).rev().take_while(|at| leads_move && is_filler(at)).count();
        &all[start..end]
    }
}
