//! The shape of a record in JSON. Places are always point numbers or algebraic holes.

use serde::{Deserialize, Serialize};

pub(super) const VERSION: u64 = 1;

/// Gives each type what JSON and its schema need.
macro_rules! json_types {
    ($($item:item)+) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        $item
    )+};
}

json_types! {
    /// A record that could be read, legal or not.
    pub(super) struct Record {
        /// The version of this structure: 1.
        pub(super) version: u64,
        /// `anglicorum` or `solitaire`.
        pub(super) game: String,
        /// Every tag but `Game`, in order, with inferred ones written out.
        #[serde(default)]
        pub(super) tags: Vec<Tag>,
        /// The starting position, worked out from the tags. If given, it must agree with them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) start: Option<Position>,
        /// Solitaire: the goal if it is a figure, worked out from the tags. If given, it must agree.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) goal: Option<Position>,
        /// The comments of the starting position.
        #[serde(default)]
        pub(super) comments: Vec<Comment>,
        /// The main line.
        pub(super) turns: Vec<Turn>,
    }

    /// A record that could not be read, kept as it stands.
    pub(super) struct Unreadable {
        /// The version of this structure: 1.
        pub(super) version: u64,
        /// Its text.
        pub(super) unreadable: String,
    }

    pub(super) struct Tag {
        pub(super) name: String,
        pub(super) value: String,
    }

    pub(super) struct Turn {
        /// Ludus Anglicorum: `red` or `white`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) side: Option<String>,
        /// Ludus Anglicorum: the dice as written, with null for a gap.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) roll: Vec<Option<u8>>,
        /// None for a pass. In solitaire, exactly one.
        pub(super) steps: Vec<Step>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) comments: Vec<Comment>,
        /// Each starts with another turn in the place of this one.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) variations: Vec<Variation>,
    }

    pub(super) struct Variation {
        /// The comments before its first turn.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) comments: Vec<Comment>,
        pub(super) turns: Vec<Turn>,
    }

    /// The way of one man or one peg.
    pub(super) struct Step {
        /// Two or more; or a single gap, for a play that cannot be read.
        pub(super) places: Vec<Stop>,
        /// 2 or 3 if that many men make it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) times: Option<u8>,
    }

    pub(super) struct Stop {
        /// Null for a gap.
        pub(super) at: Option<Place>,
        /// Ludus Anglicorum: it is marked as a hit.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(super) hit: bool,
        /// Solitaire: it is said to be jumped over. Only a chain with a wrong one keeps these.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(super) over: bool,
    }

    #[serde(untagged, expecting = "a place must be a number or a string")]
    pub(super) enum Place {
        /// A point from 1 to 24, counted from Red's start. In solitaire, a written number that is no hole.
        Number(u8),
        /// `bar`, `off`, or a hole from `a1` (top left) to `g7`.
        Word(String),
    }

    pub(super) struct Comment {
        pub(super) kind: CommentKind,
        /// The remark, the caption, or the position in the record's own coordinates.
        pub(super) text: String,
        /// A checkpoint's position, worked out from its text. If given, it must agree.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub(super) position: Option<Position>,
    }

    #[serde(rename_all = "lowercase")]
    pub(super) enum CommentKind {
        Text,
        Diagram,
        Checkpoint,
    }

    #[serde(untagged, expecting = "a position must have `red` and `white`, or `board` and `pegs`")]
    pub(super) enum Position {
        /// Ludus Anglicorum: each side's piles, in its direction of travel.
        Men { red: Vec<Pile>, white: Vec<Pile> },
        /// Solitaire: `french` or `english`, and the pegs in reading order.
        Pegs { board: String, pegs: Vec<String> },
    }

    pub(super) struct Pile {
        pub(super) at: Place,
        pub(super) men: u8,
    }
}
