//! One value of a table.

use serde::{Serialize, Serializer};

use crate::diagnostic::Verdict;
use crate::message::text::printable;
use crate::message::{Language, Message};
use crate::notation::Word;
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Number(u64),
    /// Twice a number that may end in a half.
    Halves(u64),
    /// Anybody's text.
    Text(String),
    /// Anybody's text that is meant as a date.
    Date(String),
    /// A roll, a play or a position.
    Notation(String),
    Game(Game),
    Side(Side),
    Verdict(Verdict),
    Outcome(Outcome),
}

impl Cell {
    pub(super) fn of<T>(value: Option<T>, kind: fn(T) -> Self) -> Self {
        value.map_or(Self::Empty, kind)
    }

    pub(super) const fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Halves(_))
    }

    /// On one line, with nothing that could steer a terminal.
    pub(super) fn words(&self, language: Language) -> String {
        let is_french = language == Language::French;
        match self {
            Self::Empty => String::new(),
            Self::Number(number) => number.to_string(),
            Self::Halves(halves) if halves % 2 == 0 => (halves / 2).to_string(),
            Self::Halves(halves) => format!("{}{}5", halves / 2, if is_french { ',' } else { '.' }),
            Self::Text(text) | Self::Date(text) => printable(text).replace(['\n', '\t'], " "),
            Self::Notation(text) => text.clone(),
            Self::Game(game) => game.words(language),
            Self::Side(side) => side.words(language).to_lowercase(),
            Self::Verdict(verdict) => verdict.words(language),
            Self::Outcome(outcome) => outcome.words(language),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::Number(number) => number.serialize(serializer),
            Self::Halves(halves) => (*halves as f64 / 2.0).serialize(serializer),
            Self::Text(text) | Self::Date(text) | Self::Notation(text) => {
                text.serialize(serializer)
            }
            Self::Game(game) => game.word().serialize(serializer),
            Self::Side(side) => side.word().serialize(serializer),
            Self::Verdict(verdict) => verdict.serialize(serializer),
            Self::Outcome(outcome) => serializer.collect_str(outcome),
        }
    }
}
