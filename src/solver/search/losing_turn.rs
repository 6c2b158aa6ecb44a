//! Where a game was lost.
//!
//! Once the goal is out of reach it stays so. The search therefore closes in on one turn from both
//! sides, and whatever it has proved when its budget ends still holds.

use super::decide::{Decision, decide, decide_puzzle};
use super::refutation::{Refutation, narrow};
use super::settle::quick_search;
use crate::rules::solitaire::{Goal, Jump, Position};
use crate::solver::budget::{Budget, Shortage};

/// What is known of the positions of a game. Turn 0 is its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    /// The last turn after which the goal is known to be within reach, and a way from there.
    pub(crate) alive: Option<(usize, Vec<Jump>)>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(crate) lost: Option<(usize, Refutation)>,
    /// What ran out, if a turn that was asked about is left undecided.
    pub(crate) shortage: Option<Shortage>,
}

impl Bounds {
    /// Looks at a whole game, given as its start and the position after each turn.
    pub(crate) fn of_game(game: &[Position], goal: Goal, budget: &Budget) -> Self {
        let mut bounds = Self::default();
        bounds.shortage = bounds.close_in(game, goal, budget).err();
        bounds
    }

    /// Looks only at the `position` after one `turn`.
    pub(crate) fn of_turn(turn: usize, position: Position, goal: Goal, budget: &Budget) -> Self {
        let mut bounds = Self::default();
        bounds.shortage = decide(position, goal, budget).map(|it| bounds.note(turn, it)).err();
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
