//! Sets of readings that a few tags describe.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::notation::Word;
use crate::resolve::TagName;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding, Reading};

const RULES: usize = 5;
/// A reading is numbered by a bit for each rule that has its second value.
pub(super) const READINGS: u8 = 1 << RULES;

/// Each disputed rule with its two values, and the one that `reading` gives it.
/// `Dice "chosen"` is checked as `three`, so it is no third.
fn choices(reading: Reading) -> [(TagName, [&'static str; 2], &'static str); RULES] {
    fn rule<T: Word>(
        tag: TagName,
        values: [T; 2],
        chosen: T,
    ) -> (TagName, [&'static str; 2], &'static str) {
        (tag, values.map(Word::word), chosen.word())
    }
    let Reading { dice, dice_use, bear_off, entry, lympolding } = reading;
    [
        rule(TagName::Dice, [Dice::Three, Dice::TwoAndSix], dice),
        rule(TagName::DiceUse, [DiceUse::Playable, DiceUse::Most], dice_use),
        rule(TagName::BearOff, [BearOff::Farthest, BearOff::Free], bear_off),
        rule(TagName::Entry, [Entry::Vacant, Entry::Own], entry),
        rule(TagName::Lympolding, [Lympolding::Figure, Lympolding::Off], lympolding),
    ]
}

pub(super) fn number(reading: Reading) -> u8 {
    let bits = choices(reading).into_iter().enumerate();
    bits.map(|(rule, (_, [_, second], chosen))| u8::from(chosen == second) << rule).sum()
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
pub struct ReadingSet {
    /// A bit for each rule that matters, and for each of those that has its second value.
    pub(super) rules: u8,
    pub(super) values: u8,
}

impl ReadingSet {
    pub(super) const fn only(reading: u8) -> Self {
        Self { rules: READINGS - 1, values: reading }
    }

    pub(super) fn readings(self) -> impl Iterator<Item = u8> {
        (0..READINGS).filter(move |reading| reading & self.rules == self.values)
    }

    /// Whether `reading` is among them.
    pub fn contains(self, reading: Reading) -> bool {
        number(reading) & self.rules == self.values
    }

    /// The name and the value of each tag that they share.
    pub fn tags(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let rules = choices(Reading::default()).into_iter().enumerate();
        rules.filter(move |(rule, _)| self.rules >> rule & 1 == 1).map(
            move |(rule, (tag, values, _))| {
                (tag.word(), values[usize::from(self.values >> rule & 1)])
            },
        )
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
