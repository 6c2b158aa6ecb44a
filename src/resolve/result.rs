//! The `Result` tag.

use std::fmt;

use crate::notation::Word;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatedResult {
    Outcome(Outcome),
    /// Just `red` or `white`.
    Winner(Side),
}

impl StatedResult {
    #[inline]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let plain = [
            ("stuck", Outcome::Stuck),
            ("solved", Outcome::Solved),
            ("draw", Outcome::Draw),
            ("unfinished", Outcome::Unfinished),
        ];
        let exact = plain.iter().find(|(word, _)| *word == text);
        let loose = || plain.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        if let Some((_, outcome)) = exact.or_else(loose) {
            return Some(Self::Outcome(*outcome));
        }
        let mut words = text.split_whitespace();
        let side = Side::from_word(words.next()?)?;
        match (words.next(), words.next(), words.next()) {
            (None, ..) => Some(Self::Winner(side)),
            (Some(by), Some(win), None) if by.eq_ignore_ascii_case("by") => {
                Some(Self::Outcome(Outcome::Won(side, Win::from_word(win)?)))
            }
            _ => None,
        }
    }

    /// The one game that can end so, unless both can.
    pub(super) const fn game(self) -> Option<Game> {
        match self {
            Self::Outcome(Outcome::Unfinished) => None,
            Self::Outcome(Outcome::Solved | Outcome::Stuck) => Some(Game::Solitaire),
            _ => Some(Game::Anglicorum),
        }
    }

    /// The record's outcome, if this result agrees with the outcome on the board.
    pub(crate) fn settle(self, on_board: Outcome) -> Option<Outcome> {
        let agrees = match (self, on_board) {
            (Self::Outcome(resigned @ Outcome::Won(_, Win::Resignation)), Outcome::Unfinished) => {
                return Some(resigned);
            }
            (Self::Winner(side), Outcome::Won(winner, _)) => side == winner,
            (Self::Winner(_), _) => false,
            // The source calls the loser of a lurching lympolded too.
            (
                Self::Outcome(Outcome::Won(side, Win::Lympolding)),
                Outcome::Won(winner, Win::Lurching),
            ) => side == winner,
            (Self::Outcome(stated), _) => stated == on_board,
        };
        agrees.then_some(on_board)
    }
}

impl fmt::Display for StatedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(outcome) => outcome.fmt(f),
            Self::Winner(side) => f.write_str(side.word()),
        }
    }
}
