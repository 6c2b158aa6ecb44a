//! Sets of readings that a few tags describe.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::notation::{DISPUTED_RULES, RuleChoice, Word};
use crate::rules::anglicorum::{Dice, Reading};

const RULES: usize = DISPUTED_RULES.len();

/// The readings that can differ on a record. `Dice "chosen"` is checked as `three`.
pub(super) fn distinct_readings() -> impl Iterator<Item = Reading> {
    Reading::all().filter(|reading| reading.dice != Dice::Chosen)
}

/// The readings that agree on some rules, whatever they say of the others.
///
/// ```
/// use lympold::anglicorum::Reading;
/// use lympold::readings::Readings;
///
/// let legal = Readings::of(&"321: 1/7".parse()?)?.legal();
/// assert_eq!(legal[0].tags().collect::<Vec<_>>(), [("Dice", "three")]);
/// assert!(legal[0].contains(Reading::default()));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ReadingSet(
    /// For each disputed rule, a bit for each choice that the set allows. Outside this module a set
    /// allows either one choice of a rule or all.
    [u8; RULES],
);

impl ReadingSet {
    const EVERY: Self = Self([u8::MAX; RULES]);

    pub(super) fn only(mut reading: Reading) -> Self {
        if reading.dice == Dice::Chosen {
            reading.dice = Dice::Three;
        }
        Self(std::array::from_fn(|rule| {
            let choices = DISPUTED_RULES[rule].choices.iter().enumerate();
            choices.map(|(index, choice)| u8::from(reading.has(choice)) << index).sum()
        }))
    }

    /// Whether `reading` is among them.
    pub fn contains(self, reading: Reading) -> bool {
        self.includes(Self::only(reading))
    }

    /// The name and the value of each tag that they share.
    pub fn tags(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.conditions().flatten().map(|choice| (choice.tag.word(), choice.word()))
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| other & !own == 0)
    }

    /// For each rule that matters, the choices that the set allows.
    pub(crate) fn conditions(self) -> impl Iterator<Item = Vec<&'static RuleChoice>> {
        let rules = DISPUTED_RULES.iter().zip(self.0).filter(|&(_, allowed)| allowed != u8::MAX);
        rules.map(|(rule, allowed)| {
            let choices = rule.choices.iter().enumerate();
            choices
                .filter(|(index, _)| allowed >> index & 1 == 1)
                .map(|(_, choice)| choice)
                .collect()
        })
    }

    /// Every set that includes this one. Those that leave the later rules open come first.
    pub(super) fn supersets(self) -> Vec<Self> {
        Self::combinations(|rule| {
            let all: u8 = (1 << DISPUTED_RULES[rule].choices.len()) - 1;
            let wider = (1..all).filter(|allowed| self.0[rule] & !allowed == 0);
            [u8::MAX].into_iter().chain(wider).collect()
        })
    }

    /// The same readings, as sets that name one value for each of their tags.
    pub(super) fn split(self) -> Vec<Self> {
        Self::combinations(|rule| match self.0[rule] {
            u8::MAX => vec![u8::MAX],
            allowed => {
                (0..u8::BITS).map(|bit| allowed & 1 << bit).filter(|&one| one != 0).collect()
            }
        })
    }

    /// The sets that take one of the `options` of each rule. The first rule changes fastest.
    fn combinations(options: impl Fn(usize) -> Vec<u8>) -> Vec<Self> {
        (0..RULES).fold(vec![Self::EVERY], |sets, rule| {
            let with = |allowed| {
                sets.iter().copied().map(move |mut set: Self| {
                    set.0[rule] = allowed;
                    set
                })
            };
            options(rule).into_iter().flat_map(with).collect()
        })
    }
}

impl std::fmt::Debug for ReadingSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.tags()).finish()
    }
}

/// A set is serialized as an object of the tags that its readings share.
impl Serialize for ReadingSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tags().collect::<BTreeMap<_, _>>().serialize(serializer)
    }
}
