//! The search for the fewest moves. Each `pass` is wider than the last and has to beat its best,
//! which `merson`'s bound makes hard. One that has room for all that could beat it is a proof.

mod merson;
mod pass;
#[cfg(test)]
mod tests;

use super::puzzle::Puzzle;
use super::refutation::narrow;
use crate::rules::solitaire::{Goal, Hole, HoleSet, Jump, Orientation, Position};
use crate::solver::budget::{Budget, Shortage};
use pass::Passes;

const NARROWEST: usize = 256;
const WIDENING: usize = 4;

/// The shortest solution known, and how much shorter one could be.
#[derive(Clone, Debug)]
pub(crate) struct Fewest {
    /// Where the last jump before the solution landed. That peg goes on without a new move.
    landing: Option<Hole>,
    pub(crate) jumps: Vec<Jump>,
    /// No solution adds fewer moves.
    pub(crate) at_least: usize,
}

impl Fewest {
    /// Starts from any solution.
    pub(crate) const fn new(jumps: Vec<Jump>, landing: Option<Hole>) -> Self {
        Self { landing, jumps, at_least: 0 }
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
        self.improve_from(NARROWEST, (position, goal), budget)
    }

    fn improve_from(
        &mut self,
        mut width: usize,
        (position, goal): (Position, Goal),
        budget: &Budget,
    ) -> Result<(), Shortage> {
        let Some(puzzle) = narrow(position, goal).ok().filter(|_| self.moves() > 0) else {
            return Ok(());
        };
        // A beam breaks its ties by the holes, and a problem should be no harder on its side.
        let turned = Orientation::all().map(|way| (way, turned(&puzzle, way)));
        let upright =
            turned.min_by_key(|(_, puzzle)| (puzzle.starts.clone(), puzzle.goals.clone()));
        let (orientation, puzzle) = upright.unwrap_or((Orientation::NONE, puzzle));
        let mut passes = Passes::new(puzzle, orientation.apply(self.landing.into_iter().collect()));
        self.at_least = passes.at_least();
        while self.at_least < self.moves() {
            let findings = passes.run(width, self.moves(), budget)?;
            let better = findings.better.and_then(|jumps| turned_back(&jumps, orientation));
            self.jumps = better.unwrap_or_else(|| std::mem::take(&mut self.jumps));
            self.at_least = self.at_least.max(findings.at_least);
            width = width.checked_mul(WIDENING).ok_or(Shortage::Memory)?;
        }
        Ok(())
    }
}

fn turned(puzzle: &Puzzle, orientation: Orientation) -> Puzzle {
    let turn = |sets: &[HoleSet]| {
        let mut sets: Vec<_> = sets.iter().map(|&set| orientation.apply(set)).collect();
        sets.sort_unstable();
        sets
    };
    Puzzle { board: puzzle.board, starts: turn(&puzzle.starts), goals: turn(&puzzle.goals) }
}

fn turned_back(jumps: &[Jump], orientation: Orientation) -> Option<Vec<Jump>> {
    let back = |hole| orientation.undo(HoleSet::only(hole)).iter().next();
    jumps.iter().map(|jump| Jump::new(back(jump.from())?, back(jump.to())?)).collect()
}
