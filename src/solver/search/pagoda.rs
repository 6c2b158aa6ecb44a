//! Pagoda counts: a weight for each hole, such that no jump raises the pegs' total. Pegs that are
//! worth less than the goal can then never become the goal.

use super::puzzle::{JumpId, square};
use super::simplex::{EPSILON, suggest_weights};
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
