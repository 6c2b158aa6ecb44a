//! The moves that a reading picks out, and the habits of the text round them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::form::Target;
use super::naming;
use super::partial_board::Fit;
use super::pattern::Pattern;
use super::regularity::Join;
use super::search::Item;
use super::stream::Stream;
use super::token::{Id, Kind, Token, cover, span_of};
use super::transcript::{Chain, Mention};

/// A move, and the atoms that it takes.
pub(super) struct Written {
    pub(super) made: Chain,
    pub(super) atoms: Range<usize>,
}

pub(super) struct TextLayout<'a> {
    pub(super) stream: &'a Stream<'a>,
    pub(super) pattern: &'a Pattern<'a>,
    /// The tokens that usually stand between two moves.
    pub(super) usual: &'a [Token],
    /// Those between the holes of a jump, but for brackets.
    pub(super) link: Vec<&'a Token>,
    /// The words that most moves have.
    words: FxHashSet<Id>,
}

impl<'a> TextLayout<'a> {
    pub(super) fn new(stream: &'a Stream<'a>, pattern: &'a Pattern<'a>, items: &[Item]) -> Self {
        let moves = items.iter().filter(|item| item.join != Join::Chain).count();
        let mut uses = FxHashMap::<Id, usize>::default();
        stream.tokens.iter().for_each(|token| *uses.entry(token.id).or_default() += 1);
        let (form, sample) = (&pattern.form, pattern.sample);
        let within = stream.between(sample, sample + form.length() - 1);
        let usual = pattern.usual(stream);
        let words = within.iter().chain(usual).map(|token| token.id);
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
            words: words.filter(|id| 2 * uses[id] >= moves.max(3)).collect(),
        }
    }

    /// Whether it is a word that the moves do not have, and no scrap of a damaged hole.
    pub(super) fn is_prose(&self, token: &Token) -> bool {
        let word = token.text(self.stream.text);
        let is_scrap = word.is_ascii()
            && (word.len() == 1 || word.len() == 2 && word.contains(['O', 'l', 'I']));
        token.kind == Kind::Word && !is_scrap && !self.words.contains(&token.id)
    }

    pub(super) fn is_usual(&self, token: &Token) -> bool {
        self.usual.iter().any(|it| it.id == token.id)
    }

    pub(super) fn is_in_link(&self, token: &Token) -> bool {
        self.link.iter().any(|it| it.id == token.id)
    }

    /// The tokens of the line that token `at` is on.
    pub(super) fn line(&self, at: usize) -> Range<usize> {
        let tokens = &self.stream.tokens;
        let line = tokens[at].line;
        tokens.partition_point(|it| it.line < line)..tokens.partition_point(|it| it.line <= line)
    }

    /// The hole that is written from atom `at` on.
    pub(super) fn mention(&self, at: usize) -> Mention {
        let naming = self.pattern.form.naming;
        let (tokens, text) = (&self.stream.tokens, self.stream.text);
        let (first, last) = (self.stream.places[at], self.stream.places[at + naming.width() - 1]);
        let sides =
            [first.wrapping_sub(1), last + 1].map(|at| tokens.get(at).map(|it| it.text(text)));
        let brackets = usize::from(
            last > first && matches!(sides, [Some("("), Some(")")] | [Some("["), Some("]")]),
        );
        let span = span_of(&tokens[first - brackets..=last + brackets]);
        let name = naming::name(self.stream.values[at]).filter(|_| naming.width() == 1);
        Mention { hole: naming.square(&self.stream.values[at..]), name, over: false, span }
    }

    /// The jump that is written from atom `at` on, whatever its shape.
    pub(super) fn jump_at(&self, at: usize) -> Chain {
        let hop = self.pattern.form.hop(&self.stream.values[at..]);
        let item = Item { at, hop, fit: Fit::NoJump, join: Join::First, is_odd: false };
        self.moves(&[item]).swap_remove(0).made
    }

    pub(super) fn moves(&self, items: &[Item]) -> Vec<Written> {
        let form = &self.pattern.form;
        let chain = |chain: &[Item]| {
            let first = &chain[0];
            let named = self.mention(first.at + form.hole);
            let mut mentions = vec![Mention {
                hole: first.hop.from,
                name: named.name.filter(|_| named.hole == first.hop.from),
                ..named
            }];
            for item in chain {
                mentions.extend(
                    form.over.map(|over| Mention { over: true, ..self.mention(item.at + over) }),
                );
                let target = item.at + form.second..item.at + form.second + form.target_width();
                mentions.push(match form.target {
                    Target::Landing => self.mention(target.start),
                    _ => {
                        let way = cover(target.map(|at| self.stream.atom(at).span));
                        // If it leads off the grid, the hole is as likely to be wrong.
                        Mention::new(
                            item.hop.to,
                            if item.hop.to.is_some() { way } else { cover([named.span, way]) },
                        )
                    }
                });
            }
            Written {
                made: Chain { mentions },
                atoms: first.at..chain[chain.len() - 1].at + form.length(),
            }
        };
        let mut moves: Vec<Written> =
            items.chunk_by(|_, next| next.join == Join::Chain).map(chain).collect();
        doubt_lone_digit(&mut moves, self.stream.text);
        moves
    }
}

/// A lone `4` among `04` and `24` has lost a digit, which need not be a 0.
fn doubt_lone_digit(moves: &mut [Written], text: &str) {
    let mentions = moves.iter_mut().flat_map(|it| &mut it.made.mentions);
    let (mut digits, others): (Vec<_>, Vec<_>) =
        mentions.partition(|it| matches!(it.span.text(text).as_bytes(), [b'0'..=b'9']));
    let is_padded =
        |it: &&mut Mention| matches!(it.span.text(text).as_bytes(), [b'0', b'0'..=b'9']);
    if let [lone] = &mut digits[..]
        && others.iter().any(is_padded)
    {
        **lone = Mention { hole: None, name: None, ..**lone };
    }
}
