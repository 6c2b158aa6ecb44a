//! Where a game was lost.
//!
//! Once the goal is out of reach it stays so. A review therefore closes in on one turn from both
//! sides, and whatever it has proved when its budget ends still holds.

use super::budget::{Budget, Shortage};
use super::proof::{Proof, narrow};
use super::search::glance;
use super::{Solution, Verdict, decide};
use crate::rules::solitaire::{Goal, Hole, HoleSet, Jump, Position};

/// What is known of the positions of a game. Turn 0 is its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The last turn after which the goal is known to be within reach, and a way from there.
    pub(crate) alive: Option<(usize, Solution)>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(crate) lost: Option<(usize, Proof)>,
    /// What ran out, if turns between those two are left undecided.
    pub(crate) shortage: Option<Shortage>,
}

/// Reviews a game, given as its start and the position after each turn.
pub(crate) fn review(game: &[Position], goal: Goal, budget: &Budget) -> Review {
    let mut review = Review { alive: None, lost: None, shortage: None };
    review.shortage = review.close_in(game, goal, budget).err();
    review
}

impl Review {
    fn close_in(&mut self, game: &[Position], goal: Goal, budget: &Budget) -> Result<(), Shortage> {
        // The quick proofs and the quick solutions come first, to make the most of a small budget.
        let mut puzzles = Vec::new();
        for (turn, &position) in game.iter().enumerate() {
            match narrow(position, goal) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(proof) => {
                    self.lost = Some((turn, proof));
                    break;
                }
            }
        }
        let (mut first_undecided, mut first_missed) = (0, puzzles.len());
        while first_undecided < first_missed {
            let turn = first_undecided.midpoint(first_missed);
            if let Some(jumps) = glance(&puzzles[turn], budget)? {
                self.alive = Some((turn, Solution::chained(jumps)));
                first_undecided = turn + 1;
            } else {
                first_missed = turn;
            }
        }
        // Backwards, because each peg more multiplies the work of a proof.
        for (turn, puzzle) in puzzles.iter().enumerate().skip(first_undecided).rev() {
            match decide(puzzle, budget)? {
                Verdict::Impossible(proof) => self.lost = Some((turn, proof)),
                Verdict::Solved(solution) => {
                    self.alive = Some((turn, solution));
                    break;
                }
            }
        }
        Ok(())
    }
}

/// A peg that the goal has no place for, left with no neighbour to jump or be jumped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stranded {
    /// The turn after which it stood alone for the rest of the game.
    pub(crate) since: usize,
    pub(crate) peg: Hole,
}

/// The pegs that are stranded at the end of a game, the earliest first.
pub(crate) fn stranded(game: &[Position], goal: Goal) -> Vec<Stranded> {
    let wanted = match goal {
        Goal::OnePeg => HoleSet::EMPTY,
        Goal::Figure(figure) => figure.peg_set(),
    };
    let unwanted = game.last().map_or(HoleSet::EMPTY, |last| last.peg_set().without(wanted));
    let mut stranded: Vec<_> = unwanted
        .iter()
        .filter_map(|peg| {
            let turns = game.iter().rev().take_while(|&&it| stands_alone(it, peg)).count();
            (turns > 0).then(|| Stranded { since: game.len() - turns, peg })
        })
        .collect();
    stranded.sort_unstable();
    stranded
}

fn stands_alone(position: Position, peg: Hole) -> bool {
    let mut beside = Jump::DIRECTIONS.into_iter().filter_map(|(x, y)| peg.offset(x, y));
    position.has_peg(peg) && !beside.any(|hole| position.has_peg(hole))
}
