//! The reasons why a goal is out of reach, and those of them that need no search.
//!
//! One is the position class. Colour the diagonals in three colours by turns. A jump touches one
//! hole of each colour, so it changes each colour's count of pegs by one, and the parity of the sum
//! of any two counts stays. The two directions of diagonal give two such parities each, and so
//! sixteen classes.

use super::pagoda::Pagoda;
use super::puzzle::Puzzle;
use crate::rules::solitaire::{Goal, Hole, HoleSet, Position};

/// Why no play leads from a position to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refutation {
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

/// A weight for each hole, such that no jump raises the total under the pegs. Pegs that are worth
/// less than the goal can then never become the goal.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget, Solvability};
///
/// let record: Record = "[Start \"a4 b4\"]\n[Goal \"f4\"]".parse()?;
/// let state = record.replay()?.last().state();
/// let Solvability::Impossible(proof) = solver::solve(&state, &Budget::default())? else {
///     panic!("one jump cannot reach f4");
/// };
/// let count = &proof.pagodas()[0];
/// assert!(count.weight("a4".parse()?) + count.weight("b4".parse()?) < count.needed());
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PagodaCount {
    pagoda: Pagoda,
    /// The ends that are worth more by it than the position.
    pub(crate) ends: Vec<HoleSet>,
}

impl PagodaCount {
    /// The weight of a hole; 0 for a square that is none.
    pub fn weight(&self, hole: Hole) -> i16 {
        self.pagoda.weight(hole)
    }

    /// The total under the pegs of `position`.
    pub fn worth(&self, position: &Position) -> i16 {
        self.pagoda.worth(position.peg_set())
    }

    /// The least total of the ends that it rules out.
    pub const fn needed(&self) -> i16 {
        self.pagoda.needed()
    }
}

/// What is left to search for once every quick proof has been tried, or the proof that holds.
pub(super) fn narrow(position: Position, goal: Goal) -> Result<Puzzle, Refutation> {
    let (board, pegs) = (position.board(), position.peg_set());
    let lone_pegs = board.holes().map(HoleSet::only);
    let (mut goals, needed): (Vec<_>, _) = match goal {
        Goal::OnePeg => (lone_pegs.clone().collect(), 1),
        Goal::Figure(figure) => (vec![figure.peg_set()], figure.peg_set().len()),
    };
    if goals.contains(&pegs) {
        return Ok(Puzzle { board, starts: vec![pegs], goals: vec![pegs] });
    } else if pegs.len() <= needed {
        return Err(Refutation::TooFewPegs { pegs: pegs.len(), needed });
    }

    let class = Class::of(pegs);
    goals.retain(|&goal| Class::of(goal) == class && goal.without(board.hole_set()).is_empty());
    if goals.is_empty() {
        let finishes = lone_pegs.filter(|&peg| Class::of(peg) == class);
        return Err(Refutation::Class { finishes: finishes.flat_map(HoleSet::iter).collect() });
    } else if position.jumps().next().is_none() {
        return Err(Refutation::NoJump);
    }

    let count_against = |ends: &[HoleSet]| {
        Pagoda::against(board, pegs, ends).map(|pagoda| PagodaCount { pagoda, ends: ends.to_vec() })
    };
    let mut counts = Vec::new();
    let mut open = goals.clone();
    open.retain(|&goal| count_against(&[goal]).map(|count| counts.push(count)).is_none());
    if open.is_empty() {
        // One count for all is easier to follow, where there is one.
        return Err(Refutation::Pagoda(count_against(&goals).map_or(counts, |count| vec![count])));
    }
    Ok(Puzzle { board, starts: vec![pegs], goals: open })
}

/// One of the sixteen classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class(u8);

impl Class {
    pub(super) fn of(pegs: HoleSet) -> Self {
        // The three colours are the three non-zero pairs of bits, which cancel out.
        let colour = |diagonal: u8| diagonal % 3 + 1;
        Self(pegs.iter().fold(0, |class, peg| {
            class ^ colour(peg.column() + peg.row()) ^ colour(peg.column() + 6 - peg.row()) << 2
        }))
    }
}
