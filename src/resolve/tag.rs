//! What each known tag may say.

use super::{Holes, Points, StatedResult};
use crate::Error;
pub(crate) use crate::notation::TagName;
use crate::notation::parse::is_tag_name;
use crate::notation::{Word, worded};
use crate::resolve::messages::{Choices, TagMessage};
use crate::rules::Game;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding, Side};
use crate::rules::solitaire::{Board, Problem};

/// Checks a tag's value, and gives its canonical spelling or else says what it may be.
type Spelling = fn(&str) -> Result<String, Choices>;

macro_rules! tags {
    ($($tag:ident: $game:expr, $spelling:expr;)+) => {
        impl TagName {
            /// The one game that has this tag, unless both do.
            pub(super) const fn game(self) -> Option<Game> {
                match self { $(Self::$tag => $game),+ }
            }

            const fn spelling(self) -> Spelling {
                match self { $(Self::$tag => $spelling),+ }
            }
        }
    };
}

const BOTH: Option<Game> = None;
const ANGLICORUM: Option<Game> = Some(Game::Anglicorum);
const SOLITAIRE: Option<Game> = Some(Game::Solitaire);

tags! {
    Game: BOTH, word::<Game>;
    Notation: BOTH, word::<Version>;
    Start: BOTH, any;
    Result: BOTH, result;
    Title: BOTH, any;
    Source: BOTH, any;
    Date: BOTH, any;
    Red: BOTH, any;
    White: BOTH, any;
    Player: BOTH, any;
    First: ANGLICORUM, word::<Side>;
    Dice: ANGLICORUM, word::<Dice>;
    DiceUse: ANGLICORUM, word::<DiceUse>;
    BearOff: ANGLICORUM, word::<BearOff>;
    Entry: ANGLICORUM, word::<Entry>;
    Lympolding: ANGLICORUM, word::<Lympolding>;
    Points: ANGLICORUM, word::<Points>;
    Board: SOLITAIRE, word::<Board>;
    Problem: SOLITAIRE, word::<Problem>;
    Goal: SOLITAIRE, any;
    Holes: SOLITAIRE, word::<Holes>;
}

/// It is no [`TagName`], since it has a meaning only in a record with no game.
pub(super) const SKETCH: &str = "Sketch";

pub(super) fn is_sketch_tag(name: &str) -> bool {
    [SKETCH, "Croquis"].iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// The versions of the notation that this release reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    One = 1,
    /// It adds `(sic)`, the draw by agreement, sketches, arrows and highlights.
    Two = 2,
}

worded! { Version { One = "1", Two = "2" } }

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
    /// The canonical spelling of `value`, or else the values that this tag may have.
    pub(crate) fn canonical(self, value: &str) -> Result<String, Choices> {
        self.spelling()(value)
    }

    pub(crate) fn suits(self, game: Game) -> bool {
        self.game().is_none_or(|only| only == game)
    }

    /// The known tag that an unknown `name` is probably a misspelling of.
    pub(crate) fn near(name: &str) -> Option<Self> {
        let name = name.get(..name.len().min(32))?.to_lowercase();
        let letters = |word: &str| word.bytes().fold(0_u32, |set, letter| set | 1 << (letter % 32));
        let own = letters(&name);
        let allowed = |tag: Self| if tag.word().len() < 6 { 1 } else { 2 };
        // Each letter that the name lacks is a slip, and that is quick to count.
        let distance = |tag: Self| match (letters(tag.word()) & !own).count_ones() as usize {
            missing if missing > allowed(tag) => missing,
            _ => strsim::osa_distance(&name, &tag.word().to_lowercase()),
        };
        let near = Self::all().filter(|&tag| distance(tag) <= allowed(tag));
        near.min_by_key(|&tag| distance(tag)).filter(|_| !name.starts_with("x-"))
    }
}
