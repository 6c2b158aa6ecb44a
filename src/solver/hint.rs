//! The next move, for a player who asks.

use super::budget::{Budget, Shortage};
use super::proof::Proof;
use super::solution::PegMove;
use super::solvability::{Solvability, solve};
use crate::message::{Language, Localize, Message};
use crate::solver::messages::HintMessage;
use crate::{Error, GameState};

/// What a player should do next. See [`hint`].
///
/// ```
/// use lympold::solver::{self, Budget, Hint};
/// use lympold::{GameState, Position};
///
/// let state = GameState::from("d4".parse::<Position>()?);
/// assert_eq!(solver::hint(&state, &Budget::default())?, Hint::Solved);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This move keeps the goal within reach.
    Try(PegMove),
    /// The position is the goal.
    Solved,
    /// No move can help.
    Impossible(Proof),
    /// The budget ran out first.
    Unknown(Shortage),
}

/// Finds a move that keeps the goal within reach. Its words give nothing more away.
///
/// ```
/// use lympold::solver::{self, Budget};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 f4-d4-d6 d7-d5 b4-d4 d5-d3".parse()?;
/// let hint = solver::hint(&record.replay()?.last().state(), &Budget::default())?;
/// assert_eq!(hint.localize(Language::English), "Try d2-d4.");
/// assert_eq!(hint.localize(Language::French), "Essayez d2-d4.");
/// # Ok::<(), lympold::Error>(())
/// ```
///
/// # Errors
///
/// If the game is not solitaire.
pub fn hint(state: &GameState, budget: &Budget) -> Result<Hint, Error> {
    Ok(match solve(state, budget)? {
        Solvability::Solved(way) => way.moves().first().cloned().map_or(Hint::Solved, Hint::Try),
        Solvability::Impossible(proof) => Hint::Impossible(proof),
        Solvability::Unknown(shortage) => Hint::Unknown(shortage),
    })
}

impl Localize for Hint {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Try(next) => HintMessage::Try(next.to_string()),
            Self::Solved => HintMessage::Solved,
            Self::Impossible(_) => HintMessage::OutOfReach,
            Self::Unknown(shortage) => HintMessage::NotFound(*shortage),
        }
        .words(language)
    }
}
