//! Training by self-play, which makes the built-in weights. Each game gives lessons, which are
//! learnt by gradient descent on the network's cross-entropy, with Adam.

use std::collections::VecDeque;

use fastrand::Rng;

use super::estimate::Estimate;
use super::evaluator::Evaluator;
use super::inputs::Inputs;
use super::network::{Layer, Network, WEIGHT_STEP, add, positive};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Position, Reading, Side, State};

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
        memory.extend(lessons(&learner.network, lambda, random));
        memory.drain(..memory.len().saturating_sub(MEMORY));
        for _ in 0..BATCH.min(memory.len()) {
            learner.study(&memory[below(random, memory.len())]);
        }
        // The rate rises while the averages of the gradient settle, and then falls to nothing.
        learner.step(FIRST_RATE * left.min(game as f32 / 500.0));
        progress(game + 1);
    }
    let weights = learner.network.layers().into_iter().flatten();
    weights.flat_map(|weight| ((*weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
}

const MOST_TURNS: usize = 400;

/// Plays a game, and gives each position with its TD(λ) target, of which the share `lambda` comes
/// from the rest of the game and not from the next estimate.
fn lessons(network: &Network, lambda: f64, random: &mut Rng) -> Vec<Lesson> {
    let dice = if random.u8(..4) == 0 { Dice::TwoAndSix } else { Dice::Three };
    let reading = Reading { dice, ..Reading::default() };
    let goes_on = |state: &State| state.position.outcome(reading) == Outcome::Unfinished;
    let mut state = State { position: Position::opening(), to_play: Side::Red };

    // People reach positions that good play never would, so some games begin at random.
    let random_turns = if random.u8(..5) == 0 { random.u8(..60) } else { 0 };
    for _ in 0..random_turns {
        if goes_on(&state) {
            let roll = dice.throw(&mut |count| below(random, count));
            let choose = &mut |count| below(random, count);
            let play = state.position.pick_play(state.to_play, roll, reading, choose);
            state = state.then(play.position());
        }
    }

    let (mut search, mut lessons) = (Evaluator::new(network, reading), Vec::new());
    while goes_on(&state) && lessons.len() < MOST_TURNS {
        let (after, target) = search.best(&state, dice.throw(&mut |count| below(random, count)));
        lessons.push(Lesson { inputs: Inputs::of(&state, reading), target });
        state = after;
    }
    for turn in (1..lessons.len()).rev() {
        let (next, rest) = (lessons[turn - 1].target, lessons[turn].target.reversed());
        lessons[turn - 1].target = Estimate::mean([(next, 1.0 - lambda), (rest, lambda)]);
    }
    lessons
}

/// `Rng::usize` would differ on 32-bit targets.
fn below(random: &mut Rng, count: usize) -> usize {
    random.u64(..count as u64) as usize
}

/// A position, and the chances that the network should give the side to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    pub(super) inputs: Inputs,
    target: Estimate,
}

/// A network, and for each weight its gradient with that gradient's running mean and mean square.
#[derive(Clone, Debug)]
pub(super) struct Learner {
    pub(super) network: Network,
    gradient: Network,
    mean: Network,
    square: Network,
}

impl Learner {
    pub(super) fn new(random: &mut Rng) -> Self {
        let [mut network, gradient, mean, square] = [(); 4].map(|()| Network::zero());
        for (layer, spread) in network.layers().into_iter().zip([0.1, 0.2, 0.1]) {
            layer.fill_with(|| spread * f32::from(random.i16(..)) / 32768.0);
        }
        Self { network, gradient, mean, square }
    }

    /// Adds the gradient of one lesson to those since the last [`step`](Self::step).
    fn study(&mut self, Lesson { inputs, target }: &Lesson) {
        let (network, gradient) = (&self.network, &mut self.gradient);
        let mut sums = network.empty_sums();
        network.update(&mut sums, *inputs);
        let narrow = network.second.forward(&sums.units);
        let found = Estimate::from_scores(network.last.forward(&narrow));
        let error = [Estimate::win, Estimate::draw, Estimate::loss]
            .map(|chance| (chance(found) - chance(*target)) as f32);
        let error = backward(&network.last, &mut gradient.last, &narrow, &error);
        let error = backward(&network.second, &mut gradient.second, &sums.units, &error);
        for input in inputs.beyond(&Inputs::default()).chain([Inputs::COUNT]) {
            add(&mut gradient.first.rows[input], &error, 1.0);
        }
    }

    /// Moves each weight by about `rate` at most.
    fn step(&mut self, rate: f32) {
        /// Keeps the averages of an input that is never set from the slow subnormal numbers.
        const TINY: f32 = 1e-12;
        const WEIGHT_DECAY: f32 = 0.02;
        let Self { network, gradient, mean, square } = self;
        let averages = mean.layers().into_iter().zip(square.layers());
        let layers = network.layers().into_iter().zip(gradient.layers()).zip(averages);
        for ((weights, slopes), (means, squares)) in layers {
            let each = weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares));
            for ((weight, slope), (mean, square)) in each {
                let slope = std::mem::take(slope) + TINY;
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// Adds a layer's part of the gradient, given the `error` of its sums, and gives that of `inputs`.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    error: &[f32; OUT],
) -> [f32; IN] {
    let mut earlier = [0.0; IN];
    add(&mut gradient.rows[IN], error, 1.0);
    for at in positive(inputs) {
        add(&mut gradient.rows[at], error, inputs[at]);
        earlier[at] = layer.rows[at].iter().zip(error).map(|(weight, error)| weight * error).sum();
    }
    earlier
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::anglicorum::{Position, Reading, Side, State};

    #[test]
    fn descent_reaches_the_targets() {
        let position: Position = "red 1(14) 18; white 24(15)".parse().expect("a position");
        let lessons = [(Side::Red, [2.0, 0.0, 1.0]), (Side::White, [0.0, 1.0, 2.0])].map(
            |(to_play, scores)| Lesson {
                inputs: Inputs::of(&State { position, to_play }, Reading::default()),
                target: Estimate::from_scores(scores),
            },
        );
        let mut learner = Learner::new(&mut Rng::with_seed(1));
        for _ in 0..150 {
            lessons.iter().for_each(|lesson| learner.study(lesson));
            learner.step(0.0005);
        }
        for Lesson { inputs, target } in lessons {
            let mut sums = learner.network.empty_sums();
            learner.network.update(&mut sums, inputs);
            let found = learner.network.estimate(&sums);
            assert!((found.win() - target.win()).abs() < 0.02, "{found:?}, not {target:?}");
        }
    }
}
