//! Settles a puzzle. Beams of growing width, which are quick to find a solution, take turns with
//! the exhaustive search, which alone can show that there is none.

use super::beam::Beam;
use super::exhaustive::Exhaustive;
use super::puzzle::Puzzle;
use super::table::Presence;
use crate::rules::solitaire::{HoleSet, Jump};
use crate::solver::budget::{Budget, Shortage};
use crate::threads;

const NARROWEST: usize = 128;
/// Sorting a wider beam would keep the search from looking at its budget for too long.
const WIDEST: usize = 1 << 17;
const WIDENING: usize = 4;
/// From this width, the two beams run side by side.
const WORTH_THREADS: usize = 2048;

/// How a search ended that had the means to end.
pub(super) enum Settled {
    Solution(Vec<Jump>),
    NoSolution { examined: u64 },
}

/// A solution, if one can be found in a few milliseconds.
pub(super) fn quick_search(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<Vec<Jump>>, Shortage> {
    let mut beams = Beams::new(puzzle);
    beams.widen(budget)?.map_or_else(|| beams.widen(budget), |jumps| Ok(Some(jumps)))
}

pub(super) fn settle(puzzle: &Puzzle, budget: &Budget) -> Result<Settled, Shortage> {
    let mut beams = Beams::new(puzzle);
    if let Some(jumps) = beams.widen(budget)? {
        return Ok(Settled::Solution(jumps));
    }
    let mut exhaustive = Exhaustive::<Presence>::new(puzzle, budget)?;
    let mut beams_fit = true;
    let meeting = loop {
        // The wider a beam that has failed, the less likely a solution, so the exhaustive
        // search's share of the work grows with the width.
        let share = (beams.width as u64).pow(2) * puzzle.length() as u64 / 64;
        let limit = if beams_fit && beams.can_widen() { share } else { u64::MAX };
        match exhaustive.run_up_to(limit) {
            Ok(Some(meeting)) => break meeting,
            Ok(None) => {}
            Err(Shortage::Memory) => {
                drop(exhaustive);
                return beams.widen_to_the_end(budget).map(Settled::Solution);
            }
            Err(shortage) => return Err(shortage),
        }
        match beams.widen(budget) {
            Ok(Some(jumps)) => return Ok(Settled::Solution(jumps)),
            Ok(None) => {}
            Err(Shortage::Memory) => beams_fit = false,
            Err(shortage) => return Err(shortage),
        }
    };
    let examined = exhaustive.examined();
    drop(exhaustive);
    match meeting.midway {
        Some(midway) => settle_through(puzzle, midway, budget),
        None => Ok(Settled::NoSolution { examined }),
    }
}

/// The exhaustive search keeps no paths, which saves most of its memory. The way through a
/// position where its ends met is found again, as two far smaller puzzles.
pub(super) fn settle_through(
    puzzle: &Puzzle,
    midway: HoleSet,
    budget: &Budget,
) -> Result<Settled, Shortage> {
    let there = settle(&Puzzle { goals: vec![midway], ..puzzle.clone() }, budget)?;
    let onward = settle(&Puzzle { starts: vec![midway], ..puzzle.clone() }, budget)?;
    Ok(match (there, onward) {
        (Settled::Solution(there), Settled::Solution(onward)) => {
            Settled::Solution([there, onward].concat())
        }
        (none @ Settled::NoSolution { .. }, _) | (_, none) => none,
    })
}

/// A beam from each end of a puzzle. Often one has an easy time where the other fails.
struct Beams {
    forward: Beam,
    backward: Beam,
    /// The greatest that has been tried to the end.
    width: usize,
}

impl Beams {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            forward: Beam::new(puzzle.clone()),
            backward: Beam::new(puzzle.reversed()),
            width: 0,
        }
    }

    const fn can_widen(&self) -> bool {
        self.width < WIDEST
    }

    /// Tries the next width.
    fn widen(&mut self, budget: &Budget) -> Result<Option<Vec<Jump>>, Shortage> {
        let width = NARROWEST.max(self.width * WIDENING);
        let mut forward = || self.forward.search(width, budget);
        let mut backward = || {
            let jumps = self.backward.search(width, budget)?;
            Ok(jumps.map(|jumps| jumps.into_iter().rev().collect()))
        };
        let results = if width >= WORTH_THREADS && threads::available() > 1 {
            threads::join(forward, backward)
        } else {
            match forward() {
                found @ Ok(Some(_)) => (found, Ok(None)),
                missed => (missed, backward()),
            }
        };
        match results {
            (Ok(Some(jumps)), _) | (_, Ok(Some(jumps))) => Ok(Some(jumps)),
            (Err(shortage), _) | (_, Err(shortage)) => Err(shortage),
            (Ok(None), Ok(None)) => {
                self.width = width;
                Ok(None)
            }
        }
    }

    /// The last hope when the exhaustive search does not fit in memory.
    fn widen_to_the_end(&mut self, budget: &Budget) -> Result<Vec<Jump>, Shortage> {
        while self.can_widen() {
            if let Some(jumps) = self.widen(budget)? {
                return Ok(jumps);
            }
        }
        Err(Shortage::Memory)
    }
}
