//! Tries each way of taking a text's atoms as jumps.

use std::cmp::Reverse;

use super::atoms::{self, NumberStyle, SquareStyle};
use super::directions;
use super::form::{Form, Target};
use super::naming::{Naming, Script};
use super::pattern::{self, Pattern};
use super::search::{self, Item};
use super::stream::Stream;
use super::token::Token;

/// A game has at most 36 jumps, so this is ample even for a wordy log.
const MOST_ATOMS: usize = 4096;
const MOST_ATOMS_WITH_DIRECTIONS: usize = 1024;
/// How many patterns of one stream are followed up.
const MOST_PATTERNS: usize = 12;

/// The namings that are open for each kind of atom.
pub(super) type Namings<'a, 'k> = &'a dyn Fn(Script) -> Vec<Naming<'k>>;

/// A stream, and the namings to try on it.
pub(super) struct Source<'a> {
    pub(super) stream: Stream<'a>,
    namings: Vec<Naming<'a>>,
    /// What its directions may mean, each with how unlikely that is.
    targets: Vec<(Target, i32)>,
}

pub(super) struct Candidate<'a> {
    pub(super) stream: &'a Stream<'a>,
    pub(super) pattern: Pattern<'a>,
    pub(super) items: Vec<Item>,
    pub(super) score: i32,
}

/// Each way to pick atoms, with the namings that read them.
fn picks<'a>(
    tokens: &[Token],
    text: &str,
    namings: Namings<'_, 'a>,
) -> Vec<(Script, Vec<Token>, Vec<Naming<'a>>)> {
    let mut picks = Vec::new();
    let mut add = |script, tokens: Vec<Token>, namings: Vec<Naming<'a>>| {
        let is_new = picks.iter().all(|(_, other, theirs): &(_, _, Vec<_>)| {
            *other != tokens || namings.iter().any(|it| !theirs.contains(it))
        });
        if is_new && (1..=MOST_ATOMS).contains(&tokens.iter().filter(|it| it.is_atom()).count()) {
            picks.push((script, tokens, namings));
        }
    };
    for style in [SquareStyle::Joined, SquareStyle::DigitFirst, SquareStyle::Apart] {
        add(Script::Squares, atoms::squares(tokens, text, style), namings(Script::Squares));
    }
    for style in [NumberStyle::Plain, NumberStyle::Signed, NumberStyle::TwoDigits] {
        let suits = |naming: &Naming<'_>| match style {
            NumberStyle::Plain => true,
            NumberStyle::Signed => naming.width() == 2,
            NumberStyle::TwoDigits => naming.width() == 1,
        };
        add(
            Script::Numbers,
            atoms::numbers(tokens, text, style),
            namings(Script::Numbers).into_iter().filter(suits).collect(),
        );
    }
    add(Script::Letters, atoms::lone_letters(tokens, text), namings(Script::Letters));
    for naming in namings(Script::Letters) {
        add(Script::Letters, atoms::run_on_letters(tokens, text, naming), vec![naming]);
    }
    picks
}

/// For jumps that are written as holes alone.
pub(super) fn of_holes<'a>(
    tokens: &[Token],
    text: &'a str,
    namings: Namings<'_, 'a>,
) -> Vec<Source<'a>> {
    let source = |(script, tokens, namings)| Source {
        stream: Stream::new(text, script, atoms::mark_damage(tokens, text)),
        namings,
        targets: Vec::new(),
    };
    picks(tokens, text, namings).into_iter().map(source).collect()
}

/// For jumps that are written as a hole and a direction.
pub(super) fn of_directions<'a>(
    tokens: &[Token],
    text: &'a str,
    namings: Namings<'_, 'a>,
) -> Vec<Source<'a>> {
    let mut sources = Vec::new();
    for (script, tokens, namings) in picks(tokens, text, namings) {
        let atoms = tokens.iter().filter(|it| it.is_atom()).count();
        if !(2..=MOST_ATOMS_WITH_DIRECTIONS).contains(&atoms)
            || script == Script::Letters && namings.len() == 1
        {
            continue;
        }
        for directed in directions::choices(&tokens, text) {
            let compasses = (0..).zip(directed.compasses());
            let targets = compasses.flat_map(|(rank, compass)| {
                let rarity = if directed.is_known() { i32::from(rank > 0) } else { 4 };
                [0, 1, 2].map(|along| (Target::Heading { compass, along }, rarity))
            });
            let targets = targets.collect();
            let stream = Stream::new(text, script, atoms::mark_damage(directed.tokens, text));
            sources.push(Source { stream, namings: namings.clone(), targets });
        }
    }
    sources
}

impl Source<'_> {
    pub(super) fn candidates(&self) -> Vec<Candidate<'_>> {
        let stream = &self.stream;
        let patterns = self.namings.iter().flat_map(|&naming| match self.targets.first() {
            Some(&(target, _)) => pattern::of_headings(stream, naming, target),
            None => pattern::of_ends(stream, naming),
        });
        let mut patterns: Vec<_> = patterns.collect();
        patterns.sort_by_key(|pattern| (Reverse(pattern.support), pattern.form.rarity()));
        let best = patterns.first().map_or(0, |pattern| pattern.support);
        patterns.retain(|pattern| 3 * pattern.support >= best);
        patterns.truncate(MOST_PATTERNS);
        let candidate = |pattern: &Pattern<'_>, form, rarity: i32| {
            let pattern = Pattern { form, ..pattern.clone() };
            let (items, score) = search::items(stream, &pattern);
            Candidate { stream, score: score - rarity - Form::rarity(&form), pattern, items }
        };
        let variants = patterns.iter().flat_map(|pattern| {
            let form = pattern.form;
            let mut forms = match form.target {
                Target::Landing => vec![(form, 0), (form.swapped(), 0)],
                Target::Vector => vec![(form, 0)],
                Target::Heading { .. } => self
                    .targets
                    .iter()
                    .map(|&(target, rarity)| (Form { target, ..form }, rarity))
                    .collect(),
            };
            forms.sort_by_cached_key(|(form, _)| Reverse(search::rough_fit(stream, pattern, form)));
            forms.truncate(4);
            forms.into_iter().map(move |(form, rarity)| candidate(pattern, form, rarity))
        });
        variants.collect()
    }
}
