//! Training by self-play, which makes the built-in weights. Each game gives lessons, which are
//! learnt by gradient descent on the network's cross-entropy, with Adam.

mod starts;

use std::collections::VecDeque;

use fastrand::Rng;

use super::estimate::Estimate;
use super::evaluator::Evaluator;
use super::inputs::Inputs;
use super::network::{FIRST_STEP, HEAD_STEP, Head, Layer, Network, add, each_positive};
use super::race::have_passed;
use crate::rules::Outcome;
use starts::below;

/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 60_000;
/// The positions of one step of descent. A step follows every other game.
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.0012;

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
        if game % 2 == 1 {
            for _ in 0..BATCH.min(memory.len()) {
                learner.study(&memory[below(random, memory.len())]);
            }
            // The rate rises while the averages of the gradient settle, and then falls to nothing.
            learner.step(FIRST_RATE * left.min(game as f32 / 1000.0));
        }
        progress(game + 1);
    }
    let Network { first, heads } = &mut learner.network;
    let heads = heads.iter_mut().flat_map(Head::weights).flatten();
    let steps = heads.map(|weight| rounded(*weight / HEAD_STEP));
    first.rows.iter().flatten().copied().chain(steps).flat_map(i16::to_le_bytes).collect()
}

/// The nearest whole number. Adding 1.5 × 2²³ leaves it in the lowest bits, many at a time.
fn rounded(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

const MOST_TURNS: usize = 300;

/// Plays a game, and gives each position with its TD(λ) target, of which the share `lambda` comes
/// from the rest of the game and not from the next estimate. A race is computed, and ends the game.
fn lessons(network: &Network, lambda: f64, random: &mut Rng) -> Vec<Lesson> {
    let reading = starts::reading(random);
    let mut state = starts::start(reading, random);
    let (mut search, mut lessons) = (Evaluator::new(network, reading), Vec::new());
    while state.position.outcome(reading) == Outcome::Unfinished
        && !have_passed(&state.position)
        && lessons.len() < MOST_TURNS
    {
        let roll = reading.dice.throw(&mut |count| below(random, count));
        let (after, target) = search.best(&state, roll);
        let (inputs, head) = (Inputs::of(&state, reading), Head::index(reading));
        lessons.push(Lesson { inputs, head, target });
        state = after;
    }
    for turn in (1..lessons.len()).rev() {
        let (next, rest) = (lessons[turn - 1].target, lessons[turn].target.reversed());
        lessons[turn - 1].target = Estimate::mean([(next, 1.0 - lambda), (rest, lambda)]);
    }
    lessons
}

/// A position, and the chances that a head of the network should give the side to play.
#[derive(Clone, Copy, Debug)]
struct Lesson {
    inputs: Inputs,
    head: usize,
    target: Estimate,
}

/// The network that plays, its weights before they are rounded, and for each weight its gradient
/// with that gradient's running mean and mean square.
struct Learner {
    network: Network,
    exact: Network<f32>,
    gradient: Network<f32>,
    mean: Network<f32>,
    square: Network<f32>,
}

fn layers(network: &mut Network<f32>) -> impl Iterator<Item = &mut [f32]> {
    let heads = network.heads.iter_mut().flat_map(Head::weights);
    [network.first.rows.as_flattened_mut()].into_iter().chain(heads)
}

impl Learner {
    fn new(random: &mut Rng) -> Self {
        let [mut exact, gradient, mean, square] = [(); 4].map(|()| Network::default());
        for layer in layers(&mut exact) {
            layer.fill_with(|| 0.12 * f32::from(random.i16(..)) / 32768.0);
        }
        let mut learner = Self { network: Network::default(), exact, gradient, mean, square };
        learner.step(0.0);
        learner
    }

    /// Adds the gradient of one lesson to those since the last [`step`](Self::step).
    fn study(&mut self, &Lesson { inputs, head, target }: &Lesson) {
        let mut sums = self.network.empty_sums();
        self.network.update(&mut sums, inputs);
        let (head, slopes) = (&self.network.heads[head], &mut self.gradient.heads[head]);
        let wide = sums.steps.map(|steps| f32::from(steps) * FIRST_STEP);
        let narrow = head.narrow_units(&sums);
        let found = Estimate::from_scores(head.last.forward(&narrow, 1.0));
        let error = [Estimate::win, Estimate::draw, Estimate::loss]
            .map(|chance| (chance(found) - chance(target)) as f32);
        let error = backward(&head.last, &mut slopes.last, &narrow, &error);
        let error = backward(&head.second, &mut slopes.second, &wide, &error);
        let mut blame = |input: usize| add(&mut self.gradient.first.rows[input], &error, 1.0);
        inputs.each_difference(&Inputs::default(), |input, _| blame(input));
        blame(Inputs::COUNT);
    }

    /// Moves each weight by about `rate` at most.
    fn step(&mut self, rate: f32) {
        /// Keeps the averages of an input that is never set from the slow subnormal numbers.
        const TINY: f32 = 1e-12;
        const WEIGHT_DECAY: f32 = 0.015;
        let Self { network, exact, gradient, mean, square } = self;
        let averages = layers(mean).zip(layers(square));
        for ((weights, slopes), (means, squares)) in
            layers(exact).zip(layers(gradient)).zip(averages)
        {
            let each = weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares));
            for ((weight, slope), (mean, square)) in each {
                let slope = std::mem::take(slope) + TINY;
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
            }
        }
        let first = network.first.rows.as_flattened_mut().iter_mut();
        for (steps, weight) in first.zip(exact.first.rows.as_flattened()) {
            *steps = rounded(weight / FIRST_STEP);
        }
        network.heads.clone_from(&exact.heads);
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
    each_positive(inputs, |at| {
        add(&mut gradient.rows[at], error, inputs[at]);
        earlier[at] = dot(&layer.rows[at], error);
    });
    earlier
}

/// Eight running sums are quicker than one, and their order is as fixed.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for at in 0..N {
        sums[at % 8] += one[at] * other[at];
    }
    sums.iter().sum()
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
                head: 1,
                target: Estimate::from_scores(scores),
            },
        );
        let mut learner = Learner::new(&mut Rng::with_seed(1));
        for _ in 0..150 {
            lessons.iter().for_each(|lesson| learner.study(lesson));
            learner.step(0.0005);
        }
        for Lesson { inputs, head, target } in lessons {
            let mut sums = learner.network.empty_sums();
            learner.network.update(&mut sums, inputs);
            let found = learner.network.heads[head].estimate(&sums);
            assert!((found.win() - target.win()).abs() < 0.02, "{found:?}, not {target:?}");
        }
    }
}
