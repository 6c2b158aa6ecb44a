//! English grammar, and the words for the rules' own values.

use std::fmt::Display;

use super::text::listed;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Board;
use crate::rules::{Game, Outcome};

pub(crate) trait English {
    fn english(&self) -> String;
}

/// `1 turn`, `0 turns`.
pub(crate) fn plural<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// `a, b and c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

/// `a, b or c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

impl English for Game {
    fn english(&self) -> String {
        self.to_string()
    }
}

impl English for Side {
    fn english(&self) -> String {
        self.to_string()
    }
}

impl English for Outcome {
    fn english(&self) -> String {
        self.to_string()
    }
}

impl English for Board {
    fn english(&self) -> String {
        match self {
            Self::French => "the French board",
            Self::English => "the English board",
        }
        .into()
    }
}
