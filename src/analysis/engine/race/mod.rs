//! The chances once the sides have passed each other, computed and not learnt.
//!
//! Neither side can then hit or block the other, so each bears off in its own time, and the side to
//! play wins if it needs no more turns than the other.

mod table;
#[cfg(test)]
mod tests;
mod turns;

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::estimate::Estimate;
use crate::rules::anglicorum::{Position, Progress, Reading, Side, State};
use table::Table;

/// The most men that a side may have left, by how many points from the end its rearmost stands.
/// In no row can they stand in more ways than fifteen men at home: 54,264.
const MOST_MEN: [(u8, u8); 9] =
    [(6, 15), (7, 12), (8, 10), (9, 9), (10, 8), (12, 7), (15, 6), (20, 5), (24, 4)];

/// The chances of the side to play, if the game goes on as a race that is small enough.
pub(super) fn estimate(State { position, to_play }: &State, reading: Reading) -> Option<Estimate> {
    /// What a table holds depends only on its rules, never on what was asked before.
    static TABLES: LazyLock<Mutex<FxHashMap<table::Rules, Table>>> = LazyLock::new(Mutex::default);

    let sides = [*to_play, to_play.opponent()];
    if !have_passed(position) || !sides.iter().all(|&side| is_small(position, side)) {
        return None;
    }
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let rules = (reading.dice, reading.bear_off);
    let table = tables.entry(rules).or_insert_with(|| Table::new(rules));
    let [own, other] = sides.map(|side| table.turns(position, side));
    Some(Estimate::without_draws(own.chance_of_no_more_than(&other)))
}

/// Whether no man has an enemy ahead of him.
pub(super) fn have_passed(position: &Position) -> bool {
    rear(position, Side::Red) + rear(position, Side::White) > Progress::OFF.pips()
}

fn is_small(position: &Position, side: Side) -> bool {
    let points = Progress::OFF.pips() - rear(position, side);
    let men = 15 - position.men_at(side, Progress::OFF);
    MOST_MEN.iter().any(|&(most_points, most_men)| points <= most_points && men <= most_men)
}

fn rear(position: &Position, side: Side) -> u8 {
    position.occupied(side).bits().trailing_zeros() as u8
}
