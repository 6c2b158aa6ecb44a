//! Positions, rolls, jumps and codes as text, in the default coordinates and outside any record.

use std::str::FromStr;

use crate::Error;
use crate::diagnostic::Code;
use crate::notation::messages::{Found, SyntaxMessage};
use crate::notation::parse::{self, Expected};
use crate::notation::{Listing, NameKind, Word};
use crate::record::messages::RecordError;
use crate::resolve::{Holes, Points, places};
use crate::rules::anglicorum::{self, Dice, Entry, Reading, Roll, Sketch};
use crate::rules::solitaire::{self, Board, Hole, Jump};
use crate::rules::{Game, Position};

impl anglicorum::Position {
    /// Reads a position such as `red bar 1(12) 7 12; white 24(15)`.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that is impossible under `reading`.
    pub fn parse(text: &str, reading: Reading) -> Result<Self, Error> {
        let list = places::list(text, Game::Anglicorum, Listing::Position).map_err(Error::new)?;
        places::men(&list, Points::Numbers, Self::pileless(reading)).map_err(Error::new)
    }
}

impl solitaire::Position {
    /// Reads a position such as `d2 d3 b4`, or `all but c1`.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or names a hole that `board` lacks.
    pub fn parse(text: &str, board: Board) -> Result<Self, Error> {
        let list = places::list(text, Game::Solitaire, Listing::Position).map_err(Error::new)?;
        places::pegs(&list, Holes::Algebraic, board).map_err(Error::new)
    }
}

impl FromStr for Hole {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse::whole_name(text, Game::Solitaire).map(|name| name.kind()) {
            Some(NameKind::Square(hole)) => Ok(hole),
            _ => Err(Error::new(SyntaxMessage::Expected(
                Expected::Square,
                Found::Token(text.to_owned()),
            ))),
        }
    }
}

/// Takes any position that some reading allows.
impl FromStr for anglicorum::Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, Reading { entry: Entry::Own, ..Reading::default() })
    }
}

/// On the French board. For the English one, use [`parse`](Self::parse).
impl FromStr for solitaire::Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, Board::French)
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let list = places::list(text, Game::Anglicorum, Listing::Sketch).map_err(Error::new)?;
        places::sketched_men(&list, Points::Numbers).map_err(Error::new)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse::game_of_position(text) {
            Some(Game::Anglicorum) => text.parse().map(Self::Anglicorum),
            _ => text.parse().map(Self::Solitaire),
        }
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, Dice::Three)
    }
}

impl FromStr for Jump {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let hole = |name: &str| name.trim().parse().ok();
        let jump = text
            .split_once(parse::is_dash)
            .and_then(|(from, to)| Self::new(hole(from)?, hole(to)?));
        jump.ok_or_else(|| Error::new(RecordError::NotAJump(text.to_owned())))
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_word(text).ok_or_else(|| Error::new(RecordError::NotACode(text.to_owned())))
    }
}

macro_rules! serialize_as_text {
    ($($kind:ty),+) => {$(
        /// As the text that it displays.
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

serialize_as_text!(
    Position,
    anglicorum::Position,
    solitaire::Position,
    Sketch,
    Roll,
    Hole,
    Jump,
    Code,
    crate::Address,
    crate::Site
);
