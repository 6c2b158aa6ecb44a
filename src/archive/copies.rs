//! Tells which records are copies of earlier ones, from a few dozen bytes for each.

use std::collections::{BTreeMap, BTreeSet};

use super::date::{Date, Day};
use super::entry::Entry;
use super::messages::Repeat;
use super::tags::{Folded, TagLookup};
use super::trail::{Fingerprint, Tail};
use crate::notation::TagName;
use crate::rules::Outcome;

/// How many games with the same turns, or with the same players and date, a record is compared
/// with. This keeps the time linear. Past it, only a copy with the very same tags is found.
const MOST_COMPARED: usize = 256;

/// All that is compared of a record.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signature {
    pub(super) fingerprint: Fingerprint,
    pub(super) tail: Option<Tail>,
    pub(super) occasion: Occasion,
}

/// Who played a game, when, and how it ended, as far as its record says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Occasion {
    /// A hash of each side's name, or 0 for none.
    pub(super) players: [u32; 2],
    /// The first day and the last on which it may have been.
    days: [Day; 2],
    /// `None` if the record has an error.
    pub(super) result: Option<Outcome>,
}

impl Occasion {
    pub(super) fn of(tags: &TagLookup<'_>, result: Option<Outcome>) -> Self {
        let red = tags.text(TagName::Red).or_else(|| tags.text(TagName::Player));
        let hash = |text: &str| (Fingerprint::of(Folded::of_name(text)).short() as u32).max(1);
        let players = [red, tags.text(TagName::White)].map(|name| name.as_deref().map_or(0, hash));
        let days = match tags.text(TagName::Date).map(|text| Date::in_tag(&text).ok_or(text)) {
            None => [Day::default(), (u16::MAX, u8::MAX, u8::MAX)],
            Some(Ok(date)) => [date.first_day(), date.last_day()],
            // A date that cannot be read is a day of its own, in a year that no calendar has reached.
            Some(Err(text)) => {
                let [high, low, month, day] = hash(&text).to_be_bytes();
                [(u16::from_be_bytes([high | 0x80, low]), month, day); 2]
            }
        };
        Self { players, days, result }
    }

    /// What the two say together, unless they contradict each other.
    fn merged(self, other: Self) -> Option<Self> {
        let pairs = [0, 1].map(|side| (self.players[side], other.players[side]));
        let days = [self.days[0].max(other.days[0]), self.days[1].min(other.days[1])];
        let players_agree = pairs.iter().all(|&(one, other)| one == other || one.min(other) == 0);
        let ends = [self, other].map(|game| game.result.filter(|&end| end != Outcome::Unfinished));
        let ends_agree = !matches!(ends, [Some(one), Some(other)] if one != other);
        (players_agree && days[0] <= days[1] && ends_agree).then(|| Self {
            players: pairs.map(|(one, other)| one.max(other)),
            days,
            result: ends[0].or(ends[1]).or(self.result).or(other.result),
        })
    }
}

/// What was known of a game before a later copy gave its players or its result, and what is known now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Addition {
    pub(super) before: Occasion,
    pub(super) after: Occasion,
}

/// What a record is to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Novelty {
    New,
    Copy(Option<Addition>),
    /// An earlier game of the same players and date has the same turns, but for the last few of one,
    /// or has another result.
    LikelyCopy(Origin),
}

/// Where a record was found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Origin {
    /// How many files had been named by then.
    pub(super) files: u32,
    pub(super) record: u32,
}

/// The games that have been seen. Hash tables would take three times the room while they grow.
#[derive(Clone, Debug, Default)]
pub(super) struct SeenGames {
    games: BTreeSet<(Fingerprint, Occasion)>,
    /// The end of each game that names a player, under a hash of its occasion.
    tails: BTreeSet<(u32, Tail, Origin)>,
}

impl SeenGames {
    pub(super) fn add(&mut self, signature: Signature, origin: Origin) -> Novelty {
        let Signature { fingerprint, tail, occasion } = signature;
        let alike = self.games.range((fingerprint, Occasion::default())..);
        let mut alike = alike.take_while(|(other, _)| *other == fingerprint).take(MOST_COMPARED);
        if alike.clone().next().is_some() && self.games.contains(&(fingerprint, occasion)) {
            return Novelty::Copy(None);
        }
        if let Some((first, both)) = alike.find_map(|&game| Some((game, game.1.merged(occasion)?)))
        {
            // A first copy with no names must not stand for the games of two different pairs.
            self.games.remove(&first);
            self.games.insert((fingerprint, both));
            let (before, after) = (first.1, both);
            let says_more = (before.players, before.result) != (after.players, after.result);
            return Novelty::Copy(says_more.then_some(Addition { before, after }));
        }
        self.games.insert((fingerprint, occasion));
        match tail.filter(|_| occasion.players != [0, 0]) {
            Some(tail) => self.add_tail(
                Fingerprint::of((occasion.players, occasion.days)).short() as u32,
                tail,
                origin,
            ),
            None => Novelty::New,
        }
    }

    fn add_tail(&mut self, occasion: u32, tail: Tail, origin: Origin) -> Novelty {
        let others = self.tails.range((occasion, Tail::default(), Origin::default())..);
        let mut others = others.take_while(|(other, ..)| *other == occasion).take(MOST_COMPARED);
        let earlier = others.find(|&&(_, other, _)| tail.nearly_matches(other)).copied();
        self.tails.insert((occasion, tail, origin));
        earlier.map_or(Novelty::New, |(.., origin)| Novelty::LikelyCopy(origin))
    }
}

/// Says of each record of one file which earlier one it repeats. For exact copies that takes more
/// room than a search of a large archive can spare.
#[derive(Debug, Default)]
pub(crate) struct Repeats {
    seen: SeenGames,
    originals: BTreeMap<Fingerprint, Vec<(Occasion, u64)>>,
}

impl Repeats {
    /// The next entry must come from a query that looks for copies. It is told what it adds to its game.
    pub(crate) fn add(&mut self, entry: &mut Entry) -> Option<Repeat> {
        let (signature, number) = (entry.signature?, entry.number());
        let alike = self.originals.entry(signature.fingerprint).or_default();
        let likely = match self.seen.add(signature, Origin { files: 0, record: number as u32 }) {
            Novelty::New => None,
            Novelty::LikelyCopy(earlier) => Some(Repeat::Likely(earlier.record.into())),
            Novelty::Copy(addition) => {
                entry.addition = addition;
                let agreeing = |(occasion, number): &mut (Occasion, u64)| {
                    *occasion = occasion.merged(signature.occasion)?;
                    Some(Repeat::Copy(*number))
                };
                return alike.iter_mut().find_map(agreeing);
            }
        };
        alike.push((signature.occasion, number));
        likely
    }
}
