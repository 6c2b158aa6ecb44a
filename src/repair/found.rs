//! The repairs that a search has found for one line.

use super::edit::TurnEdit;

#[derive(Debug, Default)]
pub(super) struct LineRepairs {
    /// Those with the fewest changes, the likeliest first. None was found if it is empty.
    pub(super) repairs: Vec<Vec<TurnEdit>>,
    pub(super) has_more: bool,
    /// Repairs as good as the first, from which other tags would be inferred.
    pub(super) rivals: Vec<Vec<TurnEdit>>,
    /// That of the first repair.
    pub(super) rank: Option<RepairRank>,
}

impl LineRepairs {
    /// Whether every repair makes this edit.
    pub(super) fn is_certain(&self, edit: &TurnEdit) -> bool {
        let makes_it = |edits: &Vec<TurnEdit>| edits.iter().any(|other| other.is_like(edit));
        !self.has_more && self.repairs.iter().chain(&self.rivals).all(makes_it)
    }
}

/// The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RepairRank {
    pub(super) changes: u32,
    /// People mostly write down games that reach their end, and solutions that solve.
    pub(super) falls_short: Option<usize>,
    pub(super) oddness: u32,
}

impl RepairRank {
    /// Oddness only orders repairs, and rules none out.
    pub(super) fn is_as_good_as(self, other: Self) -> bool {
        (self.changes, self.falls_short) <= (other.changes, other.falls_short)
    }
}
