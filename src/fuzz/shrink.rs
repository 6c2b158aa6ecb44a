//! Shrinks a case towards few men in play.

use std::fmt::Debug;

use proptest::strategy::ValueTree;

use super::question::Question;
use super::reference::{BAR, Men, OFF};
use crate::rules::anglicorum::{self, Dice, Die, Reading, Roll, Side};
use crate::rules::solitaire::{self, HoleSet};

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
        let Self { dice, dice_use, bear_off, entry, lympolding } = Self::default();
        let mut readings = vec![
            Self { dice, ..*self },
            Self { dice_use, ..*self },
            Self { bear_off, ..*self },
            Self { entry, ..*self },
            Self { lympolding, ..*self },
        ];
        readings.retain(|reading| reading != self);
        readings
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
