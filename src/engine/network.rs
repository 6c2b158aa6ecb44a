//! The network that turns a position's inputs into chances. It only adds and multiplies, in a
//! fixed order, so that every target gets the same bits.

use std::sync::LazyLock;

use super::estimate::Estimate;
use super::inputs::Inputs;

const WIDE: usize = 128;
const NARROW: usize = 32;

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

    fn read(bytes: &[u8]) -> Self {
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
    pub(super) fn empty_sums(&self) -> Sums {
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

/// The weights from `IN` units to `OUT` units.
#[derive(Clone, Debug)]
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// A row for each input, and then the biases.
    pub(super) rows: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub(super) fn zero() -> Self {
        Self { rows: vec![[0.0; OUT]; IN + 1] }
    }

    fn biases(&self) -> [f32; OUT] {
        self.rows[IN]
    }

    /// The weighted sums of `inputs`, of which the negative count as zero.
    #[inline]
    pub(super) fn forward(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases();
        for at in positive(inputs) {
            add(&mut sums, &self.rows[at], inputs[at]);
        }
        sums
    }
}

/// The units that fire, of at most 128. They are found without a branch, as none can be foreseen.
#[inline]
pub(super) fn positive<const N: usize>(units: &[f32; N]) -> impl Iterator<Item = usize> + use<N> {
    /// Multiplying by it gathers the low bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let fires: [u8; N] = std::array::from_fn(|at| u8::from(units[at] > 0.0));
    let mut firing = fires.as_chunks().0.iter().rev().fold(0_u128, |firing, &eight| {
        firing << 8 | u128::from(u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
    });
    (0..firing.count_ones()).map(move |_| {
        let at = firing.trailing_zeros() as usize % N;
        firing &= firing - 1;
        at
    })
}

/// Adds a multiple of `row` to `sums`.
#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for at in 0..N {
        sums[at] += row[at] * times;
    }
}
