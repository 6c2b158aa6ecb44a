//! The positions that a record may have reached at one turn, each with the edits that lead there.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::edit::TurnEdit;

/// The most repairs that are told apart. Beyond them it is only known that there are more.
pub(super) const MOST_REPAIRS: usize = 10;

/// Every edit tried, and the links that string them into trails, which share their beginnings.
#[derive(Default)]
pub(super) struct TrailStore {
    edits: Vec<TurnEdit>,
    /// The index of an edit, and of the link before it.
    links: Vec<(usize, Option<usize>)>,
}

/// One way to edit the turns so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    pub(super) oddness: u32,
    /// The same for trails that make the same game.
    signature: u64,
    last: Option<usize>,
}

impl TrailStore {
    /// Each of `trails`, with one more edit.
    pub(super) fn extend(&mut self, trails: &[Trail], edit: TurnEdit, oddness: u32) -> Vec<Trail> {
        let effect = edit.effect;
        self.edits.push(edit);
        let extend = |trail: &Trail| {
            self.links.push((self.edits.len() - 1, trail.last));
            Trail {
                oddness: trail.oddness + oddness,
                signature: trail.signature.wrapping_add(effect),
                last: Some(self.links.len() - 1),
            }
        };
        trails.iter().map(extend).collect()
    }

    /// In the order of the record.
    pub(super) fn edits(&self, trail: Trail) -> Vec<TurnEdit> {
        let links = std::iter::successors(trail.last, |&link| self.links[link].1);
        let mut edits: Vec<_> = links.map(|link| self.edits[self.links[link].0].clone()).collect();
        edits.reverse();
        edits
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arrival<State> {
    pub(super) state: State,
    pub(super) changes: u32,
    /// The likeliest first, and at most one more than [`MOST_REPAIRS`].
    pub(super) trails: Vec<Trail>,
}

pub(super) struct Arrivals<State> {
    candidates: Vec<Arrival<State>>,
    index_of: FxHashMap<State, usize>,
}

impl<State: Copy + Eq + Hash> Arrivals<State> {
    pub(super) fn new() -> Self {
        Self { candidates: Vec::new(), index_of: FxHashMap::default() }
    }

    /// Whether a way to `state` with this many changes could still be among the best.
    pub(super) fn wants(&self, state: &State, changes: u32) -> bool {
        self.index_of.get(state).map(|&index| &self.candidates[index]).is_none_or(|known| {
            changes < known.changes
                || changes == known.changes && known.trails.len() <= MOST_REPAIRS
        })
    }

    /// Of two ways to one position, only the one with fewer changes can be part of the best repair.
    pub(super) fn add(&mut self, new: Arrival<State>) {
        let index = *self.index_of.entry(new.state).or_insert(self.candidates.len());
        match self.candidates.get_mut(index) {
            None => self.candidates.push(new),
            Some(known) if new.changes < known.changes => *known = new,
            Some(known) if new.changes == known.changes => {
                for trail in new.trails {
                    match known.trails.iter_mut().find(|other| other.signature == trail.signature) {
                        Some(twin) if trail.oddness <= twin.oddness => *twin = trail,
                        Some(_) => {}
                        None => known.trails.push(trail),
                    }
                }
                known.trails.sort_by_key(|trail| trail.oddness);
                known.trails.truncate(MOST_REPAIRS + 1);
            }
            Some(_) => {}
        }
    }

    /// Those with the fewest changes first, and the likeliest first among them.
    pub(super) fn into_ranked(mut self) -> Vec<Arrival<State>> {
        self.candidates.sort_by_key(|candidate| (candidate.changes, candidate.trails[0].oddness));
        self.candidates
    }
}
