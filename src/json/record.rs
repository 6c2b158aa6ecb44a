//! The shape in which a record is written. `notation/record.schema.json` describes each field.

use serde::Serialize;

/// A record that could be read, legal or not.
#[derive(Serialize)]
pub(super) struct Record {
    pub(super) version: u64,
    pub(super) game: String,
    pub(super) tags: Vec<Tag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sketch: Option<Position>,
    pub(super) comments: Vec<Comment>,
    pub(super) turns: Vec<Turn>,
}

/// A record that could not be read, kept as it stands.
#[derive(Serialize)]
pub(super) struct Unreadable {
    pub(super) version: u64,
    pub(super) unreadable: String,
}

#[derive(Serialize)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

#[derive(Serialize)]
pub(super) struct Turn {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) side: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) roll: Vec<Option<u8>>,
    pub(super) steps: Vec<Step>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) sic: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) comments: Vec<Comment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) variations: Vec<Variation>,
}

#[derive(Serialize)]
pub(super) struct Variation {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) comments: Vec<Comment>,
    pub(super) turns: Vec<Turn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) comments_before: Option<usize>,
}

/// The way of one man or one peg.
#[derive(Serialize)]
pub(super) struct Step {
    pub(super) places: Vec<Waypoint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) times: Option<u8>,
}

#[derive(Serialize)]
pub(super) struct Waypoint {
    pub(super) at: Option<Place>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) hit: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) over: bool,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Place {
    Number(u8),
    Word(String),
}

#[derive(Serialize)]
pub(super) struct Comment {
    pub(super) kind: CommentKind,
    pub(super) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) position: Option<Position>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum CommentKind {
    Text,
    Diagram,
    Checkpoint,
    Arrow,
    Highlight,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Position {
    Men { red: Vec<Pile>, white: Vec<Pile> },
    Pegs { board: String, pegs: Vec<String> },
}

#[derive(PartialEq, Serialize)]
pub(super) struct Pile {
    pub(super) at: Place,
    pub(super) men: u8,
}
