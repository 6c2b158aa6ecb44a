//! The questions about one position: whether the goal can be reached, and in how many ways.

use super::exhaustive::Exhaustive;
use super::puzzle::Puzzle;
use super::refutation::{Refutation, narrow};
use super::settle::{Settled, quick_search, settle};
use super::table::Ways;
use crate::rules::solitaire::{Board, Goal, HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Shortage};

/// Whether a goal can be reached, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Solved(Vec<Jump>),
    Impossible(Refutation),
}

/// Finds a way from `position` to `goal`, or proves that there is none.
pub(crate) fn decide(
    position: Position,
    goal: Goal,
    budget: &Budget,
) -> Result<Decision, Shortage> {
    match narrow(position, goal) {
        Ok(puzzle) => decide_puzzle(&puzzle, budget),
        Err(refutation) => Ok(Decision::Impossible(refutation)),
    }
}

pub(super) fn decide_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<Decision, Shortage> {
    Ok(match settle(puzzle, budget)? {
        Settled::Solution(jumps) => Decision::Solved(jumps),
        Settled::NoSolution { examined } => {
            Decision::Impossible(Refutation::Exhausted { examined })
        }
    })
}

/// The number of sequences of jumps that lead from `position` to `goal`.
pub(crate) fn count(position: Position, goal: Goal, budget: &Budget) -> Result<u128, Shortage> {
    match narrow(position, goal) {
        Err(_) => Ok(0),
        Ok(puzzle) if puzzle.length() == 0 => Ok(1),
        Ok(puzzle) => {
            let meeting = Exhaustive::<Ways>::new(&puzzle, budget)?.run_up_to(u64::MAX)?;
            // A number too large for its place in memory is not passed off as exact.
            meeting.and_then(|meeting| meeting.solutions).ok_or(Shortage::Memory)
        }
    }
}

/// The holes that, left empty on a full board, give a start that a quick search solves.
pub(crate) fn working_vacancies(
    board: Board,
    goal: Goal,
    budget: &Budget,
) -> Result<HoleSet, Shortage> {
    let mut working = HoleSet::EMPTY;
    for vacancy in board.holes().map(HoleSet::only) {
        if let Ok(puzzle) = narrow(Position::all_but(board, vacancy), goal)
            && quick_search(&puzzle, budget)?.is_some()
        {
            working = working | vacancy;
        }
    }
    Ok(working)
}
