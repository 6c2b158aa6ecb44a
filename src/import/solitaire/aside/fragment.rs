//! A run of tokens that is no part of a move, up to a word of prose or the end of its line.

use std::ops::Range;

use super::gap::Gap;
use crate::import::solitaire::token::{Kind, Token, Value, span_of};
use crate::import::solitaire::transcript::Mention;
use crate::notation::Span;

/// How far a link may stand from what it joins, in tokens.
const REACH: usize = 6;

pub(super) struct Fragment<'a> {
    pub(super) gap: &'a Gap<'a>,
    pub(super) tokens: Range<usize>,
}

/// A whole hole that a fragment names.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub(super) atom: usize,
    pub(super) mention: Mention,
}

impl<'a> Fragment<'a> {
    pub(super) fn tokens(&self) -> &'a [Token] {
        &self.gap.all()[self.tokens.clone()]
    }

    /// Those of its atoms.
    pub(super) fn values(&self) -> &'a [Value] {
        &self.gap.layout.stream.values[self.atoms()]
    }

    /// Without the punctuation round it.
    pub(super) fn span(&self) -> Span {
        let is_core = |it: &&Token| match it.kind {
            _ if self.is_link(it) => true,
            Kind::Sign => false,
            Kind::Word => !self.gap.layout.is_usual(it),
            _ => true,
        };
        span_of(self.tokens().iter().filter(is_core))
    }

    /// Whether it stands within jumps, and never between them.
    pub(super) fn is_link(&self, token: &Token) -> bool {
        self.gap.layout.is_in_link(token) && !self.gap.layout.is_usual(token)
    }

    /// Whether it has a link beside a scrap, and not beside prose as in `33-hole` or `down to 20`.
    pub(super) fn is_linked(&self) -> bool {
        let (layout, all) = (self.gap.layout, self.gap.all());
        let text = layout.stream.text;
        let is_beyond = |it: &&Token| !it.is_bracket(text) && !self.is_link(it);
        let is_scrap =
            |it: &Token| it.is_atom() || it.kind != Kind::Sign && it.text(text).len() <= 2;
        self.tokens.clone().filter(|&at| self.is_link(&all[at])).any(|at| {
            let before = all[..at].iter().rev().take(REACH).find(is_beyond);
            let after = all[at + 1..].iter().take(REACH).find(is_beyond);
            let mut sides = before.into_iter().chain(after).filter(|it| it.line == all[at].line);
            sides.clone().any(is_scrap) && !sides.any(|it| layout.is_prose(it))
        })
    }

    /// A date, or a span of years, unless each move has one.
    pub(super) fn is_date(&self) -> bool {
        let is_year = |it: &&Token| {
            matches!(it.kind, Kind::Number(1500..2200) | Kind::Atom(Value::Number(1500..2200)))
        };
        let years = self.tokens().iter().filter(is_year).count();
        let parts = self.tokens().iter().filter(|it| it.kind != Kind::Sign).count();
        years == 2 || years > 0 && parts > 2 && !self.gap.layout.usual.iter().any(|it| is_year(&it))
    }

    /// Whether the word after it says what it counts, as in `12 pegs`.
    pub(super) fn is_labelled(&self) -> bool {
        let (Some(last), Some(next)) = (self.tokens().last(), self.gap.all().get(self.tokens.end))
        else {
            return false;
        };
        self.gap.layout.is_prose(next)
            && next.line == last.line
            && (last.kind != Kind::Sign || next.touches)
    }

    pub(super) fn holes(&self) -> Vec<Named> {
        let layout = self.gap.layout;
        let (stream, pattern) = (layout.stream, layout.pattern);
        let width = pattern.form.naming.width();
        let usual = stream.inner_key(pattern.sample + pattern.form.hole, width);
        let (mut holes, Range { start: mut atom, end }) = (Vec::new(), self.atoms());
        while atom + width <= end {
            let mention = layout.mention(atom);
            let is_hole = mention.hole.is_some() && stream.inner_key(atom, width) == usual;
            holes.extend(is_hole.then_some(Named { atom, mention }));
            atom += if is_hole { width } else { 1 };
        }
        holes
    }

    fn atoms(&self) -> Range<usize> {
        let places = &self.gap.layout.stream.places;
        places.partition_point(|&at| at < self.tokens.start)
            ..places.partition_point(|&at| at < self.tokens.end)
    }
}
