//! The reasons why a goal is out of reach, and those of them that need no search.

use super::class::Class;
use super::pagoda::Pagoda;
use super::puzzle::Puzzle;
use crate::rules::solitaire::{Goal, HoleSet, Position};

/// Why no play leads from a position to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// The position is not the goal, and has no peg to spare for a jump.
    TooFewPegs { pegs: usize, needed: usize },
    /// The position is not the goal, and has no jump.
    NoJump,
    /// The goal is of another position class. A lone peg of this one stands on one of `finishes`.
    Class { finishes: HoleSet },
    /// Each way to end that the class allows is ruled out by one of these counts.
    Pagoda(Vec<PagodaCount>),
    /// A search of every line of play, which examined this many positions.
    Exhausted { examined: u64 },
}

/// A count, and the ends that are worth more by it than the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PagodaCount {
    pub(crate) pagoda: Pagoda,
    pub(crate) ends: Vec<HoleSet>,
}

/// What is left to search for once every quick proof has been tried, or the proof that holds.
pub(super) fn narrow(position: Position, goal: Goal) -> Result<Puzzle, Proof> {
    let (board, pegs) = (position.board(), position.peg_set());
    let lone_pegs = board.holes().map(HoleSet::only);
    let (mut goals, needed): (Vec<_>, _) = match goal {
        Goal::OnePeg => (lone_pegs.clone().collect(), 1),
        Goal::Figure(figure) => (vec![figure.peg_set()], figure.peg_set().len()),
    };
    if goals.contains(&pegs) {
        return Ok(Puzzle { board, starts: vec![pegs], goals: vec![pegs] });
    } else if pegs.len() <= needed {
        return Err(Proof::TooFewPegs { pegs: pegs.len(), needed });
    }

    let class = Class::of(pegs);
    goals.retain(|&goal| Class::of(goal) == class && goal.without(board.hole_set()).is_empty());
    if goals.is_empty() {
        let finishes = lone_pegs.filter(|&peg| Class::of(peg) == class);
        return Err(Proof::Class { finishes: finishes.flat_map(HoleSet::iter).collect() });
    } else if position.jumps().next().is_none() {
        return Err(Proof::NoJump);
    }

    let count_against = |ends: &[HoleSet]| {
        Pagoda::against(board, pegs, ends).map(|pagoda| PagodaCount { pagoda, ends: ends.to_vec() })
    };
    let mut counts = Vec::new();
    let mut open = goals.clone();
    open.retain(|&goal| count_against(&[goal]).map(|count| counts.push(count)).is_none());
    if open.is_empty() {
        // One count for all is easier to follow, where there is one.
        return Err(Proof::Pagoda(count_against(&goals).map_or(counts, |count| vec![count])));
    }
    Ok(Puzzle { board, starts: vec![pegs], goals: open })
}
