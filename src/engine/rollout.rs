//! A position's chances as games from it show them, which is what a person is told.
//!
//! The network can be far out, and its look-ahead with it. So it plays both sides for some turns,
//! and judges only where each game then stands. Every position gets the same dice, so the luck that
//! two plays share drops out of the difference between them.

use std::array;
use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::estimate::Estimate;
use super::evaluator::Evaluator;
use super::network::Network;
use super::race::have_passed;
use crate::rules::anglicorum::{Dice, Die, Reading, Roll, State};
use crate::threads;

/// In so many games, each two dice show each pair of faces once at every turn.
const ROUND: usize = 36;
const FIRST_GAMES: usize = 2 * ROUND;
const MOST_GAMES: usize = 36 * ROUND;
/// Games are added until the standard error of their mean is this small,
const PRECISION: f64 = 0.017;
/// or until the network has judged this many positions.
const MOST_WORK: u64 = 200_000;

/// A game goes on until it has had so many turns, and has cost so much work. Turns with little
/// choice are cheap and change little, so it has more of those.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Horizon {
    turns: usize,
    work: u64,
}

const NEAR: Horizon = Horizon { turns: 5, work: 120 };
/// For a position that the network is seen to misjudge, since it may misjudge the next ones too.
const FAR: Horizon = Horizon { turns: 18, work: 450 };
const MOST_TURNS: usize = 100;

/// Two estimates of one position disagree if they are further apart than this.
pub(super) const DISAGREEMENT: f64 = 0.04;
/// What the network is out by on average where the games are cut off, in an even game.
const NETWORK_ERROR: f64 = 0.01;

/// The games from the position after a play. Its chances are those of the side that made the play.
#[derive(Clone)]
pub(super) struct Rollout {
    start: State,
    reading: Reading,
    /// What the look-ahead makes of the position.
    expected: Estimate,
    horizon: Horizon,
    /// The first turn for each roll. There are far fewer rolls than games.
    first_turns: Arc<FxHashMap<Roll, OnceLock<Turn>>>,
    ends: Vec<Estimate>,
    work: u64,
}

/// The state after a turn of a game, the mover's chances there, and the work of choosing it.
type Turn = (State, Estimate, u64);

/// A difference between two scores, and its 95% margin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    pub(super) score: f64,
    pub(super) margin: f64,
}

impl Rollout {
    /// Plays the first few games, unless what is `expected` is exact.
    pub(super) fn begin(start: State, reading: Reading, expected: Estimate) -> Self {
        let first_turns =
            Arc::new(Roll::all(reading.dice).map(|roll| (roll, OnceLock::new())).collect());
        let (horizon, ends) = (NEAR, Vec::new());
        let mut rollout = Self { start, reading, expected, horizon, first_turns, ends, work: 0 };
        rollout.extend_to(FIRST_GAMES);
        rollout
    }

    /// Plays on until its estimate can be shown, and gives that.
    pub(super) fn settle(&mut self) -> Estimate {
        self.extend_to(self.games_for(self.variance(), PRECISION));
        let surprise = (self.estimate().score() - self.expected.score()).abs();
        if self.horizon == NEAR && surprise > DISAGREEMENT {
            (self.horizon, self.ends, self.work) = (FAR, Vec::new(), 0);
            self.extend_to(FIRST_GAMES);
            self.settle();
        }
        self.estimate()
    }

    pub(super) fn estimate(&self) -> Estimate {
        // Counting the look-ahead as a game keeps a run of wins from passing for a certainty.
        let mean = Estimate::mean(self.ends.iter().chain([&self.expected]).map(|&end| (end, 1.0)));
        if self.expected.is_exact() {
            return mean;
        }
        let sampling = self.variance() / self.ends.len() as f64;
        // A game that is all but decided still leaves the network some doubt.
        let openness = (4.0 * mean.score() * (1.0 - mean.score())).max(0.25);
        mean.within(2.0 * (sampling + openness * NETWORK_ERROR * NETWORK_ERROR).sqrt())
    }

    /// How much better it does than `other` with the same dice. They get as many games as each
    /// other, and more if that makes the margin this `precise`.
    pub(super) fn lead_over(&mut self, other: &mut Self, precise: Option<f64>) -> Lead {
        let mut games = self.ends.len().max(other.ends.len()).max(1);
        if let Some(margin) = precise {
            let variance = variance(&self.differences(other, games));
            let needed = [&*self, other].map(|each| each.games_for(variance, margin / 2.0));
            games = games.max(needed[0].min(needed[1]));
        }
        let differences = self.differences(other, games);
        Lead {
            score: mean(&differences),
            margin: 2.0 * (variance(&differences) / games as f64).sqrt(),
        }
    }

    fn differences(&mut self, other: &mut Self, games: usize) -> Vec<f64> {
        self.extend_to(games);
        other.extend_to(games);
        let score = |of: &Self, game: usize| of.ends.get(game).unwrap_or(&of.expected).score();
        (0..games).map(|game| score(self, game) - score(other, game)).collect()
    }

    fn variance(&self) -> f64 {
        variance(&self.ends.iter().map(|end| end.score()).collect::<Vec<_>>())
    }

    /// The games that bring a `variance` down to this standard `error`, as far as the limits allow.
    fn games_for(&self, variance: f64, error: f64) -> usize {
        let affordable = (MOST_WORK * self.ends.len() as u64).checked_div(self.work);
        let needed = (variance / (error * error)) as u64;
        (needed.min(affordable.unwrap_or(u64::MAX)).min(MOST_GAMES as u64) as usize)
            .next_multiple_of(ROUND)
    }

    fn extend_to(&mut self, games: usize) {
        let first = self.ends.len();
        if games > first && !self.expected.is_exact() {
            for (end, work) in threads::map(games - first, |game| self.play(first + game)) {
                self.ends.push(end);
                self.work += work;
            }
        }
    }

    /// Where one game gets to, and the work that it took. A race is played until the table has it.
    fn play(&self, game: usize) -> (Estimate, u64) {
        let (mut search, mut state) =
            (Evaluator::new(Network::built_in(), self.reading), self.start);
        let (mut end, mut work) = (self.expected, 0);
        for turn in 0..MOST_TURNS {
            let (mover, roll) = (state.to_play, common_roll(self.reading.dice, game, turn));
            let mut choose = || {
                let (after, chances) = search.best(&state, roll);
                (after, chances, std::mem::take(&mut search.work))
            };
            let more_work;
            (state, end, more_work) = match turn {
                0 => *self.first_turns[&roll.sorted()].get_or_init(choose),
                _ => choose(),
            };
            work += more_work;
            if mover == self.start.to_play {
                end = end.reversed();
            }
            let is_far_enough = turn + 1 >= self.horizon.turns && work >= self.horizon.work;
            if end.is_exact() || is_far_enough && !have_passed(&state.position) {
                break;
            }
        }
        (end, work)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

fn variance(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>()
        / values.len().max(1) as f64
}

/// The dice of one turn of a game. The games of a round share out the pairs of faces anew at each
/// turn, and six rounds have every roll once.
fn common_roll(dice: Dice, game: usize, turn: usize) -> Roll {
    let round = game / ROUND;
    let seed = Rng::with_seed((round * MOST_TURNS + turn) as u64).u64(..);
    let (mut random, mut pairs) =
        (Rng::with_seed(seed), array::from_fn::<_, ROUND, _>(|pair| pair));
    for place in 0..=game % ROUND {
        pairs.swap(place, random.u32(place as u32..ROUND as u32) as usize);
    }
    let (first, second) = (pairs[game % ROUND] / 6, pairs[game % ROUND] % 6);
    let third = if dice == Dice::TwoAndSix { 5 } else { (first + second + round + turn) % 6 };
    [first, second, third].map(|face| Die::ALL[face]).into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_turn_has_each_throw_once_in_six_rounds() {
        for turn in [0, 1, 17] {
            let rolls = |dice, games| (0..games).map(move |game| common_roll(dice, game, turn));
            assert_eq!(rolls(Dice::Three, 6 * ROUND).collect::<HashSet<_>>().len(), 216);
            assert_eq!(rolls(Dice::TwoAndSix, ROUND).collect::<HashSet<_>>().len(), 36);
        }
    }
}
