//! Tries each way of taking a text's atoms as jumps.

use std::cmp::Reverse;

use super::atoms::{self, NumberStyle, SquareStyle};
use super::directions;
use super::form::{Form, Target};
use super::naming::{Naming, Script};
use super::pattern::{self, Pattern};
use super::search::{self, Fit, Item, Join};
use super::stream::Stream;
use super::token::{Kind, Token, Value};

/// A game has at most 36 jumps, so this is ample even for a wordy log.
const MOST_ATOMS: usize = 4096;
const MOST_ATOMS_WITH_DIRECTIONS: usize = 1024;
/// How many forms of one stream are followed up.
const MOST_FORMS: usize = 12;

/// No game is as long, even with some jumps written twice.
const MOST_JUMPS: usize = 100;

/// The namings that are open for each kind of atom.
pub(super) type Namings<'a, 'k> = &'a dyn Fn(Script) -> Vec<Naming<'k>>;

/// A stream, and the namings to try on it.
pub(super) struct Attempt<'a> {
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
) -> Vec<Attempt<'a>> {
    let attempt = |(script, tokens, namings)| Attempt {
        stream: Stream::new(text, script, atoms::mark_damage(tokens, text)),
        namings,
        targets: Vec::new(),
    };
    let mut picks = picks(tokens, text, namings);
    let tables = picks.iter().filter(|(script, ..)| *script != Script::Letters);
    let tables: Vec<_> = tables
        .filter_map(|(script, tokens, namings)| {
            Some((*script, atoms::transposed(tokens)?, namings.clone()))
        })
        .collect();
    picks.extend(tables);
    picks.into_iter().map(attempt).collect()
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

impl Attempt<'_> {
    fn candidates<'s>(&'s self) -> Vec<Candidate<'s>> {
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
            let mut add = |form: Form<'s>, rarity: i32| {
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
        let candidate = |(_, rarity, form, pattern): (_, i32, _, &Pattern<'s>)| {
            let pattern = Pattern { form, ..pattern.clone() };
            let (items, score) = search::items(stream, &pattern);
            Candidate { stream, score: score - rarity, pattern, items }
        };
        forms.into_iter().take(MOST_FORMS).map(candidate).collect()
    }
}

/// The candidates that are not mere chance, the best first.
pub(super) fn plausible<'a>(attempts: &'a [Attempt<'_>], has_start: bool) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for attempt in attempts {
        candidates.extend(attempt.candidates().into_iter().filter(|it| it.is_plausible(has_start)));
        if candidates.iter().any(Candidate::is_conclusive) {
            break;
        }
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
    candidates
}

impl Candidate<'_> {
    /// Whether so much of the text is legal jumps that no other atoms need be tried.
    fn is_conclusive(&self) -> bool {
        let legal = self.items.iter().filter(|it| it.fit == Fit::Legal && !it.is_odd).count();
        legal >= 10
            && 10 * legal >= 9 * self.items.len()
            && 4 * legal * self.pattern.period >= 3 * self.stream.len()
    }

    /// Whether it has enough jumps, in a regular enough order, not to be chance.
    fn is_plausible(&self, has_start: bool) -> bool {
        let count =
            |holds: &dyn Fn(&Item) -> bool| self.items.iter().filter(|it| holds(it)).count();
        let (items, form) = (self.items.len(), &self.pattern.form);
        let (legal, possible) =
            (count(&|it| it.fit == Fit::Legal), count(&|it| it.fit >= Fit::Possible));
        let is_regular = 3 * count(&|it| it.join == Join::Irregular || it.is_odd) < items;
        let strays = self.stream.len().saturating_sub(items * self.pattern.period);
        let is_compact = |it: &Item| {
            self.stream.between(it.at, it.at + form.length() - 1).len() <= 5 * form.length()
        };
        let is_all = self.items.iter().all(is_compact)
            && strays == 0
            && self.pattern.is_steady
            && self.pattern.period <= form.length() + 1;
        let least = match (self.stream.script, form.target) {
            (Script::Squares, Target::Landing)
                if strays <= 2 * items || is_regular && items > 3 =>
            {
                1 + usize::from(strays > 2)
            }
            (Script::Squares, _) if is_regular && strays <= 2 => 2,
            _ if !is_regular || strays > 12 * items => return false,
            (Script::Numbers, Target::Landing) if form.length() > 2 => {
                3 - usize::from(is_all) * form.naming.width()
            }
            (Script::Numbers, Target::Landing) => 3 - usize::from(is_all),
            _ if count(&|it| it.join != Join::Chain) < 3 => return false,
            _ if is_all => 3,
            _ => 5,
        };
        let least = least
            + if self.pattern.is_steady || self.stream.script == Script::Squares { 0 } else { 3 };
        let is_enough = legal >= least || possible >= least + if has_start { 0 } else { 2 };
        let is_plain = self.stream.script == Script::Squares && form.target == Target::Landing;
        let sound = match form.target {
            _ if is_plain => count(&|it| it.fit > Fit::NoJump),
            // Any hole and any direction have the shape of a jump.
            Target::Heading { .. } if !has_start && possible < items => (legal + possible) / 2,
            _ => possible,
        };
        // 13 14 15 16 17 18 is a count, though it has the shape of two jumps.
        let is_step = |pair: &&[Value]| matches!(**pair, [Value::Number(a), Value::Number(b)] if a.abs_diff(b) == 1);
        if form.naming.width() == 1
            && 4 * self.stream.values.windows(2).filter(is_step).count() > 3 * self.stream.len()
        {
            return false;
        }
        // A jump or two within a longer run of letters and digits is chance, as in a checksum.
        let clings = |at: usize, other: usize| {
            let tokens = &self.stream.tokens;
            tokens.get(other).is_some_and(|it| {
                it.kind != Kind::Sign
                    && it.text(self.stream.text).is_ascii()
                    && tokens[at.max(other)].touches
            })
        };
        let is_buried = |item: &Item| {
            let [first, last] =
                [item.at, item.at + form.length() - 1].map(|at| self.stream.places[at]);
            item.join != Join::Chain
                && clings(first, first.wrapping_sub(1))
                && (clings(last, last + 1) || form.naming.width() == 1)
        };
        if items < 6
            && self.items.iter().any(is_buried)
            && self.items.iter().all(|it| {
                it.join != Join::Regular
                    || it.fit < Fit::Legal
                    || self.pattern.period > form.length()
            })
        {
            return false;
        }
        let key = |item: &Item| self.stream.inner_key(item.at, form.length());
        let is_alike = |item: &Item| 10 * count(&|it| key(it) == key(item)) >= 7 * items;
        if !self.pattern.is_steady
            && items <= MOST_JUMPS
            && items > 3
            && self.items.iter().any(is_alike)
        {
            return false;
        }
        items <= MOST_JUMPS && is_enough && 5 * sound >= 3 * items - items.min(2)
    }
}
