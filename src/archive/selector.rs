//! The part of a search that depends on the records before.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::fingerprint::Fingerprint;
use super::query::{Copies, Query};

/// Gives the last word on each entry of a search, in their order. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Selector<'q> {
    query: &'q Query,
    /// A hash table would take three times the room while it grows.
    games: BTreeSet<Fingerprint>,
}

impl<'q> Selector<'q> {
    /// For the entries that `query` makes.
    pub const fn new(query: &'q Query) -> Self {
        Self { query, games: BTreeSet::new() }
    }

    /// Whether the next entry is one of the answers. It must come from the same query.
    pub fn selects(&mut self, entry: &Entry) -> bool {
        let copies = entry.fingerprint.map(|game| match self.games.insert(game) {
            true => Copies::First,
            false => Copies::Later,
        });
        (entry.meets_conditions && copies == self.query.copies) != self.query.is_inverted
    }
}
