//! Solves peg solitaire, proves it impossible, counts its solutions and finds where it was lost.
//!
//! It knows only the rules, and answers with facts; the command line puts them into words.
//!
//! A question goes first to the proofs that need no search (`proof`, `class`, `pagoda`). What they
//! leave is a `puzzle` for `search`, in which a `beam` looks for a solution and the `exhaustive`
//! search for the lack of one. Both drop hopeless positions through a `sieve` of pagoda counts,
//! and draw their time and memory from one `budget`.

mod beam;
mod budget;
mod class;
mod exhaustive;
mod frontier;
mod key;
mod pagoda;
mod proof;
mod puzzle;
mod review;
mod search;
mod sieve;
mod simplex;
mod solution;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, Shortage};
pub(crate) use proof::{PagodaCount, Proof};
pub(crate) use review::{Stranded, review, stranded};
pub(crate) use solution::Solution;

use crate::rules::solitaire::{Board, Goal, HoleSet, Position};
use exhaustive::Exhaustive;
use proof::narrow;
use puzzle::Puzzle;
use search::Settled;
use table::Ways;

/// Whether a goal can be reached, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved(Solution),
    Impossible(Proof),
}

/// Finds a way from `position` to `goal`, or proves that there is none.
pub(crate) fn solve(position: Position, goal: Goal, budget: &Budget) -> Result<Verdict, Shortage> {
    match narrow(position, goal) {
        Ok(puzzle) => decide(&puzzle, budget),
        Err(proof) => Ok(Verdict::Impossible(proof)),
    }
}

fn decide(puzzle: &Puzzle, budget: &Budget) -> Result<Verdict, Shortage> {
    Ok(match search::settle(puzzle, budget)? {
        Settled::Solution(jumps) => Verdict::Solved(Solution::chained(jumps)),
        Settled::NoSolution { examined } => Verdict::Impossible(Proof::Exhausted { examined }),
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
            && search::glance(&puzzle, budget)?.is_some()
        {
            working = working | vacancy;
        }
    }
    Ok(working)
}
