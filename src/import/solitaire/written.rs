//! The moves that a reading picks out, and the habits of the text round them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::form::Target;
use super::game::{Move, Spot};
use super::naming;
use super::pattern::Pattern;
use super::search::{Item, Join};
use super::stream::Stream;
use super::token::{Id, Kind, Token, cover};

/// A move, and the atoms that it takes.
pub(super) struct Written {
    pub(super) made: Move,
    pub(super) atoms: Range<usize>,
}

pub(super) struct Layout<'a> {
    pub(super) stream: &'a Stream<'a>,
    pub(super) pattern: &'a Pattern<'a>,
    /// The tokens that usually stand between two moves.
    pub(super) usual: &'a [Token],
    /// Those between the holes of a jump, but for brackets.
    pub(super) link: Vec<&'a Token>,
    /// The words that most moves have.
    habits: FxHashSet<Id>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(stream: &'a Stream<'a>, pattern: &'a Pattern<'a>, items: &[Item]) -> Self {
        let moves = items.iter().filter(|item| item.join != Join::Chain).count();
        let mut uses = FxHashMap::<Id, usize>::default();
        stream.tokens.iter().for_each(|token| *uses.entry(token.id).or_default() += 1);
        let (form, sample) = (&pattern.form, pattern.sample);
        let within = stream.between(sample, sample + form.length() - 1);
        let usual = pattern.usual(stream);
        let habits = within.iter().chain(usual).map(|token| token.id);
        let first_end =
            sample + if form.hole == 1 && form.second == 0 { 0 } else { form.naming.width() - 1 };
        let link = stream.between(first_end, first_end + 1).iter();
        Self {
            stream,
            pattern,
            usual,
            link: link
                .filter(|token| pattern.is_steady && !token.is_bracket(stream.text))
                .collect(),
            habits: habits.filter(|id| 2 * uses[id] >= moves.max(3)).collect(),
        }
    }

    /// Whether it is a word that the moves do not have, and no scrap of a damaged hole.
    pub(super) fn is_prose(&self, token: &Token) -> bool {
        let word = token.text(self.stream.text);
        let is_scrap = word.is_ascii()
            && (word.len() == 1 || word.len() == 2 && word.contains(['O', 'l', 'I']));
        token.kind == Kind::Word && !is_scrap && !self.habits.contains(&token.id)
    }

    /// The tokens of the line that token `at` is on.
    pub(super) fn line(&self, at: usize) -> Range<usize> {
        let tokens = &self.stream.tokens;
        let line = tokens[at].line;
        tokens.partition_point(|it| it.line < line)..tokens.partition_point(|it| it.line <= line)
    }

    /// The hole that is written from atom `at` on.
    pub(super) fn spot(&self, at: usize) -> Spot {
        let naming = self.pattern.form.naming;
        let span = cover((at..at + naming.width()).map(|at| self.stream.atom(at).span));
        let name = naming::name(self.stream.values[at]).filter(|_| naming.width() == 1);
        Spot { hole: naming.square(&self.stream.values[at..]), name, over: false, span }
    }

    pub(super) fn moves(&self, items: &[Item]) -> Vec<Written> {
        let form = &self.pattern.form;
        let chain = |chain: &[Item]| {
            let first = &chain[0];
            let named = self.spot(first.at + form.hole);
            let mut spots = vec![Spot {
                hole: first.leg.from,
                name: named.name.filter(|_| named.hole == first.leg.from),
                ..named
            }];
            for item in chain {
                spots
                    .extend(form.over.map(|over| Spot { over: true, ..self.spot(item.at + over) }));
                let target = item.at + form.second..item.at + form.second + form.target_width();
                spots.push(match form.target {
                    Target::Landing => self.spot(target.start),
                    _ => Spot::new(item.leg.to, cover(target.map(|at| self.stream.atom(at).span))),
                });
            }
            Written {
                made: Move { spots },
                atoms: first.at..chain[chain.len() - 1].at + form.length(),
            }
        };
        items.chunk_by(|_, next| next.join == Join::Chain).map(chain).collect()
    }
}
