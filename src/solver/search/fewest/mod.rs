//! The search for the fewest moves. Each `pass` is wider than the last and has to beat its best,
//! which the `bound` makes hard. One that has room for all that could beat it is a proof.

mod bound;
mod pass;
#[cfg(test)]
mod tests;

use super::refutation::narrow;
use crate::rules::solitaire::{Goal, Hole, HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Shortage};
use bound::{Bound, MOST_WATCHED};
use pass::Passes;

const NARROWEST: usize = 256;
const WIDENING: usize = 4;
/// The first tables watch this many holes, and take under a millisecond.
const FEWEST_WATCHED: usize = 12;
/// Tables grow with the positions examined, so that they cost about as much as the next pass.
const PATTERNS_PER_POSITION: u64 = 80;

/// The shortest solution known, and how much shorter one could be.
#[derive(Clone, Debug)]
pub(crate) struct Fewest {
    /// Where the last jump before the solution landed. That peg goes on without a new move.
    landing: Option<Hole>,
    /// The width of the next pass.
    width: usize,
    pub(crate) jumps: Vec<Jump>,
    /// No solution adds fewer moves.
    pub(crate) at_least: usize,
}

impl Fewest {
    /// Starts from any solution.
    pub(crate) const fn new(jumps: Vec<Jump>, landing: Option<Hole>) -> Self {
        Self { landing, width: NARROWEST, jumps, at_least: 0 }
    }

    /// The moves that the solution adds to the game.
    fn moves(&self) -> usize {
        let goes_on = self.jumps.first().is_some_and(|jump| Some(jump.from()) == self.landing);
        Jump::chains(&self.jumps).count() - usize::from(goes_on)
    }

    /// Shortens the solution until none is shorter. What was gained before a shortage is kept.
    pub(crate) fn improve(
        &mut self,
        position: Position,
        goal: Goal,
        budget: &Budget,
    ) -> Result<(), Shortage> {
        let Some(puzzle) = narrow(position, goal).ok().filter(|_| self.moves() > 0) else {
            return Ok(());
        };
        let moving: HoleSet = self.landing.into_iter().collect();
        self.at_least = 1 - moving.len();
        let mut passes = Passes::new(&puzzle, moving);
        let (mut watched, mut examined) = (FEWEST_WATCHED, 1);
        let mut bound = Bound::new(&puzzle, watched, budget)?;
        while self.at_least < self.moves() {
            let worthwhile = MOST_WATCHED.min((examined * PATTERNS_PER_POSITION).ilog2() as usize);
            if worthwhile > watched {
                watched = worthwhile;
                // If they do not fit, the smaller tables still serve. Other shortages last.
                bound = Bound::new(&puzzle, watched, budget).unwrap_or(bound);
            }
            let findings = passes.run((self.width, self.moves()), &bound, budget)?;
            self.jumps = findings.better.unwrap_or_else(|| std::mem::take(&mut self.jumps));
            self.at_least = self.at_least.max(findings.at_least);
            examined += findings.examined as u64;
            self.width = self.width.checked_mul(WIDENING).ok_or(Shortage::Memory)?;
        }
        Ok(())
    }
}
