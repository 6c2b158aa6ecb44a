//! Gradient descent on the network's cross-entropy, by Adam.

use fastrand::Rng;

use crate::engine::estimate::Estimate;
use crate::engine::inputs::Inputs;
use crate::engine::layer::{Layer, add, positive};
use crate::engine::network::Network;

/// A position, and the chances that the network should give the side to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    pub(super) inputs: Inputs,
    pub(super) target: Estimate,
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
    pub(super) fn study(&mut self, Lesson { inputs, target }: &Lesson) {
        let (network, gradient) = (&self.network, &mut self.gradient);
        let mut sums = network.blank();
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
    pub(super) fn step(&mut self, rate: f32) {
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
            let mut sums = learner.network.blank();
            learner.network.update(&mut sums, inputs);
            let found = learner.network.estimate(&sums);
            assert!((found.win() - target.win()).abs() < 0.02, "{found:?}, not {target:?}");
        }
    }
}
