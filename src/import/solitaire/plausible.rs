//! Tells a game from a few jumps that any numbers may hold by chance.
//!
//! No theory gives these shares. They are held from one side by the tests of random layouts, and from
//! the other by the test that prose is not taken for a game.

use std::cmp::Reverse;

use super::candidates::{Attempt, Candidate};
use super::form::Target;
use super::naming::Script;
use super::partial_board::Fit;
use super::regularity::Join;
use super::search::Item;
use super::token::{Kind, Value};

/// No game is as long, even with some jumps written twice.
const MOST_JUMPS: usize = 100;

/// The candidates that are not mere chance, the best first.
pub(super) fn candidates<'s, 'a>(
    attempts: &'s [Attempt<'a>],
    has_start: bool,
) -> Vec<Candidate<'s, 'a>> {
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

impl Candidate<'_, '_> {
    /// Whether so much of the text is legal jumps that no other atoms need be tried.
    fn is_conclusive(&self) -> bool {
        let legal = self.count(|it| it.fit == Fit::Legal && !it.is_odd);
        let is_nearly_all_legal = 10 * legal >= 9 * self.items.len();
        let takes_most_atoms = 4 * legal * self.pattern.period >= 3 * self.stream.len();
        legal >= 10 && is_nearly_all_legal && takes_most_atoms
    }

    /// Whether it has enough jumps, in a regular enough order, not to be chance.
    fn is_plausible(&self, has_start: bool) -> bool {
        let Some(least) = self.fewest_jumps() else { return false };
        let legal = self.count(|it| it.fit == Fit::Legal);
        let possible = self.count(|it| it.fit >= Fit::Possible);
        let items = self.items.len();
        let sound = match self.pattern.form.target {
            Target::Landing if self.stream.script == Script::Squares => {
                self.count(|it| it.fit > Fit::NoJump)
            }
            // Any hole and any direction have the shape of a jump.
            Target::Heading { .. } if !has_start && possible < items => (legal + possible) / 2,
            _ => possible,
        };
        // Three in five, and a short text is allowed one misprint.
        let is_mostly_sound = 5 * sound >= 3 * items - items.min(2);
        items <= MOST_JUMPS
            && (legal >= least || possible >= least + if has_start { 0 } else { 2 })
            && is_mostly_sound
            && !self.is_a_count()
            && !self.is_buried()
            && !self.is_steady_after_all()
    }

    /// How many legal jumps it takes to rule out chance, unless the text is too irregular for any number.
    fn fewest_jumps(&self) -> Option<usize> {
        let (items, form) = (self.items.len(), &self.pattern.form);
        let is_regular = 3 * self.count(|it| it.join == Join::Irregular || it.is_odd) < items;
        let strays = self.stream.len().saturating_sub(items * self.pattern.period);
        let is_all = strays == 0 && self.is_compact();
        let least = match (self.stream.script, form.target) {
            (Script::Squares, Target::Landing)
                if strays <= 2 * items || is_regular && items > 3 =>
            {
                1 + usize::from(strays > 2)
            }
            (Script::Squares, _) if is_regular && strays <= 2 => 2,
            _ if !is_regular || strays > 12 * items => return None,
            (Script::Numbers, Target::Landing) if form.length() > 2 => {
                3 - usize::from(is_all) * form.naming.width()
            }
            (Script::Numbers, Target::Landing) => 3 - usize::from(is_all),
            _ if self.count(|it| it.join != Join::Chain) < 3 => return None,
            _ if is_all => 3,
            _ => 5,
        };
        let is_prose = !self.pattern.is_steady && self.stream.script != Script::Squares;
        Some(least + if is_prose { 3 } else { 0 })
    }

    /// Whether little stands within the jumps or between them.
    fn is_compact(&self) -> bool {
        let length = self.pattern.form.length();
        let is_short =
            |it: &Item| self.stream.between(it.at, it.at + length - 1).len() <= 5 * length;
        self.pattern.is_steady
            && self.pattern.period <= length + 1
            && self.items.iter().all(is_short)
    }

    /// 13 14 15 16 17 18 is a count, though it has the shape of two jumps.
    fn is_a_count(&self) -> bool {
        let is_step = |pair: &&[Value]| match **pair {
            [Value::Number(a), Value::Number(b)] => a.abs_diff(b) == 1,
            _ => false,
        };
        self.pattern.form.naming.width() == 1
            && 4 * self.stream.values.windows(2).filter(is_step).count() > 3 * self.stream.len()
    }

    /// A jump or two within a longer run of letters and digits is chance, as in a checksum.
    fn is_buried(&self) -> bool {
        let (stream, form) = (self.stream, &self.pattern.form);
        let clings = |at: usize, other: usize| {
            stream.tokens.get(other).is_some_and(|it| {
                it.kind != Kind::Sign
                    && it.text(stream.text).is_ascii()
                    && stream.tokens[at.max(other)].touches
            })
        };
        let is_within = |item: &Item| {
            let [first, last] = [item.at, item.at + form.length() - 1].map(|at| stream.places[at]);
            item.join != Join::Chain
                && clings(first, first.wrapping_sub(1))
                && (clings(last, last + 1) || form.naming.width() == 1)
        };
        let runs_on = self.pattern.period == form.length()
            && self.count(|it| it.join == Join::Regular && it.fit == Fit::Legal) > 0;
        self.items.len() < 6 && self.items.iter().any(is_within) && !runs_on
    }

    /// Whether it was read as free prose, which forgives more, though most jumps have the same words.
    fn is_steady_after_all(&self) -> bool {
        let key = |item: &Item| self.stream.inner_key(item.at, self.pattern.form.length());
        let items = self.items.len();
        let is_usual = |item: &Item| 10 * self.count(|it| key(it) == key(item)) >= 7 * items;
        !self.pattern.is_steady && items > 3 && self.items.iter().any(is_usual)
    }

    fn count(&self, holds: impl Fn(&Item) -> bool) -> usize {
        self.items.iter().filter(|it| holds(it)).count()
    }
}
