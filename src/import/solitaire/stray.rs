//! Tells a harmless number or square from what is left of a jump.

use std::ops::Range;

use super::course::Course;
use super::form::{Hop, Target};
use super::habits::{Habits, Written};
use super::naming::Script;
use super::token::{Kind, Token, Value, cover};
use super::transcript::{Chain, Mention};
use crate::notation::Span;
use crate::rules::solitaire::{Hole, Jump, Position};

/// A run of tokens that is no part of a move, up to a word of prose or the end of its line.
pub(super) struct Stray<'a> {
    pub(super) habits: &'a Habits<'a>,
    pub(super) written: &'a [Written],
    pub(super) course: &'a Course,
    /// How many moves come before it.
    pub(super) moment: usize,
    pub(super) tokens: Range<usize>,
    /// Whether the rules leave no room for a jump here.
    pub(super) is_sealed: bool,
    /// Whether its line has prose, and whether it has a move.
    pub(super) is_worded: bool,
    pub(super) is_among_moves: bool,
    /// Whether it starts just where the next move would.
    pub(super) is_where_due: bool,
}

pub(super) enum Ruling {
    Harmless,
    Damaged(Chain),
    Unexplained(Span),
}

impl Stray<'_> {
    pub(super) fn ruling(&self) -> Ruling {
        let (stream, tokens) = (self.habits.stream, self.all());
        let atoms = self.atoms();
        let is_linked = self.is_linked();
        let is_year = |it: &Token| {
            matches!(it.kind, Kind::Number(1500..2200) | Kind::Atom(Value::Number(1500..2200)))
        };
        let is_date = tokens.iter().any(is_year)
            && !self.habits.usual.iter().any(is_year)
            && tokens.iter().filter(|it| it.kind != Kind::Sign).count() > 2
            || tokens.iter().filter(|it| is_year(it)).count() == 2;
        if atoms.is_empty() && !is_linked || is_date && stream.script != Script::Squares {
            return Ruling::Harmless;
        }
        let holes = self.holes();
        let (is_first, is_last) = (self.moment == 0, self.moment == self.written.len());
        if !self.is_worded {
            let is_total = atoms.len() == 1
                && holes.is_empty()
                && !is_linked
                && matches!(stream.values[atoms.start], Value::Number(count @ 10..) if self.is_count(count));
            // `12 pegs left` below the last move, in words that every move has.
            let is_tally = is_last
                && !is_linked
                && !self.is_among_moves
                && atoms.len() == 1
                && matches!(stream.values[atoms.start], Value::Number(count) if self.is_count(count))
                && tokens
                    .iter()
                    .skip_while(|it| !it.is_atom())
                    .nth(1)
                    .is_some_and(|it| it.kind == Kind::Word);
            return match self.is_sealed {
                _ if is_total || is_date || is_tally => Ruling::Harmless,
                true if is_linked && is_last && holes.len() == 1 => self.damaged(&holes),
                true if is_first || is_last || holes.is_empty() => Ruling::Harmless,
                true => Ruling::Unexplained(self.span()),
                false => self.damaged(&holes),
            };
        }
        if self.is_sealed || is_date {
            return Ruling::Harmless;
        }
        let is_named =
            stream.tokens.get(self.tokens.end).is_some_and(|next| self.habits.is_prose(next))
                && stream.tokens[self.tokens.end].line == tokens[0].line
                && tokens.last().is_some_and(|last| {
                    last.kind != Kind::Sign || stream.tokens[self.tokens.end].touches
                });
        let is_explained = holes.iter().all(|&(at, mention)| self.explains(at, mention.hole));
        let is_faulty =
            atoms.clone().any(|at| stream.values[at] == Value::Damaged) || !holes.is_empty();
        // It has all that stands before a move, such as its number.
        let is_introduced =
            self.is_where_due && self.habits.usual.iter().any(|it| it.kind != Kind::Sign);
        let is_scrap = self.is_where_due && tokens[0].kind == Kind::Atom(Value::Damaged);
        if is_scrap || is_introduced && is_faulty && !(is_explained && is_named) {
            return self.damaged(&holes);
        }
        let touches_moves = self.is_among_moves && (!is_first || self.is_next_to_first_move());
        if is_linked && is_faulty && (self.is_among_moves || !is_explained || holes.is_empty())
            || touches_moves
                && is_faulty
                && !is_named
                && !(is_first && is_explained && !holes.is_empty())
        {
            return self.damaged(&holes);
        }
        // What follows a fault cannot make the record pass for legal.
        let Some(&position) = self.course.positions.get(self.moment).filter(|_| !is_first) else {
            return Ruling::Harmless;
        };
        let is_plainly_a_hole =
            stream.script == Script::Squares || self.habits.pattern.form.naming.width() == 2;
        let stands_as_a_move = self.is_where_due && tokens[0].is_atom();
        let may_start = |(_, mention): &(usize, Mention)| {
            position.jumps().any(|it| [it.from(), it.to()].map(Some).contains(&mention.hole))
        };
        let is_suspect =
            (is_plainly_a_hole || stands_as_a_move) && !is_explained && holes.iter().any(may_start);
        match is_suspect || self.starts_a_jump(&holes, position) {
            true => Ruling::Unexplained(self.span()),
            false => Ruling::Harmless,
        }
    }

    fn all(&self) -> &[Token] {
        &self.habits.stream.tokens[self.tokens.clone()]
    }

    fn atoms(&self) -> Range<usize> {
        let places = &self.habits.stream.places;
        places.partition_point(|&at| at < self.tokens.start)
            ..places.partition_point(|&at| at < self.tokens.end)
    }

    /// Without the punctuation round it.
    fn span(&self) -> Span {
        let is_core = |it: &&Token| {
            it.kind != Kind::Sign
                && !self.habits.usual.iter().any(|usual| usual.id == it.id && it.kind == Kind::Word)
                || self.is_link(it)
        };
        cover(self.all().iter().filter(is_core).map(|token| token.span))
    }

    fn is_link(&self, token: &Token) -> bool {
        self.habits.link.iter().any(|link| link.id == token.id)
            && self.habits.usual.iter().all(|it| it.id != token.id)
    }

    /// Whether it has a link beside a scrap, and not beside prose as in `33-hole` or `down to 20`.
    fn is_linked(&self) -> bool {
        let (all, text) = (&self.habits.stream.tokens, self.habits.stream.text);
        self.tokens.clone().filter(|&at| self.is_link(&all[at])).any(|at| {
            let is_beyond = |it: &&Token| !it.is_bracket(text) && !self.is_link(it);
            let sides = [
                all[..at].iter().rev().take(6).find(is_beyond),
                all[at + 1..].iter().take(6).find(is_beyond),
            ];
            let sides = sides.map(|side| side.filter(|it| it.line == all[at].line));
            let is_scrap =
                |it: &Token| it.is_atom() || it.kind != Kind::Sign && it.text(text).len() <= 2;
            sides.iter().flatten().any(|it| is_scrap(it))
                && !sides.iter().flatten().any(|it| self.habits.is_prose(it))
        })
    }

    /// The whole holes that it names, each with its first atom.
    fn holes(&self) -> Vec<(usize, Mention)> {
        let (stream, pattern) = (self.habits.stream, self.habits.pattern);
        let width = pattern.form.naming.width();
        let usual = stream.inner_key(pattern.sample + pattern.form.hole, width);
        let (mut holes, Range { start: mut at, end }) = (Vec::new(), self.atoms());
        while at + width <= end {
            let mention = self.habits.mention(at);
            let is_hole = mention.hole.is_some() && stream.inner_key(at, width) == usual;
            holes.extend(is_hole.then_some((at, mention)));
            at += if is_hole { width } else { 1 };
        }
        holes
    }

    fn is_next_to_first_move(&self) -> bool {
        let stream = self.habits.stream;
        let between = &stream.tokens[self.tokens.end..stream.places[self.written[0].atoms.start]];
        between.len() <= self.habits.usual.len()
            && !between.iter().any(|it| self.habits.is_prose(it))
    }

    /// Whether it is a count, or the hole where play began or has got to.
    fn explains(&self, atom: usize, hole: Option<Hole>) -> bool {
        let hops = || self.written.iter().flat_map(|it| it.made.hops());
        let last =
            self.moment.checked_sub(1).and_then(|last| self.written[last].made.hops().last());
        let is_count =
            matches!(self.habits.stream.values[atom], Value::Number(count) if self.is_count(count));
        is_count && self.habits.pattern.form.naming.width() == 1
            || hops().next().into_iter().chain(last).any(|hop| hop.to == hole)
            || self.moment == 0 && hole == Some(Hole::CENTRE) && !self.is_among_moves
    }

    /// Whether so many jumps or moves have been made, or so many pegs are left.
    fn is_count(&self, count: i32) -> bool {
        let done = if self.moment == 0 { self.written } else { &self.written[..self.moment] };
        let hops: Vec<Hop> = done.iter().flat_map(|it| it.made.hops()).collect();
        let (jumps, moves) = (hops.len(), hops.chunk_by(|hop, next| hop.to == next.from).count());
        let pegs = self.course.positions.get(done.len()).map_or(0, |it| it.peg_set().len());
        let left = [32, 36].map(|start: usize| start.saturating_sub(jumps));
        [jumps, moves, done.len(), pegs, left[0], left[1]].contains(&(count as usize))
    }

    /// Whether one of its holes and the next on its line are the ends of a legal jump.
    fn starts_a_jump(&self, holes: &[(usize, Mention)], position: Position) -> bool {
        let (stream, width) = (self.habits.stream, self.habits.pattern.form.naming.width());
        let end = self.written.get(self.moment).map_or(stream.len(), |next| next.atoms.start);
        holes.iter().any(|&(at, mention)| {
            let later = [at + width, at + 2 * width].into_iter();
            let later = later.filter(|&next| {
                next + width <= end && stream.atom(next).line == stream.atom(at).line
            });
            let mut jumps =
                later.filter_map(|next| Jump::new(mention.hole?, self.habits.mention(next).hole?));
            jumps.any(|jump| position.after(jump).is_some())
        })
    }

    /// A move with what can be read of it, and a gap or a fault for the rest.
    fn damaged(&self, holes: &[(usize, Mention)]) -> Ruling {
        let (form, span) = (&self.habits.pattern.form, self.span());
        let gap = Mention::new(None, span);
        let has_peg = |mention: Mention| {
            Some(
                self.course
                    .positions
                    .get(self.moment)
                    .filter(|_| self.moment > 0)?
                    .has_peg(mention.hole?),
            )
        };
        let is_ahead_of_link = |mention: Mention| {
            let link =
                self.all().iter().find(|it| self.is_link(it)).filter(|_| form.over.is_none())?;
            Some((mention.span < link.span) == (form.hole < form.second))
        };
        let mentions = match *holes {
            _ if matches!(form.target, Target::Heading { along: 1.., .. }) => vec![gap],
            [(_, mention)] if form.over.is_none() => {
                match is_ahead_of_link(mention).or(has_peg(mention)) {
                    Some(true) => vec![mention, gap],
                    Some(false) => vec![gap, mention],
                    None => vec![gap],
                }
            }
            [(_, first), .., (_, last)]
                if holes.len() <= 3 && form.chain_step().is_some() && form.over.is_some() =>
            {
                match (has_peg(first), has_peg(last)) {
                    _ if (Hop { from: first.hole, to: last.hole }).jump().is_some() => {
                        vec![first, Mention { over: true, ..gap }, last]
                    }
                    (Some(true), Some(false)) => vec![gap, last],
                    (Some(true), _) => vec![first, gap],
                    _ => vec![gap],
                }
            }
            [(_, from), (_, to)]
                if form.over.is_none()
                    && form.hole == 0
                    && (Hop { from: from.hole, to: to.hole }).jump().is_none() =>
            {
                vec![from, to]
            }
            _ => vec![gap],
        };
        Ruling::Damaged(Chain { mentions })
    }
}
