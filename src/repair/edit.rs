//! The changes to a line that the search finds, and how they are ranked.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::change::ChangeKind;
use crate::notation::Waypoint;
use crate::notation::tree::{Turn, Variation};
use crate::replay::referee::Referee;
use crate::rules::Game;

#[derive(Clone, Debug)]
pub(super) struct TurnEdit {
    pub(super) kind: ChangeKind,
    /// The place of the turn in the line as it was written. An inserted turn goes ahead of it.
    pub(super) index: usize,
    pub(super) turn: Turn,
    /// What it does, as a number. Edits whose numbers have the same sum make the same game.
    pub(super) effect: u64,
}

impl TurnEdit {
    /// An edit of `line` that leads to `after`.
    pub(super) fn new<R: Referee>(
        (kind, index): (ChangeKind, usize),
        turn: Turn,
        line: &Variation,
        after: &R::State,
    ) -> Self {
        let effect = match R::GAME {
            // However its steps are ordered or shared among the men, a turn is where it leads.
            Game::Anglicorum => digest((index, after)),
            // A solution is its jumps, in whatever order and however they are chained.
            Game::Solitaire => {
                let old = line.turns.get(index).filter(|_| kind != ChangeKind::Inserted);
                jumps(&turn.stops).wrapping_sub(old.map_or(0, |old| jumps(&old.stops)))
            }
        };
        Self { kind, index, turn, effect }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.index) == (other.kind, other.index)
            && (self.effect == other.effect || self.turn == other.turn)
    }

    /// The new play of the turn `old`, which names its side only if that did.
    pub(super) fn in_place_of(&self, old: &Turn) -> Turn {
        Turn { side: old.side.and(self.turn.side), ..self.turn.written().into() }
    }
}

/// The turns of `line` with the edits made.
pub(super) fn edited(line: &Variation, edits: &[TurnEdit]) -> Variation {
    let mut line = line.clone();
    for edit in edits.iter().rev() {
        match edit.kind {
            ChangeKind::Inserted => line.turns.insert(edit.index, edit.turn.clone()),
            ChangeKind::Removed => drop(line.turns.remove(edit.index)),
            ChangeKind::Filled | ChangeKind::Corrected => {
                let turn = &mut line.turns[edit.index];
                let new = edit.in_place_of(turn);
                (turn.side, turn.roll, turn.stops) = (new.side, new.roll, new.stops);
            }
        }
    }
    line
}

fn jumps(stops: &[Waypoint]) -> u64 {
    let landings = stops.iter().filter(|stop| !stop.over).map(|stop| stop.name);
    landings.clone().zip(landings.skip(1)).map(digest).fold(0, u64::wrapping_add)
}

/// The quick hasher of the tables is nearly linear, so sums of its values would collide.
fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Debug, Default)]
pub(super) struct LineRepairs {
    /// The repairs with the fewest changes, the likeliest first. None was found if it is empty.
    pub(super) repairs: Vec<Vec<TurnEdit>>,
    pub(super) has_more: bool,
    /// Repairs as good as the first, from which other tags would be inferred.
    pub(super) rivals: Vec<Vec<TurnEdit>>,
    /// The rank of the first repair.
    pub(super) rank: Option<RepairRank>,
}

impl LineRepairs {
    /// Whether every repair makes this edit.
    pub(super) fn is_certain(&self, edit: &TurnEdit) -> bool {
        let makes_it = |edits: &Vec<TurnEdit>| edits.iter().any(|other| other.is_like(edit));
        !self.has_more && self.repairs.iter().chain(&self.rivals).all(makes_it)
    }
}

/// How good a repair is. The least is the best.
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
