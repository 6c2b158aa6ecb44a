//! The settings of every property among the unit tests.

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` at every run, so that a failure needs no file to come back.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
