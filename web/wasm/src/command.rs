//! What the reader does, and what comes of it.

use lympold::anglicorum::Side::{Red, White};
use lympold::{Error, workbench};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::focus::At;
use crate::offsets::{Edit, Offsets};
use crate::words::{Place, Side};

/// See `lympold::workbench::Command`.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Command {
    Roll {
        dice: String,
    },
    Throw {
        seed: u32,
    },
    Move {
        from: Place,
        to: Place,
    },
    Play {
        turns: String,
    },
    Reply {
        turn: String,
    },
    Comment {
        text: String,
    },
    Caption {
        #[tsify(optional)]
        text: Option<String>,
    },
    Arrow {
        from: Place,
        to: Place,
    },
    Highlight {
        place: Place,
    },
    ClearMarks,
    Cut,
    Promote,
    Tag {
        name: String,
        value: String,
    },
    Resign,
    Draw,
    Tidy,
    Put {
        place: Place,
        piece: Piece,
    },
    Clear,
    Fill,
    Begin {
        #[tsify(optional)]
        first: Option<Side>,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Red,
    White,
    Peg,
    None,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Done {
    #[tsify(optional)]
    pub edit: Option<Edit>,
    /// In the text after the edit.
    pub at: At,
}

impl Done {
    /// `offsets` are those of the text before it.
    pub(crate) fn new(done: &workbench::Done, offsets: &Offsets) -> Self {
        let after = done.change().map(|(_, text)| Offsets::new(text.as_str()));
        Self {
            edit: done.change().map(|(edit, _)| offsets.edit(0, edit)),
            at: At::new(done.focus(), after.as_ref().unwrap_or(offsets)),
        }
    }
}

impl TryFrom<Command> for workbench::Command {
    type Error = Error;

    fn try_from(command: Command) -> Result<Self, Error> {
        Ok(match command {
            Command::Roll { dice } => Self::Roll(dice),
            Command::Throw { seed } => Self::Throw(seed.into()),
            Command::Move { from, to } => Self::Move(from.parse()?, to.parse()?),
            Command::Play { turns } => Self::Play(turns),
            Command::Reply { turn } => Self::Reply(turn),
            Command::Comment { text } => Self::Comment(text),
            Command::Caption { text } => Self::Caption(text),
            Command::Arrow { from, to } => Self::Arrow(from.parse()?, to.parse()?),
            Command::Highlight { place } => Self::Highlight(place.parse()?),
            Command::ClearMarks => Self::ClearMarks,
            Command::Cut => Self::Cut,
            Command::Promote => Self::Promote,
            Command::Tag { name, value } => Self::Tag(name, value),
            Command::Resign => Self::Resign(None),
            Command::Draw => Self::Draw,
            Command::Tidy => Self::Tidy,
            Command::Put { place, piece } => Self::Put(place.parse()?, piece.into()),
            Command::Clear => Self::Clear,
            Command::Fill => Self::Fill,
            Command::Begin { first } => Self::Begin(first.map_or(Red, Into::into)),
        })
    }
}

impl From<Piece> for Option<lympold::Piece> {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Red => Some(lympold::Piece::Man(Red)),
            Piece::White => Some(lympold::Piece::Man(White)),
            Piece::Peg => Some(lympold::Piece::Peg),
            Piece::None => None,
        }
    }
}
