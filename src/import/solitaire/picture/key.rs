//! A picture that gives each hole its name.

use super::shape::Grid;
use crate::import::solitaire::token::Value;
use crate::rules::solitaire::{Board, Hole};

#[derive(Debug, PartialEq, Eq)]
pub(in crate::import::solitaire) struct Key {
    names: Vec<(Value, Hole)>,
    pub(in crate::import::solitaire) board: Option<Board>,
}

impl Key {
    pub(super) fn new(grid: &Grid<'_>) -> Self {
        let value = |name: &str| match name.as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => Some(Value::Letter(letter)),
            _ => name.parse().ok().map(Value::Number),
        };
        let names = grid.cells.iter().filter_map(|&(hole, name)| Some((value(name)?, hole)));
        Self {
            names: names.collect(),
            board: grid.board.filter(|_| grid.outside.is_none() || grid.cells.len() == 33),
        }
    }

    pub(in crate::import::solitaire) fn hole(&self, name: Value) -> Option<Hole> {
        self.names.iter().find(|&&(it, _)| it == name).map(|&(_, hole)| hole)
    }
}
