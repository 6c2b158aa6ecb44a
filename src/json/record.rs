//! The shape of a record in JSON. `notation/record.schema.json` describes each field.
//!
//! These types take whatever has the right shape. Whether a number is a die, or a word a side, is
//! for [`read`](super::read) to say, since that depends on the game and the tags.
//!
//! Turns are most of a record, so [`write`](super::write) writes them without a copy in this shape.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::object::object;

/// The fields of an object that this release does not know, and whether each is other than null.
/// Having them also keeps `serde` from taking an array for the object.
pub(super) type Unknown = BTreeMap<String, Option<IgnoredAny>>;

/// The fields that say how to read the others.
#[derive(Deserialize)]
pub(super) struct Envelope {
    pub(super) version: Number,
    pub(super) unreadable: Option<IgnoredAny>,
}

/// A record that could be read, legal or not.
#[derive(Deserialize, Serialize)]
pub(super) struct Record {
    pub(super) version: Number,
    pub(super) game: String,
    #[serde(default)]
    pub(super) tags: Vec<Tag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Box<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<Box<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sketch: Option<Box<Position>>,
    #[serde(default)]
    pub(super) comments: Vec<Comment>,
    #[serde(skip_serializing)]
    pub(super) turns: Vec<Turn>,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

/// A record that could not be read, kept as it stands.
#[derive(Deserialize, Serialize)]
pub(super) struct Unreadable {
    pub(super) version: Number,
    pub(super) unreadable: String,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

object! {
    struct Turn {
        side: Option<SmolStr>,
        roll: Roll,
        steps: Vec<Step>,
        sic: bool,
        comments: Vec<Comment>,
        variations: Vec<Variation>,
    } requires steps
}

pub(super) type Roll = SmallVec<[Option<Number>; 3]>;

#[derive(Deserialize)]
pub(super) struct Variation {
    #[serde(default)]
    pub(super) comments: Vec<Comment>,
    pub(super) turns: Vec<Turn>,
    pub(super) comments_before: Option<Number>,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

object! {
    /// The way of one man or one peg. With room for more places, moving it about would be slow.
    struct Step { places: SmallVec<[Waypoint; 2]>, times: Option<Number> } requires places
}

object! {
    struct Waypoint { at: Option<Place>, hit: bool, over: bool }
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Place {
    Number(Number),
    Word(SmolStr),
}

/// A derived one would buffer each place, and make an error of each word before it took it.
impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PlaceVisitor)
    }
}

struct PlaceVisitor;

impl de::Visitor<'_> for PlaceVisitor {
    type Value = Place;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a place")
    }

    fn visit_str<E>(self, word: &str) -> Result<Place, E> {
        Ok(Place::Word(if word.len() < 4 { SmolStr::new_inline(word) } else { word.into() }))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Place, E> {
        Ok(Place::Number(Number(number)))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Place, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Place, E> {
        self.visit_f64(number as f64)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct Comment {
    pub(super) kind: String,
    pub(super) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) position: Option<Box<Position>>,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

/// It has `red` and `white` in Ludus Anglicorum, and `board` and `pegs` in solitaire.
#[derive(Default, Deserialize, PartialEq, Serialize)]
pub(super) struct Position {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) red: Option<Vec<Pile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) white: Option<Vec<Pile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pegs: Option<Vec<Place>>,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

#[derive(Deserialize, PartialEq, Serialize)]
pub(super) struct Pile {
    pub(super) at: Place,
    pub(super) men: Number,
    #[serde(flatten, skip_serializing)]
    pub(super) unknown: Unknown,
}

/// JSON has one kind of number, so `6.0` is read as `6`. Only whole ones are written.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(into = "u64")]
pub(super) struct Number(pub(super) f64);

impl Number {
    /// The same, if it is whole and small.
    pub(super) fn small(self) -> Option<u8> {
        Some(self.0 as u8).filter(|&small| f64::from(small) == self.0)
    }
}

impl From<Number> for u64 {
    fn from(number: Number) -> Self {
        number.0 as Self
    }
}

impl From<u8> for Number {
    fn from(number: u8) -> Self {
        Self(number.into())
    }
}
