//! One layer of the network. It only adds and multiplies, in a fixed order, so that every target
//! gets the same bits.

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

    pub(super) fn biases(&self) -> [f32; OUT] {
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
