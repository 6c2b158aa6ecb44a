//! The ids of a page, to which an address leads: `record-2`, `record-2-variation-3a-turn-4`.

use std::collections::HashSet;
use std::fmt::{self, Display};

use crate::diagnostic::Branch;
use crate::replay::Address;

/// The id of a record, with which every id within it begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct RecordId(u64);

/// Gives each record of a page an id of its own.
#[derive(Debug, Default)]
pub(super) struct RecordIds(HashSet<u64>);

impl RecordIds {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// By the record's number in its file if that is free, or else by its place in the page.
    pub(super) fn claim(&mut self, number: Option<u64>) -> RecordId {
        let place = self.count() as u64 + 1;
        let free = number.into_iter().chain(place..).find(|&number| self.0.insert(number));
        RecordId(free.unwrap_or(place))
    }
}

impl RecordId {
    pub(super) const fn number(self) -> u64 {
        self.0
    }

    /// The position after `turn` of a line, or with no turn, the fault that ends it.
    pub(super) fn step(self, path: &[Branch], turn: Option<usize>) -> String {
        format!("{self}-{}", Address { path: path.to_vec(), turn })
    }
}

impl Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "record-{}", self.0)
    }
}
