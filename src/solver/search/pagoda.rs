//! Pagoda counts: a weight for each hole, such that no jump raises the pegs' total. Pegs that are
//! worth less than the goal can then never become the goal.
//!
//! A linear programme suggests the weights. Forget the order of the jumps and allow fractions of
//! them: the pegs, less some amount of each jump, must then equal some mixture of the goals. The
//! simplex method minimises the amount by which that fails. If it cannot reach zero, the prices of
//! the holes are weights that show why (Farkas's lemma). That arithmetic is inexact, so
//! `Pagoda::checked` verifies them in whole numbers.

use super::puzzle::{JumpId, square};
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump};

/// Weights that no jump can gain by, and the least that a goal is worth by them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pagoda {
    weights: [i16; 64],
    needed: i16,
}

impl Pagoda {
    /// Small enough that no sum or difference of totals overflows.
    const HEAVIEST: i16 = 400;

    /// A count by which `pegs` are worth less than each of `goals`, if one can be found.
    pub(super) fn against(board: Board, pegs: HoleSet, goals: &[HoleSet]) -> Option<Self> {
        let fractions = suggest_weights(board, pegs, goals)?;
        let is_whole = |weight: f64| (weight - weight.round()).abs() < 100.0 * EPSILON;
        let scale = (1..=Self::HEAVIEST)
            .map(f64::from)
            .find(|scale| fractions.iter().all(|fraction| is_whole(fraction * scale)))?;
        let weights = fractions.map(|fraction| (fraction * scale).round() as i16);
        Self::checked(board, weights, goals).filter(|pagoda| pagoda.rules_out(pegs))
    }

    /// The only way to make one, so that a proof rests on whole numbers alone.
    fn checked(board: Board, weights: [i16; 64], goals: &[HoleSet]) -> Option<Self> {
        let mut pagoda = Self { weights, needed: 0 };
        let sound = weights.iter().all(|weight| weight.saturating_abs() <= Self::HEAVIEST)
            && JumpId::all(board).all(|(_, jump)| pagoda.loss(jump) >= 0);
        pagoda.needed = sound.then(|| goals.iter().map(|&goal| pagoda.worth(goal)).min())??;
        Some(pagoda)
    }

    pub(super) fn weight(&self, hole: Hole) -> i16 {
        self.weights[square(hole)]
    }

    pub(super) fn worth(&self, pegs: HoleSet) -> i16 {
        pegs.iter().map(|peg| self.weight(peg)).sum()
    }

    /// The least that a goal is worth.
    pub(super) const fn needed(&self) -> i16 {
        self.needed
    }

    pub(super) fn loss(&self, jump: Jump) -> i16 {
        self.weight(jump.from()) + self.weight(jump.over()) - self.weight(jump.to())
    }

    pub(super) fn rules_out(&self, pegs: HoleSet) -> bool {
        self.worth(pegs) < self.needed
    }
}

const EPSILON: f64 = 1e-7;
/// Far more than it takes, unless the method is going round in circles.
const MOST_PIVOTS: usize = 400;

/// Weights from -1 to 1, by square, by which `pegs` seem to be worth less than each of `goals`.
fn suggest_weights(board: Board, pegs: HoleSet, goals: &[HoleSet]) -> Option<[f64; 64]> {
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
