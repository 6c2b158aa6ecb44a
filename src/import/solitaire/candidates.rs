//! Tries each way of taking a text's atoms as jumps.

use std::cmp::Reverse;

use super::atoms::{self, NumberStyle};
use super::directions;
use super::form::{Form, Target};
use super::interleaved::untangled;
use super::naming::{Naming, Script};
use super::pattern::{self, Pattern};
use super::search::{self, Item};
use super::squares::{SquareStyle, squares};
use super::stream::Stream;
use super::token::{Kind, Token, Value};
use super::transposed::transposed;

/// A game has at most 36 jumps, so this is ample even for a wordy log.
const MOST_ATOMS: usize = 4096;
const MOST_ATOMS_WITH_DIRECTIONS: usize = 1024;
/// How many forms of one stream are followed up.
const MOST_FORMS: usize = 12;

/// The namings that are open for each kind of atom.
pub(super) type Namings<'a, 'k> = &'a dyn Fn(Script) -> Vec<Naming<'k>>;

/// A stream, and the namings to try on it.
pub(super) struct Attempt<'a> {
    pub(super) stream: Stream<'a>,
    namings: Vec<Naming<'a>>,
    /// What its directions may mean, each with how unlikely that is.
    targets: Vec<(Target, i32)>,
}

pub(super) struct Candidate<'s, 'a> {
    pub(super) stream: &'s Stream<'a>,
    pub(super) pattern: Pattern<'a>,
    pub(super) items: Vec<Item>,
    pub(super) score: i32,
}

/// Tokens of which some are taken for atoms, with the namings that read those.
type Pick<'a> = (Script, Vec<Token>, Vec<Naming<'a>>);

fn picks<'a>(tokens: &[Token], text: &str, namings: Namings<'_, 'a>) -> Vec<Pick<'a>> {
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
        add(Script::Squares, squares(tokens, text, style), namings(Script::Squares));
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
) -> Vec<Attempt<'a>> {
    let attempt = |(script, tokens, namings)| Attempt {
        stream: Stream::new(text, script, atoms::mark_damage(tokens, text)),
        namings,
        targets: Vec::new(),
    };
    let mut picks = picks(&directions::made_alike(tokens, text), text, namings);
    let reordered: Vec<_> = picks.iter().flat_map(reordered).flatten().collect();
    picks.extend(reordered);
    picks.into_iter().map(attempt).collect()
}

/// The same atoms in other orders, where their shape suggests one.
fn reordered<'a>((script, tokens, namings): &Pick<'a>) -> [Option<Pick<'a>>; 2] {
    let pairs = || namings.iter().copied().filter(|naming| naming.width() == 2).collect();
    let table = (*script != Script::Letters).then(|| transposed(tokens)).flatten();
    let fours = (*script == Script::Numbers).then(|| untangled(tokens)).flatten();
    [table.map(|it| (*script, it, namings.clone())), fours.map(|it| (*script, it, pairs()))]
}

/// For jumps that are written as a hole and a direction.
pub(super) fn of_directions<'a>(
    tokens: &[Token],
    text: &'a str,
    namings: Namings<'_, 'a>,
) -> Vec<Attempt<'a>> {
    let mut attempts = Vec::new();
    let mut picks = picks(tokens, text, namings);
    // The letters and digits of squares would pass for directions and numbers.
    let count = |tokens: &[Token], is_one: fn(&Token) -> bool| {
        tokens.iter().filter(|it| is_one(it)).count()
    };
    let squares = picks.first().map_or(0, |(_, tokens, _)| {
        count(tokens, |it| matches!(it.kind, Kind::Atom(Value::Square(..))))
    });
    if 3 * squares > 2 * count(tokens, |it| matches!(it.kind, Kind::Number(_))) {
        picks.truncate(1);
    }
    for (script, tokens, namings) in picks {
        let atoms = tokens.iter().filter(|it| it.is_atom()).count();
        if !(2..=MOST_ATOMS_WITH_DIRECTIONS).contains(&atoms)
            || script == Script::Letters && namings.len() == 1
        {
            continue;
        }
        // Any prose has lone letters, and four words that might go with them.
        let choices = directions::choices(&tokens, text).into_iter();
        for directed in choices.filter(|it| it.is_known() || script != Script::Letters) {
            let compasses = (0..).zip(directed.compasses());
            let targets = compasses.flat_map(|(rank, compass)| {
                let rarity = if directed.is_known() { i32::from(rank > 0) } else { 12 };
                [0, 1, 2].map(|along| (Target::Heading { compass, along }, rarity))
            });
            let targets = targets.collect();
            let stream = Stream::new(text, script, atoms::mark_damage(directed.tokens, text));
            attempts.push(Attempt { stream, namings: namings.clone(), targets });
        }
    }
    attempts
}

impl<'a> Attempt<'a> {
    pub(super) fn candidates(&self) -> Vec<Candidate<'_, 'a>> {
        let stream = &self.stream;
        let patterns = self.namings.iter().flat_map(|&naming| match self.targets.first() {
            Some(&(target, _)) => pattern::of_headings(stream, naming, target),
            None => pattern::of_ends(stream, naming),
        });
        let mut patterns: Vec<_> = patterns.collect();
        let best = patterns.iter().map(|pattern| pattern.support).max().unwrap_or(0);
        patterns.retain(|pattern| 3 * pattern.support >= best);
        let mut forms = Vec::new();
        for pattern in &patterns {
            let form = pattern.form;
            let mut add = |form: Form<'a>, rarity: i32| {
                let rarity = rarity + form.rarity();
                forms.push((
                    Reverse(search::rough_fit(stream, pattern, &form)),
                    rarity,
                    form,
                    pattern,
                ));
            };
            match form.target {
                Target::Landing => [form, form.swapped()].into_iter().for_each(|form| add(form, 0)),
                Target::Vector => add(form, 0),
                Target::Heading { .. } => self
                    .targets
                    .iter()
                    .for_each(|&(target, rarity)| add(Form { target, ..form }, rarity)),
            }
        }
        forms.sort_by_key(|&(fit, rarity, _, pattern)| (fit, Reverse(pattern.support), rarity));
        let best = forms.first().map_or(0, |&(Reverse(fit), ..)| fit);
        forms.retain(|&(Reverse(fit), ..)| 3 * fit >= best);
        let candidate = |(_, rarity, form, pattern): (_, i32, _, &Pattern<'a>)| {
            let pattern = Pattern { form, ..pattern.clone() };
            let (items, score) = search::items(stream, &pattern);
            Candidate { stream, score: score - rarity, pattern, items }
        };
        forms.into_iter().take(MOST_FORMS).map(candidate).collect()
    }
}
