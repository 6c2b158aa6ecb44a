//! The linear programme that suggests pagoda weights.
//!
//! Forget the order of the jumps and allow fractions of them: the pegs, less some amount of each
//! jump, must then equal some mixture of the goals. The simplex method minimises the amount by
//! which that fails. If it cannot reach zero, the prices of the holes are weights that show why
//! (Farkas's lemma). The arithmetic is inexact, so nothing here is trusted: see `Pagoda::checked`.

use super::puzzle::{JumpId, square};
use crate::rules::solitaire::{Board, HoleSet};

pub(super) const EPSILON: f64 = 1e-7;
/// Far more than it takes, unless the method is going round in circles.
const MOST_PIVOTS: usize = 400;

/// Weights from -1 to 1, by square, by which `pegs` seem to be worth less than each of `goals`.
pub(super) fn suggest_weights(board: Board, pegs: HoleSet, goals: &[HoleSet]) -> Option<[f64; 64]> {
    let mut tableau = Tableau::new(board, pegs, goals)?;
    for _ in 0..MOST_PIVOTS {
        if tableau.shortfall() < 1e-4 {
            return None;
        }
        let Some(column) = tableau.entering_column() else {
            let mut weights = [0.0; 64];
            for (row, hole) in board.holes().enumerate() {
                weights[square(hole)] = tableau.costs[2 * row] - 1.0;
            }
            return Some(weights);
        };
        tableau.pivot(tableau.leaving_row(column)?, column);
    }
    None
}

/// A row for each hole, and one that makes the goals' shares add up to one. The columns are each
/// hole's surplus and lack, the jumps, the goals, and last the right-hand side.
struct Tableau {
    cells: Vec<f64>,
    /// The reduced cost of each column, and last the negated objective.
    costs: Vec<f64>,
}

impl Tableau {
    fn new(board: Board, pegs: HoleSet, goals: &[HoleSet]) -> Option<Self> {
        let first_goal = *goals.first()?;
        let holes = board.hole_set().len();
        let jumps: Vec<_> = JumpId::all(board).map(|(_, jump)| jump).collect();
        let width = 2 * holes + jumps.len() + goals.len() + 1;
        let mut cells = Vec::with_capacity((holes + 1) * width);
        let mut costs = vec![0.0; width];
        costs[..2 * holes].fill(1.0);

        for (row, hole) in board.holes().enumerate() {
            let beyond_first_goal =
                |set: HoleSet| f64::from(set.contains(hole)) - f64::from(first_goal.contains(hole));
            cells.resize(row * width + 2 * holes, 0.0);
            cells.extend(jumps.iter().map(|jump| {
                f64::from(jump.from() == hole || jump.over() == hole) - f64::from(jump.to() == hole)
            }));
            cells.extend(goals.iter().map(|&goal| beyond_first_goal(goal)));
            // A different nudge for each row breaks the ties on which the method would stall.
            cells.push(beyond_first_goal(pegs) + 1e-8 * (1 + row * 17 % holes) as f64);

            let cells = &mut cells[row * width..];
            (cells[2 * row], cells[2 * row + 1]) = (1.0, -1.0);
            let sign = cells[width - 1].signum();
            for (cell, cost) in cells.iter_mut().zip(&mut costs) {
                *cell *= sign;
                *cost -= *cell;
            }
        }
        cells.resize((holes + 1) * width - goals.len() - 1, 0.0);
        cells.resize((holes + 1) * width, 1.0);
        Some(Self { cells, costs })
    }

    fn shortfall(&self) -> f64 {
        -self.costs[self.costs.len() - 1]
    }

    fn entering_column(&self) -> Option<usize> {
        let gains = self.costs[..self.costs.len() - 1].iter().enumerate();
        let best = gains.filter(|(_, cost)| **cost < -EPSILON).min_by(|a, b| a.1.total_cmp(b.1));
        best.map(|(column, _)| column)
    }

    fn leaving_row(&self, column: usize) -> Option<usize> {
        let rows = self.cells.chunks_exact(self.costs.len()).enumerate();
        rows.filter(|(_, row)| row[column] > EPSILON)
            .map(|(index, row)| (index, row[row.len() - 1] / row[column]))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let width = self.costs.len();
        let (above, rest) = self.cells.split_at_mut(row * width);
        let (pivot_row, below) = rest.split_at_mut(width);
        let scale = pivot_row[column].recip();
        pivot_row.iter_mut().for_each(|cell| *cell *= scale);

        let others = above.chunks_exact_mut(width).chain(below.chunks_exact_mut(width));
        for other in others.chain([&mut self.costs[..]]) {
            let factor = other[column];
            if factor.abs() > 1e-12 {
                other.iter_mut().zip(&*pivot_row).for_each(|(cell, by)| *cell -= factor * by);
            }
        }
    }
}
