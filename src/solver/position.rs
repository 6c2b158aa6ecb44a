//! The questions about one position: whether it can be solved, in how many ways, and what to play.

use serde::{Serialize, Serializer};

use super::budget::{Budget, Shortage};
use super::messages::{HintMessage, SolverHeadline, SolverRemark};
use super::proof::Proof;
use super::search;
use super::search::Decision;
use super::solution::{PegMove, Solution};
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::{Error, GameState};

/// Whether the goal can be reached, with the evidence. See [`solve`].
///
/// ```
/// use lympold::solver::{self, Budget, Solvability};
/// use lympold::{GameState, Position};
///
/// let state = GameState::from("a4 g4".parse::<Position>()?);
/// assert!(matches!(solver::solve(&state, &Budget::default())?, Solvability::Impossible(_)));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// It can, in this way.
    Solved(Solution),
    /// It cannot, for this reason.
    Impossible(Proof),
    /// The budget ran out first.
    Unknown(Shortage),
}

/// The number of winning sequences of jumps. See [`count`].
///
/// ```
/// use lympold::solver::{self, Budget, SolutionCount};
/// use lympold::{GameState, Position};
///
/// let state = GameState::from("c4 d4".parse::<Position>()?);
/// assert_eq!(solver::count(&state, &Budget::default())?, SolutionCount::Exact(2));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    /// There are just this many.
    Exact(u128),
    /// The budget ran out first.
    Unknown(Shortage),
}

/// Finds a way to the goal, or proves that there is none.
///
/// ```
/// use lympold::solver::{self, Budget, Solvability};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Problem \"croix\"]".parse()?;
/// let found = solver::solve(&record.replay()?.last().state(), &Budget::default())?;
/// assert!(matches!(&found, Solvability::Solved(solution) if solution.jumps().count() == 8));
/// assert!(found.localize(Language::French).starts_with("Le but est atteint en 8 sauts"));
/// # Ok::<(), lympold::Error>(())
/// ```
///
/// # Errors
///
/// If the game is not solitaire.
pub fn solve(state: &GameState, budget: &Budget) -> Result<Solvability, Error> {
    let task = Task::of(state)?;
    Ok(match search::decide(task.position, task.setup.goal, budget) {
        Ok(Decision::Solved(jumps)) => Solvability::Solved(Solution::new(jumps, &task.setup)),
        Ok(Decision::Impossible(refutation)) => Solvability::Impossible(Proof { refutation, task }),
        Err(shortage) => Solvability::Unknown(shortage),
    })
}

/// Counts the sequences of jumps that lead to the goal. That takes far more than to find one.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget, Shortage, SolutionCount};
///
/// let record: Record = "[Problem \"croix\"]".parse()?;
/// let state = record.replay()?.last().state();
/// assert_eq!(solver::count(&state, &Budget::default())?, SolutionCount::Exact(16));
///
/// let meagre = Budget::default().work(3);
/// assert_eq!(solver::count(&state, &meagre)?, SolutionCount::Unknown(Shortage::Work));
/// # Ok::<(), lympold::Error>(())
/// ```
///
/// # Errors
///
/// If the game is not solitaire.
pub fn count(state: &GameState, budget: &Budget) -> Result<SolutionCount, Error> {
    Ok(SolutionCount::of(&Task::of(state)?, budget))
}

impl SolutionCount {
    pub(super) fn of(task: &Task, budget: &Budget) -> Self {
        search::count(task.position, task.setup.goal, budget)
            .map_or_else(Self::Unknown, Self::Exact)
    }
}

/// A count is serialized as a string of digits, since many readers would round so large a number,
/// or as null if it is not known.
impl Serialize for SolutionCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Exact(count) => serializer.collect_str(count),
            Self::Unknown(_) => serializer.serialize_none(),
        }
    }
}

impl Localize for Solvability {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Solved(solution) => solution.localize(language),
            Self::Impossible(proof) => proof.localize(language),
            Self::Unknown(shortage) => SolverHeadline::Undecided(*shortage).words(language),
        }
    }
}

impl Localize for SolutionCount {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Exact(count) => SolverRemark::Solutions(count),
            Self::Unknown(shortage) => SolverRemark::CountUnknown(shortage),
        }
        .words(language)
    }
}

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
