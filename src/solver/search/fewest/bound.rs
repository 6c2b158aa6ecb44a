//! The least number of moves that a position needs, from tables for some of the holes.
//!
//! Watch only those holes, and let each of the others be full or empty as a jump would have it.
//! Every real move is then still a move, so the fewest moves of that smaller game are a lower
//! bound. They are found for all its patterns of pegs at once, backwards from the goal.

use std::collections::VecDeque;

use super::pass::last_moves;
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump};
use crate::solver::budget::{Budget, Loan, Shortage};
use crate::solver::search::puzzle::Puzzle;

/// The holes that each table watches, the most telling first. Both begin with those that no jump
/// passes over, since each of their pegs needs a move of its own. The first goes on with the holes
/// that those pegs jump over, and the second with the holes on which they land.
const WATCHED: [&str; 2] = [
    "c1 e1 a3 g3 a5 g5 c7 e7 b2 f2 b6 f6 c2 e2 b3 f3 b5 f5 c6 e6",
    "c1 e1 a3 g3 a5 g5 c7 e7 b2 f2 b6 f6 c3 e3 c5 e5 d2 b4 f4 d6 d4",
];
/// The length of the longer list.
pub(super) const MOST_WATCHED: usize = 21;
/// A peg keeps to every other row and column, which leaves it at most this many holes.
const MOST_IN_REACH: usize = 12;
/// The patterns of a table for each real ending that is sought, which keeps their costs alike.
const PATTERNS_PER_ENDING: usize = 32;

pub(super) struct Bound<'b>([Table<'b>; 2]);

impl<'b> Bound<'b> {
    /// Watches up to this many `holes`, at least six. Each one doubles the time and the memory.
    pub(super) fn new(puzzle: &Puzzle, holes: usize, budget: &'b Budget) -> Result<Self, Shortage> {
        let [first, second] = WATCHED.map(|names| {
            let named = names.split(' ').map(HoleSet::named);
            let on_board = named.filter(|&hole| hole.without(puzzle.board.hole_set()).is_empty());
            Table::blank(&on_board.take(holes).collect::<Vec<_>>(), budget)
        });
        let mut tables = [first?, second?];
        let endings = endings(puzzle, (1 << holes) / PATTERNS_PER_ENDING);
        tables.iter_mut().try_for_each(|table| table.fill(puzzle.board, &endings, budget))?;
        Ok(Self(tables))
    }

    /// No fewer moves lead from `pegs` to a goal, in a game from the puzzle's start.
    #[inline(always)]
    pub(super) fn moves_needed(&self, pegs: HoleSet) -> usize {
        let [first, second] = &self.0;
        first.moves[first.pattern(pegs)].max(second.moves[second.pattern(pegs)]).into()
    }
}

/// The goals, the positions one real move before them, and so on while a step back finds fewer
/// than `most`. The smaller games would allow many endings that the real one does not.
fn endings(puzzle: &Puzzle, most: usize) -> Vec<Vec<HoleSet>> {
    let mut endings = vec![puzzle.goals.clone()];
    while let Some(later) = endings.last().filter(|later| !later.is_empty()) {
        let moves = later.iter().flat_map(|&pegs| last_moves(puzzle, pegs));
        let mut earlier: Vec<_> = moves.map(|(origin, _)| origin).take(most).collect();
        if earlier.len() == most {
            break;
        }
        earlier.sort_unstable();
        earlier.dedup();
        endings.push(earlier);
    }
    endings
}

struct Table<'b> {
    /// What the pegs of each row add to a pattern, which has a bit for each hole that is watched.
    rows: Box<[[u32; 256]; 7]>,
    /// The fewest moves from each pattern, or `u8::MAX` if it has no way to a goal.
    moves: Loan<'b, u8>,
}

impl<'b> Table<'b> {
    fn blank(watched: &[HoleSet], budget: &'b Budget) -> Result<Self, Shortage> {
        let pattern = |pegs: u64| {
            watched.iter().rev().fold(0, |bits, hole| bits << 1 | u32::from(hole.0 & pegs != 0))
        };
        let row = |row: usize| std::array::from_fn(|pegs| pattern((pegs as u64) << (8 * row)));
        let mut moves = budget.allocate(1 << watched.len())?;
        moves.fill(u8::MAX);
        Ok(Self { rows: Box::new(std::array::from_fn(row)), moves })
    }

    #[inline(always)]
    fn pattern(&self, pegs: HoleSet) -> usize {
        let rows = self.rows.iter().zip(pegs.0.to_le_bytes());
        rows.fold(0, |pattern, (row, pegs)| pattern | row[usize::from(pegs)]) as usize
    }

    /// Works back from the earliest of the `endings`, a move at a time.
    fn fill(
        &mut self,
        board: Board,
        endings: &[Vec<HoleSet>],
        budget: &Budget,
    ) -> Result<(), Shortage> {
        // A set of patterns has a bit for each.
        let none = || budget.allocate::<u64>(self.moves.len() / 64);
        let (mut known, mut reached) = (none()?, none()?);
        let mut runs = (0..MOST_IN_REACH).map(|_| none()).collect::<Result<Vec<_>, _>>()?;
        let mut moves = endings.len() as u8 - 1;
        for pattern in endings[usize::from(moves)].iter().map(|&pegs| self.pattern(pegs)) {
            reached[pattern / 64] |= 1 << (pattern % 64);
        }
        while known[..] != reached[..] {
            for (at, (known, &reached)) in known.iter_mut().zip(reached.iter()).enumerate() {
                let mut new = reached & !std::mem::replace(known, reached);
                while new != 0 {
                    self.moves[64 * at + new.trailing_zeros() as usize] = moves;
                    new &= new - 1;
                }
            }
            for parities in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                budget.spend(0)?;
                let holes = board.holes().filter(|at| (at.row() % 2, at.column() % 2) == parities);
                let holes: Vec<_> = holes.collect();
                self.find_runs(&holes, &known, &mut runs[..holes.len()]);
                for run in &runs[..holes.len()] {
                    reached.iter_mut().zip(run.iter()).for_each(|(all, run)| *all |= run);
                }
            }
            moves += 1;
        }
        for (moves, positions) in endings.iter().enumerate().rev() {
            for &pegs in positions {
                let pattern = self.pattern(pegs);
                self.moves[pattern] = moves as u8;
            }
        }
        Ok(())
    }

    /// For each of `holes`, the patterns that its peg can turn into one that is `known`, by any
    /// number of jumps among them.
    fn find_runs(&self, holes: &[Hole], known: &[u64], runs: &mut [Loan<'_, u64>]) {
        runs.iter_mut().for_each(|run| run.copy_from_slice(known));
        let mut open: VecDeque<_> = (0..holes.len()).collect();
        while let Some(to) = open.pop_front() {
            for from in 0..holes.len() {
                if let Some(jump) = Jump::new(holes[from], holes[to])
                    && let Ok([before, after]) = runs.get_disjoint_mut([from, to])
                    && self.take_back(jump, after, before)
                    && !open.contains(&from)
                {
                    open.push_back(from);
                }
            }
        }
    }

    /// Adds to `before` each pattern that `jump` turns into one of `after`, and says if any is new.
    fn take_back(&self, jump: Jump, after: &[u64], before: &mut [u64]) -> bool {
        let (holes, landed) = (self.pattern(jump.holes()), self.pattern(HoleSet::only(jump.to())));
        let left = holes ^ landed;
        // The first six holes of a pattern choose a bit of a word, and the rest choose the word.
        let fits = (0..64).fold(0, |bits, at| bits | u64::from(at & holes == landed % 64) << at);
        let shift = (left.wrapping_sub(landed) % 64) as u32;
        let (holes, landed, left) = (holes / 64, landed / 64, left / 64);
        // The words that fit lie in stretches, which end where one of the jump's holes changes.
        let stretch = 1 << (holes | after.len()).trailing_zeros();
        let (mut at, mut new) = (0, 0);
        while at < after.len() {
            let after = &after[at | landed..][..stretch];
            for (before, after) in before[at | left..][..stretch].iter_mut().zip(after) {
                let patterns = (after & fits).rotate_left(shift);
                new |= patterns & !*before;
                *before |= patterns;
            }
            at = ((at | holes) + stretch) & !holes;
        }
        new != 0
    }
}
