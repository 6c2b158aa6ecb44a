//! Tells a game from a few jumps that any numbers may hold by chance.

use std::cmp::Reverse;

use super::candidates::{Attempt, Candidate};
use super::form::Target;
use super::naming::Script;
use super::search::{Fit, Item, Join};
use super::token::{Kind, Value};

/// No game is as long, even with some jumps written twice.
const MOST_JUMPS: usize = 100;

/// The candidates that are not mere chance, the best first.
pub(super) fn plausible<'s, 'a>(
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
