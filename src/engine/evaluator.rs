//! The engine's view of a position, at once or after each reply.

use multiversion::multiversion;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::estimate::Estimate;
use super::inputs::Inputs;
use super::network::{Head, Network, Sums};
use super::race;
use crate::rules::anglicorum::{Dice, Position, Reading, Roll, State};

/// Estimates positions under one reading, with memory that it uses again for each.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    reading: Reading,
    races: race::Method,
    sums: Sums,
    seen: FxHashSet<Position>,
    /// How many positions it has judged, which measures time alike on every machine.
    pub(super) work: u64,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, reading: Reading) -> Self {
        /// Few rolls have more plays than this.
        const ROOM: usize = 112;
        let seen = FxHashSet::with_capacity_and_hasher(ROOM, FxBuildHasher);
        let sums = network.empty_sums();
        Self { network, reading, races: race::Method::Rough, sums, seen, work: 0 }
    }

    /// Has it judge the plays from `start`, and what follows them.
    pub(super) fn start_at(&mut self, start: &Position) {
        self.races = race::Method::for_plays_from(start);
    }

    /// The chances of the side to play, before it rolls.
    pub(super) fn glance(&mut self, state: &State) -> Estimate {
        self.work += 1;
        let race = || race::estimate(state, self.reading, self.races);
        let known = self.ending(state).or_else(race);
        known.unwrap_or_else(|| by_network(self.network, &mut self.sums, state, self.reading))
    }

    /// The chances of the side to play, from its best play of each roll. They are the mean of
    /// those, or under chosen dice the best.
    pub(super) fn look_ahead(&mut self, state: &State) -> Estimate {
        if let Some(certain) = self.ending(state) {
            return certain;
        }
        let dice = self.reading.dice;
        let rolls =
            Roll::all(dice).map(|roll| (self.best(state, roll).1, f64::from(roll.throws(dice))));
        if dice == Dice::Chosen {
            let best = rolls.max_by(|one, other| one.0.score().total_cmp(&other.0.score()));
            return Estimate::mean(best);
        }
        Estimate::mean(rolls)
    }

    /// The state after the best play of `roll`, and the mover's chances there. The game must not
    /// have ended.
    pub(super) fn best(&mut self, state: &State, roll: Roll) -> (State, Estimate) {
        let mut best: Option<(State, Estimate)> = None;
        self.seen.clear();
        state.position.each_successor(state.to_play, roll, self.reading, &mut |&position| {
            if self.seen.insert(position) {
                let after = state.then(position);
                let estimate = self.glance(&after).reversed();
                if best.as_ref().is_none_or(|best| estimate.score() > best.1.score()) {
                    best = Some((after, estimate));
                }
            }
        });
        best.unwrap_or_else(|| (*state, self.glance(state)))
    }

    fn ending(&self, state: &State) -> Option<Estimate> {
        Estimate::of_outcome(state.position.outcome(self.reading), state.to_play)
    }
}

/// Nearly all of the engine's time goes here, so it has a copy for processors with wider vectors.
/// That gives the same bits. What it calls must be inlined to share in it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn by_network(network: &Network, sums: &mut Sums, state: &State, reading: Reading) -> Estimate {
    network.update(sums, Inputs::of(state, reading));
    network.heads[Head::index(reading)].estimate(sums)
}
