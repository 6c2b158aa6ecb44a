//! Training by self-play, which makes the built-in weights.

mod learner;
mod self_play;

use std::collections::VecDeque;

use fastrand::Rng;

use super::network::WEIGHT_STEP;
use learner::Learner;

/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 60_000;
/// The positions of one step of descent. A step follows each game.
const BATCH: usize = 192;
const FIRST_RATE: f32 = 0.0015;

/// Trains a network from random weights by `games` games against itself, and gives its weights as
/// the engine stores them. They depend on the seed and the number of games alone. `progress` is
/// told how many games are done, after each.
///
/// ```
/// use lympold::engine::train;
///
/// assert_eq!(train(1, 3, |_| ()), train(1, 3, |_| ()));
/// ```
pub fn train(seed: u64, games: u32, mut progress: impl FnMut(u32)) -> Vec<u8> {
    let random = &mut Rng::with_seed(seed);
    let (mut learner, mut memory) = (Learner::new(random), VecDeque::new());
    for game in 0..games {
        let left = 1.0 - game as f32 / games as f32;
        // As the estimates improve, they become a better teacher than the luck of one game.
        let lambda = 0.4 + 0.4 * f64::from(left);
        memory.extend(self_play::lessons(&learner.network, lambda, random));
        memory.drain(..memory.len().saturating_sub(MEMORY));
        for _ in 0..BATCH.min(memory.len()) {
            learner.study(&memory[self_play::below(random, memory.len())]);
        }
        // The rate rises while the averages of the gradient settle, and then falls to nothing.
        learner.step(FIRST_RATE * left.min(game as f32 / 500.0));
        progress(game + 1);
    }
    let weights = learner.network.layers().into_iter().flatten();
    weights.flat_map(|weight| ((*weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
}
