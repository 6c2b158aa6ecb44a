//! The network that turns a position's inputs into chances. It only adds and multiplies, in a
//! fixed order, so that every target gets the same bits.

use std::array;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::estimate::Estimate;
use super::inputs::{Inputs, ones};
use crate::rules::anglicorum::{Entry, Lympolding, Reading};

pub(super) const WIDE: usize = 192;
const NARROW: usize = 32;

/// The first layer counts in these. Its sums are exact, so an estimate does not depend on the
/// position that it was reached from.
pub(super) const FIRST_STEP: f32 = 1.0 / 512.0;
/// A head's weights are stored as counts of these.
pub(super) const HEAD_STEP: f32 = 1.0 / 4096.0;

/// One wide layer of rectified units, and a head for each kind of game.
#[derive(Clone, Debug)]
pub(super) struct Network<First = i16> {
    pub(super) first: Layer<{ Inputs::COUNT }, WIDE, First>,
    pub(super) heads: [Head; 3],
}

/// A narrow layer of rectified units, then a score each for a win, a draw and a loss.
#[derive(Clone, Debug, Default)]
pub(super) struct Head {
    pub(super) second: Layer<WIDE, NARROW>,
    pub(super) last: Layer<NARROW, 3>,
}

impl Head {
    /// Most readings change the game little. These two make it another one.
    pub(super) fn index(reading: Reading) -> usize {
        match (reading.entry, reading.lympolding) {
            (Entry::Own, _) => 1,
            (_, Lympolding::ShutOut) => 2,
            _ => 0,
        }
    }

    /// The chances of the side to play.
    #[inline(always)]
    pub(super) fn estimate(&self, sums: &Sums) -> Estimate {
        Estimate::from_scores(self.last.forward(&self.narrow_units(sums), 1.0))
    }

    #[inline(always)]
    pub(super) fn narrow_units(&self, sums: &Sums) -> [f32; NARROW] {
        self.second.forward(&sums.steps, FIRST_STEP)
    }

    /// Every weight, in the order in which they are stored.
    pub(super) fn weights(&mut self) -> [&mut [f32]; 2] {
        [self.second.rows.as_flattened_mut(), self.last.rows.as_flattened_mut()]
    }
}

/// The first layer's sums for some inputs. Those of a near position follow in a few additions.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    inputs: Inputs,
    pub(super) steps: [i16; WIDE],
}

impl<First: Copy + Default> Default for Network<First> {
    fn default() -> Self {
        Self { first: Layer::default(), heads: Default::default() }
    }
}

impl Network {
    pub(super) fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("weights.bin")));
        &NETWORK
    }

    /// Each stored weight is a little-endian `i16`.
    fn read(bytes: &[u8]) -> Self {
        let mut network = Self::default();
        let mut stored = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        for (weight, steps) in network.first.rows.as_flattened_mut().iter_mut().zip(&mut stored) {
            *weight = steps;
        }
        for (weight, steps) in
            network.heads.iter_mut().flat_map(Head::weights).flatten().zip(stored)
        {
            *weight = f32::from(steps) * HEAD_STEP;
        }
        network
    }

    /// The sums with no input set.
    pub(super) fn empty_sums(&self) -> Sums {
        Sums { inputs: Inputs::default(), steps: self.first.rows[Inputs::COUNT] }
    }

    /// Makes `sums` those of `inputs`.
    #[inline(always)]
    pub(super) fn update(&self, sums: &mut Sums, inputs: Inputs) {
        /// So many sums fit the registers of any processor.
        const AT_ONCE: usize = 96;
        let mut changed = [ArrayVec::<u16, { Inputs::COUNT }>::new(), ArrayVec::new()];
        inputs.each_difference(&sums.inputs, |input, is_set| {
            changed[usize::from(is_set)].push(input as u16);
        });
        let [removed, added] = &changed;
        for (part, sums) in sums.steps.as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
            let row =
                |&input: &u16| &self.first.rows[usize::from(input)].as_chunks::<AT_ONCE>().0[part];
            let mut steps = *sums;
            for row in added.iter().map(row) {
                for at in 0..AT_ONCE {
                    steps[at] = steps[at].wrapping_add(row[at]);
                }
            }
            for row in removed.iter().map(row) {
                for at in 0..AT_ONCE {
                    steps[at] = steps[at].wrapping_sub(row[at]);
                }
            }
            *sums = steps;
        }
        sums.inputs = inputs;
    }
}

/// The weights from `IN` units to `OUT` units.
#[derive(Clone, Debug)]
pub(super) struct Layer<const IN: usize, const OUT: usize, Weight = f32> {
    /// A row for each input, and then the biases.
    pub(super) rows: Vec<[Weight; OUT]>,
}

impl<const IN: usize, const OUT: usize, Weight: Copy + Default> Default for Layer<IN, OUT, Weight> {
    fn default() -> Self {
        Self { rows: vec![[Weight::default(); OUT]; IN + 1] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// The weighted sums of `inputs`, which count in `step`s. The negative ones count as zero.
    #[inline(always)]
    pub(super) fn forward<T: Unit>(&self, inputs: &[T; IN], step: f32) -> [f32; OUT] {
        let (rows, mut sums) = (&self.rows[..IN], self.rows[IN]);
        each_positive(
            inputs,
            #[inline(always)]
            |at| add(&mut sums, &rows[at], inputs[at].into() * step),
        );
        sums
    }
}

/// What a layer takes in.
pub(super) trait Unit: Copy + Default + PartialOrd + Into<f32> {}

impl Unit for i16 {}
impl Unit for f32 {}

/// Shows `visit` the units that fire. They are found without a branch, as none can be foreseen.
#[inline(always)]
pub(super) fn each_positive<T: Unit, const N: usize>(units: &[T; N], mut visit: impl FnMut(usize)) {
    /// Multiplying by it gathers the low bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let fires: [u8; N] = array::from_fn(|at| u8::from(units[at] > T::default()));
    for (word, fires) in fires.chunks(64).enumerate() {
        let firing = fires.as_chunks().0.iter().rev().fold(0, |firing, &eight| {
            firing << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
        });
        for bit in ones(firing) {
            visit(64 * word + bit);
        }
    }
}

/// Adds a multiple of `row` to `sums`.
#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for at in 0..N {
        sums[at] += row[at] * times;
    }
}
