//! What the searches are asked: whether a position can reach the goal, in how many ways, and where
//! a game was lost.
//!
//! Once the goal is out of reach it stays so. The search for the losing turn therefore closes in
//! from both sides, and whatever it has proved when its budget ends still holds.

use super::exhaustive::Exhaustive;
use super::puzzle::Puzzle;
use super::refutation::{Refutation, narrow};
use super::settle::{Settled, quick_search, settle};
use super::table::Ways;
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position};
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

fn decide_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<Decision, Shortage> {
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

/// Each hole for a last peg that is not ruled out, with a way there or what ran out.
pub(crate) fn last_pegs(
    position: Position,
    budget: &Budget,
) -> Vec<(Hole, Result<Vec<Jump>, Shortage>)> {
    let board = position.board();
    // The quick solutions come first, so that one hard hole cannot take the budget of the rest.
    let tried = board.holes().filter_map(|hole| {
        let puzzle =
            narrow(position, Goal::Figure(Position::on(board, HoleSet::only(hole)))).ok()?;
        Some((hole, quick_search(&puzzle, budget), puzzle))
    });
    let settled = |(hole, quick, puzzle): (_, Result<_, _>, _)| match quick {
        Ok(Some(jumps)) => Some((hole, Ok(jumps))),
        _ => match settle(&puzzle, budget) {
            Ok(Settled::Solution(jumps)) => Some((hole, Ok(jumps))),
            Ok(Settled::NoSolution { .. }) => None,
            Err(shortage) => Some((hole, Err(shortage))),
        },
    };
    tried.collect::<Vec<_>>().into_iter().filter_map(settled).collect()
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

/// What is known of the positions of a game. Turn 0 is its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnBounds {
    /// The last turn after which the goal is known to be within reach, and a way from there.
    pub(crate) alive: Option<(usize, Vec<Jump>)>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(crate) lost: Option<(usize, Refutation)>,
    /// What ran out, if a turn that was asked about is left undecided.
    pub(crate) shortage: Option<Shortage>,
}

impl TurnBounds {
    /// Looks at a whole game, given as its start and the position after each turn.
    pub(crate) fn of_game(game: &[Position], goal: Goal, budget: &Budget) -> Self {
        let mut bounds = Self::default();
        bounds.shortage = bounds.close_in(game, goal, budget).err();
        bounds
    }

    /// Looks only at the `position` after one `turn`.
    pub(crate) fn of_turn(turn: usize, position: Position, goal: Goal, budget: &Budget) -> Self {
        let mut bounds = Self::default();
        bounds.shortage =
            decide(position, goal, budget).map(|decision| bounds.note(turn, decision)).err();
        bounds
    }

    fn note(&mut self, turn: usize, decision: Decision) {
        match decision {
            Decision::Solved(jumps) => self.alive = Some((turn, jumps)),
            Decision::Impossible(refutation) => self.lost = Some((turn, refutation)),
        }
    }

    fn close_in(&mut self, game: &[Position], goal: Goal, budget: &Budget) -> Result<(), Shortage> {
        // The quick proofs and the quick solutions come first, to make the most of a small budget.
        let mut puzzles = Vec::new();
        for (turn, &position) in game.iter().enumerate() {
            match narrow(position, goal) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(refutation) => {
                    self.lost = Some((turn, refutation));
                    break;
                }
            }
        }
        let (mut first_undecided, mut first_missed) = (0, puzzles.len());
        while first_undecided < first_missed {
            let turn = first_undecided.midpoint(first_missed);
            if let Some(jumps) = quick_search(&puzzles[turn], budget)? {
                self.alive = Some((turn, jumps));
                first_undecided = turn + 1;
            } else {
                first_missed = turn;
            }
        }
        // Backwards, because each peg more multiplies the work of a proof.
        for (turn, puzzle) in puzzles.iter().enumerate().skip(first_undecided).rev() {
            let decision = decide_puzzle(puzzle, budget)?;
            let is_solved = matches!(decision, Decision::Solved(_));
            self.note(turn, decision);
            if is_solved {
                break;
            }
        }
        Ok(())
    }
}
