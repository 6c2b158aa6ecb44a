//! Dice and rolls.

use super::Dice;

/// The face of one die.
///
/// ```
/// use lympold::anglicorum::Die;
///
/// assert_eq!(Die::new(6).map(Die::pips), Some(6));
/// assert_eq!(Die::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    /// The six faces, from 1.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub(crate) const SIX: Self = Self(6);

    /// The face with this many pips, if a die has one.
    pub const fn new(pips: u8) -> Option<Self> {
        match pips {
            1..=6 => Some(Self(pips)),
            _ => None,
        }
    }

    /// Its pips, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self.0
    }
}

/// The three dice of a turn, in the order in which they were given.
///
/// ```
/// use lympold::anglicorum::{Dice, Roll};
///
/// assert_eq!(Some("6-6-5".parse()?), Roll::new([6, 6, 5]));
/// assert_eq!(Roll::all(Dice::Three).count(), 56);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll([Die; 3]);

impl Roll {
    /// The roll with these pips, if each is from 1 to 6.
    pub fn new([first, second, third]: [u8; 3]) -> Option<Self> {
        Some(Self([Die::new(first)?, Die::new(second)?, Die::new(third)?]))
    }

    /// Its dice.
    pub const fn dice(self) -> [Die; 3] {
        self.0
    }

    /// Every roll that the dice can give, once each whatever the order, high die first.
    pub fn all(dice: Dice) -> impl Iterator<Item = Self> {
        let up_to = |highest: Die| (1..=highest.0).rev().map(Die);
        up_to(Die::SIX)
            .flat_map(move |high| up_to(high).map(move |middle| (high, middle)))
            .flat_map(move |(high, middle)| up_to(middle).map(move |low| Self([high, middle, low])))
            .filter(move |roll| roll.suits(dice))
    }

    /// A fair throw, which `seed` decides. Under `two-and-six` its last die is the 6.
    pub fn thrown(dice: Dice, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..));
        // The same on a machine of 32 bits.
        dice.throw(&mut |faces| rng.u32(..faces as u32) as usize)
    }

    /// The roll that these pips stand for: `two-and-six` needs its 6, but may leave it unsaid.
    #[inline(always)]
    pub(crate) fn called(pips: &[u8], dice: Dice) -> Option<Self> {
        match *pips {
            [first, second, third] => Self::new([first, second, third]),
            [first, second] if dice == Dice::TwoAndSix => Self::new([first, second, 6]),
            _ => None,
        }
        .filter(|roll| roll.suits(dice))
    }

    /// The same dice, the high one first.
    pub(crate) fn sorted(mut self) -> Self {
        self.0.sort_unstable_by_key(|die| std::cmp::Reverse(die.pips()));
        self
    }

    /// In how many orders the thrown `dice` can show it.
    pub(crate) fn throws(self, dice: Dice) -> u8 {
        let [high, middle, low] = self.sorted().0;
        match (dice, high == middle, middle == low) {
            (Dice::TwoAndSix, _, true) | (_, true, true) => 1,
            (Dice::TwoAndSix, _, false) => 2,
            (_, false, false) => 6,
            _ => 3,
        }
    }

    /// How far one, two or all three dice can take a man, from the least.
    pub(crate) fn distances(self) -> Vec<u8> {
        (1..=18).filter(|pips| self.distance_set() >> pips & 1 == 1).collect()
    }

    /// The same, as a bit for each.
    pub(crate) fn distance_set(self) -> u32 {
        self.0.iter().fold(1, |sums, die| sums | sums << die.pips()) & !1
    }

    /// Whether `dice` can give it.
    pub(crate) fn suits(self, dice: Dice) -> bool {
        dice != Dice::TwoAndSix || self.0.contains(&Die::SIX)
    }
}

impl Dice {
    /// A fair throw, with `choose(n)` picking one of `n` faces. Dice that may be chosen are thrown too.
    pub(crate) fn throw(self, choose: &mut impl FnMut(usize) -> usize) -> Roll {
        let mut die = || Die::ALL[choose(Die::ALL.len())];
        Roll([die(), die(), if self == Self::TwoAndSix { Die::SIX } else { die() }])
    }
}

impl From<[Die; 3]> for Roll {
    fn from(dice: [Die; 3]) -> Self {
        Self(dice)
    }
}

/// The dice of a roll that are still to be played, as a count for each face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hand(u32);

impl Hand {
    const BITS_A_FACE: u8 = 2;

    const fn one(die: Die) -> u32 {
        1 << (die.0 * Self::BITS_A_FACE)
    }

    pub(super) fn of(roll: Roll) -> Self {
        Self(roll.0.map(Self::one).iter().sum())
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn holds(self, die: Die) -> bool {
        self.0 & (3 * Self::one(die)) != 0
    }

    /// The hand after `die`, which it holds, is played.
    pub(super) const fn without(self, die: Die) -> Self {
        Self(self.0 - Self::one(die))
    }

    /// Whether one of its dice, or all, make these `pips`, or if a man `bears_off`, at least as many.
    #[inline(always)]
    pub(super) fn may_cover(self, pips: u8, bears_off: bool) -> bool {
        let count = |die: Die| (self.0 >> (die.0 * Self::BITS_A_FACE)) as u8 & 3;
        let all = || self.faces().map(|die| die.0 * count(die)).sum::<u8>();
        Die::new(pips).is_some_and(|die| self.holds(die))
            || all() == pips
            || bears_off && all() > pips
    }

    /// Each face that it holds, once, from the highest.
    pub(super) fn faces(mut self) -> impl Iterator<Item = Die> {
        std::iter::from_fn(move || {
            let die = Die(self.0.checked_ilog2()? as u8 / Self::BITS_A_FACE);
            self.0 &= Self::one(die) - 1;
            Some(die)
        })
    }
}
