//! The one table of the known tags: their names in both languages, their game and their values.

use super::result::StatedResult;
use super::tree::Tag;
use super::words::{Word, folded, is_spelt, worded};
use super::{Holes, Listing, Points, parse};
use crate::message::Language;
use crate::rules::Game;
use crate::rules::anglicorum::{
    BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Reading, Side,
};
use crate::rules::solitaire::{Board, Problem};

macro_rules! tags {
    ($($tag:ident = $($name:literal)|+, $game:expr, $values:expr;)+) => {
        /// A tag that has a meaning. Its French name is its English one in every way.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum TagName { $($tag),+ }

        worded! { TagName { $($tag = $($name)|+),+ } }

        impl TagName {
            /// The tag with this name, in either language and any letter case, with or without accents.
            #[inline]
            #[allow(unreachable_patterns, reason = "a name may be the same in both languages")]
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($($name)|+ => Some(Self::$tag),)+
                    _ => Self::from_word(name),
                }
            }

            /// The one game that has this tag, unless both do.
            pub(crate) const fn game(self) -> Option<Game> {
                match self { $(Self::$tag => $game),+ }
            }

            pub(crate) const fn values(self) -> Values {
                match self { $(Self::$tag => $values),+ }
            }
        }
    };
}

const BOTH: Option<Game> = None;
const ANGLICORUM: Option<Game> = Some(Game::Anglicorum);
const SOLITAIRE: Option<Game> = Some(Game::Solitaire);

// The English name comes first and the usual French one second.
tags! {
    Game = "Game" | "Jeu", BOTH, words::<Game>();
    Notation = "Notation", BOTH, words::<Version>();
    Sketch = "Sketch" | "Croquis", BOTH, Values::Places(Listing::Sketch);
    Start = "Start" | "Départ", BOTH, Values::Places(Listing::Position);
    Result = "Result" | "Résultat", BOTH, Values::Result;
    Title = "Title" | "Titre", BOTH, Values::FreeText;
    Source = "Source", BOTH, Values::FreeText;
    Date = "Date", BOTH, Values::FreeText;
    Red = "Red" | "Rouge", BOTH, Values::FreeText;
    White = "White" | "Blanc", BOTH, Values::FreeText;
    Player = "Player" | "Joueur" | "Joueuse", BOTH, Values::FreeText;
    First = "First" | "Premier" | "Trait", ANGLICORUM, words::<Side>();
    Dice = "Dice" | "Dés", ANGLICORUM, words::<Dice>();
    DiceUse = "DiceUse" | "UsageDesDés", ANGLICORUM, words::<DiceUse>();
    BearOff = "BearOff" | "Sortie", ANGLICORUM, words::<BearOff>();
    Entry = "Entry" | "Rentrée" | "Entrée", ANGLICORUM, words::<Entry>();
    Lympolding = "Lympolding" | "Lympolding" | "Lympoldyng", ANGLICORUM, words::<Lympolding>();
    EarlyWin = "EarlyWin" | "GainAnticipé", ANGLICORUM, words::<EarlyWin>();
    Points = "Points" | "Cases", ANGLICORUM, words::<Points>();
    Board = "Board" | "Plateau", SOLITAIRE, words::<Board>();
    Problem = "Problem" | "Problème", SOLITAIRE, words::<Problem>();
    Goal = "Goal" | "But" | "Objectif", SOLITAIRE, Values::Places(Listing::Position);
    Holes = "Holes" | "Trous", SOLITAIRE, words::<Holes>();
}

/// What a tag may say.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    FreeText,
    /// One of a few choices. The function lists the spellings of each, as [`Word::WORDS`] does.
    Words(fn() -> Vec<&'static [&'static str]>),
    Result,
    /// A list of places, which only the record's other tags can judge.
    Places(Listing),
}

const fn words<T: Word>() -> Values {
    Values::Words(|| T::WORDS.iter().map(|&(_, spellings)| spellings).collect())
}

/// The versions of the notation that this release reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    One = 1,
    /// It adds `(sic)`, the draw by agreement, sketches, arrows and highlights.
    Two = 2,
    /// It adds `BearOff "strict"`, `EarlyWin "no"` and `Lympolding "shut-out"`.
    Three = 3,
}

worded! { Version { One = "1", Two = "2", Three = "3" } }

impl Version {
    /// The version of a record whose `Notation` tag has this value, unless it is a later one.
    pub(crate) fn stated(value: Option<&str>) -> Option<Self> {
        value.map_or(Some(Self::One), Self::from_word)
    }

    /// The value of the `Notation` tag that states it. Version 1 needs none.
    pub(crate) fn tag_value(self) -> Option<&'static str> {
        (self > Self::One).then(|| self.word())
    }

    /// The value that a `Notation` tag must take if `tags` are to be given, unless it `has` one that will do.
    pub(crate) fn raised_for<'a>(
        tags: impl Iterator<Item = (&'a str, &'a str)>,
        has: Option<&str>,
    ) -> Option<&'static str> {
        let tags = tags.map(|(name, value)| (name, Some(value)));
        let needed = Reading::default().with_tags(tags).version();
        (needed > Self::stated(has)?).then(|| needed.word())
    }
}

/// The spellings of the `Goal` of the ordinary game.
const ONE_PEG: &[&str] = &["one", "une boule", "un", "une"];

pub(crate) fn is_one_peg(goal: &str) -> bool {
    ONE_PEG.iter().any(|word| is_spelt(goal, word))
}

impl TagName {
    pub(crate) const COUNT: usize = Self::WORDS.len();

    /// The tag that names who plays `side`.
    pub(crate) const fn of_player(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::White => Self::White,
        }
    }

    const fn names(self) -> &'static [&'static str] {
        Self::WORDS[self as usize].1
    }

    /// Whether two names are those of one tag, known or not.
    pub(crate) fn same(one: &str, other: &str) -> bool {
        one.eq_ignore_ascii_case(other)
            || Self::named(one).is_some_and(|tag| Self::named(other) == Some(tag))
    }

    /// Whether `name` is that of a known tag, but not its English one.
    pub(crate) fn is_french(name: &str) -> bool {
        Self::named(name).is_some_and(|tag| !name.eq_ignore_ascii_case(tag.word()))
    }

    /// Whether `name` is that of a known tag, which an earlier release let a record use as it liked.
    pub(crate) fn was_free(name: &str) -> bool {
        Self::is_french(name) || Self::named(name) == Some(Self::EarlyWin)
    }

    /// Whether `name` begins with `X-`, and so will never have a meaning.
    pub(crate) fn is_reserved_for_users(name: &str) -> bool {
        folded(name).take(2).eq("x-".chars())
    }

    pub(crate) fn french_name(self) -> &'static str {
        in_language(self.names(), Language::French)
    }

    /// The one of its names that `written` spells, so that a message can call it as its author did.
    pub(crate) fn name_like(self, written: &str) -> &'static str {
        self.names().iter().find(|name| is_spelt(written, name)).unwrap_or(&self.word())
    }

    pub(crate) const fn is_free_text(self) -> bool {
        matches!(self.values(), Values::FreeText)
    }

    pub(crate) fn suits(self, game: Game) -> bool {
        self.game().is_none_or(|only| only == game)
    }

    /// The canonical spelling of `value`, unless the tag cannot have it. A list of places that does
    /// not parse is returned as it is, since its fault depends on the game.
    pub(crate) fn canonical(self, value: &str) -> Option<String> {
        self.spelling(value, Language::English)
    }

    /// The French spelling of `value`, or `value` itself if the tag cannot have it.
    pub(crate) fn in_french(self, value: &str) -> String {
        self.spelling(value, Language::French).unwrap_or_else(|| value.to_owned())
    }

    pub(crate) fn french_tag(self, value: &str) -> Tag {
        Tag { name: self.french_name().to_owned(), value: self.in_french(value) }
    }

    fn spelling(self, value: &str, language: Language) -> Option<String> {
        Some(match self.values() {
            Values::FreeText => value.to_owned(),
            Values::Words(choices) => {
                let is_it = |words: &&[&str]| words.iter().any(|word| is_spelt(value, word));
                in_language(choices().into_iter().find(is_it)?, language).to_owned()
            }
            Values::Result => StatedResult::parse(value)?.text(language),
            Values::Places(_) if self == Self::Goal && is_one_peg(value) => {
                in_language(ONE_PEG, language).to_owned()
            }
            Values::Places(listing) => Game::all()
                .find_map(|game| parse::places(value, game, listing).ok())
                .map_or_else(|| value.to_owned(), |places| places.text(language)),
        })
    }

    /// The right value that a wrong one is probably a misspelling of.
    pub(crate) fn correction(self, value: &str) -> Option<String> {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        let right: Vec<String> = match self.values() {
            Values::Words(choices) => owned(&choices().concat()),
            Values::Result => StatedResult::spellings(),
            Values::Places(_) if self == Self::Goal => owned(&ONE_PEG[..2]),
            Values::Places(_) | Values::FreeText => return None,
        };
        let allowed = |word: &String| match word.chars().count() {
            ..3 => 0,
            3..6 => 1,
            6..16 => 2,
            _ => 3,
        };
        let rated = right.into_iter().map(|word| (slips(value.trim(), &word), word));
        let (count, nearest) = rated
            .filter(|(count, word)| *count <= allowed(word))
            .min_by_key(|&(count, _)| count)?;
        (count > 0).then_some(nearest)
    }

    /// The known name that an unknown one is probably a misspelling of.
    pub(crate) fn near(name: &str) -> Option<&'static str> {
        if Self::is_reserved_for_users(name) {
            return None;
        }
        let letters =
            |word| folded(word).fold(0_u32, |set, letter| set | 1 << (letter as u32 % 32));
        let own = letters(name);
        let rate = |(tag, known): (Self, &'static str)| {
            // Everyday words lie close to the French names and to `Sketch`: `Partie`, `Stretch`.
            let allowed = match (known == tag.word(), known.chars().count()) {
                (false, ..5) => 0,
                (true, 6..) if tag != Self::Sketch => 2,
                _ => 1,
            };
            // Each letter that the name lacks is a slip, and that is quick to count.
            let missing = (letters(known) & !own).count_ones() as usize;
            let count = if missing > allowed { missing } else { slips(name, known) };
            (count <= allowed).then_some((count, known))
        };
        let names = Self::all().flat_map(|tag| tag.names().iter().map(move |&name| (tag, name)));
        names.filter_map(rate).min_by_key(|&(count, _)| count).map(|(_, known)| known)
    }
}

/// In a list of spellings the English one comes first, and the French one second if it differs.
fn in_language(spellings: &[&'static str], language: Language) -> &'static str {
    match (language, spellings) {
        (Language::French, [_, french, ..]) => french,
        _ => spellings[0],
    }
}

/// How many letters of `typed` are wrong, missing, extra or swapped, whatever the case and accents.
fn slips(typed: &str, right: &str) -> usize {
    const LONGEST: usize = 64;
    let [typed, right]: [String; 2] =
        [typed, right].map(|text| folded(text).take(LONGEST).collect());
    strsim::osa_distance(&typed, &right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_has_a_french_spelling_that_reads_back() {
        for tag in TagName::all() {
            assert_eq!(TagName::named(tag.french_name()), Some(tag));
            let values = match tag.values() {
                Values::Words(choices) => choices().concat().into_iter().map(Into::into).collect(),
                Values::Result => StatedResult::spellings(),
                Values::Places(_) => vec!["red bar 1(13) off; white 24(15)".to_owned()],
                Values::FreeText => vec!["Été".to_owned()],
            };
            for value in values {
                assert!(tag.canonical(&value).is_some(), "{value}");
                assert_eq!(tag.canonical(&tag.in_french(&value)), tag.canonical(&value));
            }
        }
        assert_eq!(TagName::Start.in_french("all but d4"), "tout sauf d4");
        assert_eq!(TagName::Result.in_french("red by resignation"), "Rouge gagne par abandon");
    }
}
