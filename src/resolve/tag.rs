//! The table of known tags.

use super::{Holes, Points, StatedResult};
use crate::Error;
use crate::message::tags::{Choices, TagMessage};
use crate::notation::parse::is_tag_name;
use crate::notation::{Word, worded};
use crate::rules::Game;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding, Side};
use crate::rules::solitaire::{Board, Problem};

/// Checks a tag's value, and gives its canonical spelling or else says what it may be.
type Spelling = fn(&str) -> Result<String, Choices>;

macro_rules! tags {
    ($($tag:ident = $name:literal, $game:expr, $spelling:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum TagName { $($tag),+ }

        worded! { TagName { $($tag = $name),+ } }

        impl TagName {
            /// The one game that has this tag, unless both do.
            pub(super) const fn game(self) -> Option<Game> {
                match self { $(Self::$tag => $game),+ }
            }

            const fn spelling(self) -> Spelling {
                match self { $(Self::$tag => $spelling),+ }
            }

            /// The tag with this name, in any letter case.
            #[inline]
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$tag),)+
                    _ => Self::all().find(|tag| tag.word().eq_ignore_ascii_case(name)),
                }
            }
        }
    };
}

const BOTH: Option<Game> = None;
const ANGLICORUM: Option<Game> = Some(Game::Anglicorum);
const SOLITAIRE: Option<Game> = Some(Game::Solitaire);

tags! {
    Game = "Game", BOTH, word::<Game>;
    Notation = "Notation", BOTH, word::<Version>;
    Start = "Start", BOTH, any;
    Result = "Result", BOTH, result;
    Title = "Title", BOTH, any;
    Source = "Source", BOTH, any;
    Date = "Date", BOTH, any;
    Red = "Red", BOTH, any;
    White = "White", BOTH, any;
    Player = "Player", BOTH, any;
    First = "First", ANGLICORUM, word::<Side>;
    Dice = "Dice", ANGLICORUM, word::<Dice>;
    DiceUse = "DiceUse", ANGLICORUM, word::<DiceUse>;
    BearOff = "BearOff", ANGLICORUM, word::<BearOff>;
    Entry = "Entry", ANGLICORUM, word::<Entry>;
    Lympolding = "Lympolding", ANGLICORUM, word::<Lympolding>;
    Points = "Points", ANGLICORUM, word::<Points>;
    Board = "Board", SOLITAIRE, word::<Board>;
    Problem = "Problem", SOLITAIRE, word::<Problem>;
    Goal = "Goal", SOLITAIRE, any;
    Holes = "Holes", SOLITAIRE, word::<Holes>;
}

/// The versions of the notation that this release reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    One,
}

worded! { Version { One = "1" } }

fn word<T: Word>(value: &str) -> Result<String, Choices> {
    T::from_word(value).map(|value| value.word().to_owned()).ok_or_else(choices::<T>)
}

pub(super) fn choices<T: Word>() -> Choices {
    Choices::Words(T::all().map(T::word).collect())
}

fn result(value: &str) -> Result<String, Choices> {
    StatedResult::parse(value).map(|result| result.to_string()).ok_or(Choices::Results(None))
}

/// Free text, or a position, which only a record's other tags can judge.
fn any(value: &str) -> Result<String, Choices> {
    Ok(value.to_owned())
}

/// Refuses a tag that could not be written on its line and read again.
pub(super) fn check_writable(name: &str, value: &str) -> Result<(), Error> {
    if !is_tag_name(name) {
        Err(Error::new(TagMessage::NotAName(name.to_owned())))
    } else if value.contains(['\n', '\r', '\u{feff}']) {
        Err(Error::new(TagMessage::ValueHasLineEnd(name.to_owned())))
    } else {
        Ok(())
    }
}

impl TagName {
    pub(super) const COUNT: usize = Self::WORDS.len();

    /// The canonical spelling of `value`, or else the values that this tag may have.
    pub(super) fn canonical(self, value: &str) -> Result<String, Choices> {
        self.spelling()(value)
    }

    pub(super) fn suits(self, game: Game) -> bool {
        self.game().is_none_or(|only| only == game)
    }

    /// The known tag that an unknown `name` is probably a misspelling of.
    pub(crate) fn near(name: &str) -> Option<Self> {
        let name = name.get(..name.len().min(32))?.to_lowercase();
        let distance = |tag: Self| strsim::osa_distance(&name, &tag.word().to_lowercase());
        let allowed = |tag: Self| if tag.word().len() < 6 { 1 } else { 2 };
        let near = Self::all().filter(|&tag| distance(tag) <= allowed(tag));
        near.min_by_key(|&tag| distance(tag)).filter(|_| !name.starts_with("x-"))
    }
}
