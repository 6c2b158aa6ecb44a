//! The `proptest` strategies, and how their cases shrink towards few men in play.

use std::fmt::{self, Debug};

use proptest::prelude::{Strategy, any};
use proptest::sample::Index;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::generate;
use super::question::{Question, Variant};
use super::random::{Choices, Playout, Rng, record_of};
use super::reference::{BAR, Men, OFF};
use crate::Record;
use crate::notation::DISPUTED_RULES;
use crate::rules::Position;
use crate::rules::anglicorum::{self, Dice, Die, Play, Reading, Roll, Side};
use crate::rules::solitaire::{self, HoleSet};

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
        record_of(&start, &turns).ok()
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

/// A value that can shrink.
pub(super) trait Simpler: Copy + Debug {
    /// Values that are strictly simpler, the boldest first.
    fn simpler(&self) -> Vec<Self>;
}

/// Tries the simpler values in a circle, takes each one that still fails, and stops after a whole
/// round without one. Going on from where it was saves asking again about men who are needed.
#[derive(Clone, Debug)]
pub(super) struct Shrinker<T> {
    failing: T,
    candidates: Vec<T>,
    /// The index of the candidate to try, and how many in a row have passed.
    cursor: usize,
    passed: usize,
    is_on_trial: bool,
}

impl<T: Simpler> Shrinker<T> {
    pub(super) const fn new(value: T) -> Self {
        Self { failing: value, candidates: Vec::new(), cursor: 0, passed: 0, is_on_trial: false }
    }
}

impl<T: Simpler> ValueTree for Shrinker<T> {
    type Value = T;

    fn current(&self) -> T {
        if self.is_on_trial { self.candidates[self.cursor] } else { self.failing }
    }

    fn simplify(&mut self) -> bool {
        if self.is_on_trial || self.candidates.is_empty() {
            self.failing = self.current();
            self.candidates = self.failing.simpler();
            self.cursor = if self.cursor < self.candidates.len() { self.cursor } else { 0 };
            self.passed = 0;
        }
        self.is_on_trial = self.passed < self.candidates.len();
        self.is_on_trial
    }

    fn complicate(&mut self) -> bool {
        if !self.is_on_trial {
            return false;
        }
        self.passed += 1;
        self.cursor = (self.cursor + 1) % self.candidates.len();
        self.is_on_trial = self.passed < self.candidates.len();
        true
    }
}

impl Simpler for Reading {
    fn simpler(&self) -> Vec<Self> {
        let plainer = DISPUTED_RULES.iter().map(|rule| self.with(rule.default_choice()));
        plainer.filter(|reading| reading != self).collect()
    }
}

/// A roll, with the kind of dice that it must stay a roll of.
impl Simpler for (Roll, Dice) {
    fn simpler(&self) -> Vec<Self> {
        let (roll, dice) = *self;
        let lowered = |index: usize| {
            Die::ALL.into_iter().filter(move |&die| die < roll.dice()[index]).map(move |die| {
                let mut faces = roll.dice();
                faces[index] = die;
                (Roll::from(faces), dice)
            })
        };
        let fixed_six = roll.dice().iter().rposition(|&die| die == Die::SIX);
        let is_free = |&index: &usize| dice != Dice::TwoAndSix || Some(index) != fixed_six;
        (0..3).filter(is_free).flat_map(lowered).collect()
    }
}

impl Simpler for Question {
    fn simpler(&self) -> Vec<Self> {
        let mut questions = match *self {
            Self::Anglicorum { position, side, roll, reading } => {
                simpler_turns(position, side, roll, reading)
            }
            Self::Solitaire { position, goal } => {
                let pegs: Vec<_> = position.pegs().collect();
                let groups = [8, 3, 1].into_iter().flat_map(|size| pegs.chunks(size));
                let without =
                    |group: &[_]| position.peg_set().without(HoleSet::from_iter(group.to_vec()));
                let fewer =
                    groups.map(|group| solitaire::Position::on(position.board(), without(group)));
                fewer.map(|position| Self::Solitaire { position, goal }).collect()
            }
        };
        questions.retain(Self::is_unfinished);
        questions
    }
}

fn simpler_turns(
    position: anglicorum::Position,
    side: Side,
    roll: Roll,
    reading: Reading,
) -> Vec<Question> {
    let men = Men::from(position);
    let ask = |men: Men, side, roll| {
        let position = men.position(reading).ok()?;
        Some(Question::Anglicorum { position, side, roll, reading })
    };
    let thinned = [side.opponent(), side].into_iter().flat_map(|owner| {
        fewer_red_men(men.seen_by(owner)).into_iter().map(move |fewer| fewer.seen_by(owner))
    });
    let for_red = (side == Side::White).then(|| ask(men.turned(), Side::Red, roll));
    let lower_rolls =
        (roll, reading.dice).simpler().into_iter().map(|(roll, _)| ask(men, side, roll));
    thinned.map(|men| ask(men, side, roll)).chain(for_red).chain(lower_rolls).flatten().collect()
}

/// Takes men out of play by bearing them off. Where a side must keep some, they go back to its start.
fn fewer_red_men(men: Men) -> Vec<Men> {
    let sent = |from: usize, to: usize, count: u8| {
        let mut fewer = men;
        fewer.red[from] -= count;
        fewer.red[to] += count;
        fewer
    };
    let mut boards = Vec::new();
    for from in men.red_places() {
        let kept = (0..men.red[from]).filter(|&kept| kept <= 2 || kept + 1 == men.red[from]);
        boards.extend(kept.map(|kept| sent(from, OFF, men.red[from] - kept)));
    }
    let strays = men.red_places().filter(|&from| from == BAR || from > 1);
    boards.extend(strays.map(|from| sent(from, 1, men.red[from])));
    boards
}
