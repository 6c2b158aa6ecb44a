//! Reads positions and holes in the notation's default coordinates, outside any record.

use std::str::FromStr;

use crate::Error;
use crate::diagnostic::quoted;
use crate::notation::{NameKind, parse};
use crate::resolve::position::{self, BadPosition};
use crate::resolve::{Holes, Points};
use crate::rules::Game;
use crate::rules::anglicorum::{self, Reading};
use crate::rules::solitaire::{self, Board, Hole};

impl anglicorum::Position {
    /// Reads a position such as `red bar 1(12) 7 12; white 24(15)`.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that is impossible under `reading`.
    pub fn parse(text: &str, reading: Reading) -> Result<Self, Error> {
        let layout = position::layout(text, Game::Anglicorum).map_err(error)?;
        position::men(&layout, Points::Numbers, reading).map_err(error)
    }
}

impl solitaire::Position {
    /// Reads a position such as `d2 d3 b4`, or `all but c1`.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or names a hole that `board` lacks.
    pub fn parse(text: &str, board: Board) -> Result<Self, Error> {
        let layout = position::layout(text, Game::Solitaire).map_err(error)?;
        position::pegs(&layout, Holes::Algebraic, board).map_err(error)
    }
}

impl FromStr for Hole {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse::whole_name(text, Game::Solitaire).map(|name| name.kind()) {
            Some(NameKind::Square(hole)) => Ok(hole),
            _ => Err(Error::new(format!(
                "expected a hole from `a1` to `g7`, found {}",
                quoted(text)
            ))),
        }
    }
}

fn error(bad: BadPosition) -> Error {
    Error::new(bad.into_reason())
}
