//! The `proptest` strategies.

use std::fmt;

use proptest::prelude::{Strategy, any};
use proptest::sample::Index;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::generate;
use super::playout::{self, Playout};
use super::question::Question;
use super::random::{Choices, Rng};
use super::shrink::{Shrinker, Simpler};
use super::variant::Variant;
use crate::Record;
use crate::rules::Position;
use crate::rules::anglicorum::{Play, Reading, Roll};

/// Any reading of Ludus Anglicorum. It shrinks towards the default.
pub fn readings() -> impl Strategy<Value = Reading> {
    Drawn(Rng::reading)
}

/// Any roll that `reading` allows, with its dice in any order. It shrinks towards low dice.
pub fn rolls(reading: Reading) -> impl Strategy<Value = Roll> {
    let dice = reading.dice;
    Drawn(move |rng: &mut Rng| (rng.roll(dice), dice)).prop_map(|(roll, _)| roll)
}

/// Unfinished positions, each with the side and the roll that put a rule to the test there.
///
/// In Ludus Anglicorum these are several men on the bar, entry against the own starting pile,
/// piles on 12 and 13, the last man coming home, bearing off against a held point, turns that
/// cannot use every die, and the turn before each ending and its near misses. In solitaire they
/// are boards of every density, and the jump before the goal, its near misses and a dead end.
pub fn questions(variant: Variant) -> impl Strategy<Value = Question> {
    questions_under(move |_| variant)
}

/// Questions, each under the rules that `variant` draws.
pub(super) fn questions_under(
    variant: impl Fn(&mut Rng) -> Variant,
) -> impl Strategy<Value = Question> {
    Drawn(move |rng: &mut Rng| generate::question(variant(rng), rng))
}

/// The positions of [`questions`] and those one turn later, among which are all the endings.
pub fn positions(variant: Variant) -> impl Strategy<Value = Position> {
    (questions(variant), any::<Option<Index>>()).prop_map(|(question, later)| {
        let ends = question.results();
        let end = later.and_then(|index| ends.get(index.index(ends.len().max(1))));
        end.map_or(question.position(), |&(end, _)| end)
    })
}

/// A question of Ludus Anglicorum, and one of its legal plays.
///
/// ```
/// use lympold::fuzz;
/// use proptest::prelude::*;
///
/// proptest!(|((_, play) in fuzz::readings().prop_flat_map(fuzz::plays))| {
///     prop_assert!(play.moves().len() <= 3);
/// });
/// ```
pub fn plays(reading: Reading) -> impl Strategy<Value = (Question, Play)> {
    let chosen = |(question, index): (Question, Index)| {
        let Question::Anglicorum { position, side, roll, reading } = question else { return None };
        let plays = position.plays(side, roll, reading);
        Some((question, plays.get(index.index(plays.len().max(1)))?.clone()))
    };
    (questions(Variant::Anglicorum(reading)), any::<Index>()).prop_filter_map("no play", chosen)
}

/// Legal games of random play from one of the [`questions`], most of them played to their end.
/// They shrink towards few turns.
pub fn games(variant: Variant) -> impl Strategy<Value = Record> {
    let played = |(turns, start, seed)| {
        let turns: Vec<_> = Playout::new(start, &mut Rng::with_seed(seed)).take(turns).collect();
        playout::record(&start, &turns).ok()
    };
    (0..200_usize, questions(variant), any::<u64>().no_shrink())
        .prop_filter_map("the variant has no record", played)
}

/// A runner whose cases depend on these two numbers alone.
pub(super) fn runner(seed: u64, stream: u64) -> TestRunner {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&stream.to_le_bytes());
    // At its limits `proptest` prints, so they are out of reach; every shrinker here ends by itself.
    let config = Config {
        failure_persistence: None,
        max_shrink_iters: u32::MAX - 1,
        max_shrink_time: 0,
        verbose: 0,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &key))
}

/// The strategy of a function that draws a value.
struct Drawn<F>(F);

impl<F> fmt::Debug for Drawn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drawn").finish_non_exhaustive()
    }
}

impl<T: Simpler, F: Fn(&mut Rng) -> T> Strategy for Drawn<F> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        Ok(Shrinker::new(self.0(&mut Rng::with_seed(seed))))
    }
}
