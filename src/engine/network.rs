//! The network that turns a position's inputs into chances.

use std::sync::LazyLock;

use super::estimate::Estimate;
use super::inputs::Inputs;
use super::layer::{Layer, add};

pub(super) const WIDE: usize = 128;
pub(super) const NARROW: usize = 32;

/// A stored weight is a little-endian `i16` that counts these. Sums of them are exact in an `f32`,
/// so an estimate does not depend on the position that it was reached from.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 4096.0;

/// Two hidden layers of rectified units, then a score each for a win, a draw and a loss.
#[derive(Clone, Debug)]
pub(super) struct Network {
    pub(super) first: Layer<{ Inputs::COUNT }, WIDE>,
    pub(super) second: Layer<WIDE, NARROW>,
    pub(super) last: Layer<NARROW, 3>,
}

/// The first layer's sums for some inputs. Those of a near position follow in a few additions.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    inputs: Inputs,
    pub(super) units: [f32; WIDE],
}

impl Network {
    pub(super) fn zero() -> Self {
        Self { first: Layer::zero(), second: Layer::zero(), last: Layer::zero() }
    }

    pub(super) fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("weights.bin")));
        &NETWORK
    }

    pub(super) fn read(bytes: &[u8]) -> Self {
        let mut network = Self::zero();
        for (weight, &pair) in network.layers().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * WEIGHT_STEP;
        }
        network
    }

    /// Every weight, in the order in which they are stored.
    pub(super) fn layers(&mut self) -> [&mut [f32]; 3] {
        [
            self.first.rows.as_flattened_mut(),
            self.second.rows.as_flattened_mut(),
            self.last.rows.as_flattened_mut(),
        ]
    }

    /// The sums with no input set.
    pub(super) fn blank(&self) -> Sums {
        Sums { inputs: Inputs::default(), units: self.first.biases() }
    }

    /// Makes `sums` those of `inputs`.
    #[inline]
    pub(super) fn update(&self, sums: &mut Sums, inputs: Inputs) {
        let mut units = sums.units;
        for input in inputs.beyond(&sums.inputs) {
            add(&mut units, &self.first.rows[input], 1.0);
        }
        for input in sums.inputs.beyond(&inputs) {
            add(&mut units, &self.first.rows[input], -1.0);
        }
        *sums = Sums { inputs, units };
    }

    /// The chances of the side to play.
    pub(super) fn estimate(&self, sums: &Sums) -> Estimate {
        Estimate::from_scores(self.last.forward(&self.second.forward(&sums.units)))
    }
}
