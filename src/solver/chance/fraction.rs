//! An exact chance, and the wide whole numbers in which it is reckoned.

use std::cmp::Ordering;
use std::fmt;

use super::messages::ChanceText;
use crate::message::{Language, Localize, Message};

/// A chance as a fraction in its lowest terms, of any length. It displays as `80/81`, `0` or `1`,
/// and its words add the percentage.
///
/// ```
/// use lympold::anglicorum::Side;
/// use lympold::solver::{Budget, WinQuery};
/// use lympold::{GameState, Language, Localize, Position};
///
/// let game = GameState::from("red 19(2) off(13); white 1 off(14)".parse::<Position>()?);
/// let answer = WinQuery::new(game, Side::Red, 1).ask(&Budget::default())?;
/// let chance = answer.chance().expect("it is a small search");
/// assert_eq!((chance.numerator(), chance.denominator()), ("61", "216"));
/// assert_eq!(chance.localize(Language::English), "61/216 (28.24%)");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    numerator: String,
    denominator: String,
    rounded: f64,
}

impl Chance {
    /// `whole` is a power of 6.
    pub(super) fn new<const LIMBS: usize>(mut part: Wide<LIMBS>, mut whole: Wide<LIMBS>) -> Self {
        for prime in [2, 3] {
            while let ((above, 0), (below, 0)) = (part.div_rem(prime), whole.div_rem(prime)) {
                (part, whole) = (above, below);
            }
        }
        let rounded = part.share_of(whole);
        Self { numerator: part.to_string(), denominator: whole.to_string(), rounded }
    }

    /// The numerator, in decimal digits, since it may fit no integer type.
    pub fn numerator(&self) -> &str {
        &self.numerator
    }

    /// The denominator, in decimal digits.
    pub fn denominator(&self) -> &str {
        &self.denominator
    }

    /// Its value from 0 to 1, rounded.
    pub const fn to_f64(&self) -> f64 {
        self.rounded
    }

    /// Whether it is exactly 0.
    pub fn is_zero(&self) -> bool {
        self.numerator == "0"
    }

    /// Whether it is exactly 1.
    pub fn is_certain(&self) -> bool {
        self.numerator == self.denominator
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.denominator {
            "1" => f.pad(&self.numerator),
            denominator => f.pad(&format!("{}/{denominator}", self.numerator)),
        }
    }
}

impl Localize for Chance {
    fn localize(&self, language: Language) -> String {
        let fraction = self.to_string();
        match self.rounded * 100.0 {
            _ if self.denominator == "1" => return fraction,
            ..0.005 => ChanceText::Tiny(fraction),
            99.995.. => ChanceText::NearlyCertain(fraction),
            percent => ChanceText::Percent(fraction, percent),
        }
        .words(language)
    }
}

/// A number of `LIMBS` times 64 bits, lowest limb first. Its user chooses a width that holds every
/// result: see [`holds`](Self::holds).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wide<const LIMBS: usize>([u64; LIMBS]);

impl<const LIMBS: usize> Wide<LIMBS> {
    pub(super) const ZERO: Self = Self([0; LIMBS]);
    pub(super) const ONE: Self = {
        let mut limbs = [0; LIMBS];
        limbs[0] = 1;
        Self(limbs)
    };

    /// Whether `base` to the power of `exponent` fits.
    pub(super) fn holds(base: u64, exponent: usize) -> bool {
        (0..exponent)
            .try_fold(Self::ONE, |power, _| {
                let (power, carry) = Self::ZERO.carrying(power, base);
                (carry == 0).then_some(power)
            })
            .is_some()
    }

    /// This number, and `times` the other.
    pub(super) fn plus(self, other: Self, times: u64) -> Self {
        let (sum, carry) = self.carrying(other, times);
        debug_assert_eq!(carry, 0);
        sum
    }

    fn carrying(mut self, other: Self, times: u64) -> (Self, u128) {
        let mut carry = 0;
        for (limb, other) in self.0.iter_mut().zip(other.0) {
            carry += u128::from(*limb) + u128::from(other) * u128::from(times);
            *limb = carry as u64;
            carry >>= 64;
        }
        (self, carry)
    }

    pub(super) fn saturating_sub(mut self, other: Self) -> Self {
        let mut borrow = false;
        for (limb, other) in self.0.iter_mut().zip(other.0) {
            (*limb, borrow) = limb.borrowing_sub(other, borrow);
        }
        if borrow { Self::ZERO } else { self }
    }

    pub(super) fn div_rem(mut self, divisor: u64) -> (Self, u64) {
        let mut rest = 0;
        for limb in self.0.iter_mut().rev() {
            let part = u128::from(rest) << 64 | u128::from(*limb);
            *limb = (part / u128::from(divisor)) as u64;
            rest = (part % u128::from(divisor)) as u64;
        }
        (self, rest)
    }

    pub(super) fn div_ceil(self, divisor: u64) -> Self {
        let (quotient, rest) = self.div_rem(divisor);
        quotient.plus(Self::ONE, u64::from(rest > 0))
    }

    /// Roughly this number over a `whole` that is no smaller. Both may be too large for an `f64`.
    fn share_of(self, whole: Self) -> f64 {
        let top = whole.0.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        let scaled = |number: Self| {
            number.0[..=top].iter().fold(0.0, |lower, &limb| lower / 2_f64.powi(64) + limb as f64)
        };
        scaled(self) / scaled(whole)
    }
}

impl<const LIMBS: usize> Default for Wide<LIMBS> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<const LIMBS: usize> Ord for Wide<LIMBS> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl<const LIMBS: usize> PartialOrd for Wide<LIMBS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const LIMBS: usize> fmt::Display for Wide<LIMBS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.div_rem(10_u64.pow(19)) {
            (high, low) if high == Self::ZERO => write!(f, "{low}"),
            (high, low) => write!(f, "{high}{low:019}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded::seeded;

    /// Numbers of every size that leaves room for a product.
    fn numbers() -> impl Strategy<Value = u128> {
        (any::<u128>(), 9..128_u32).prop_map(|(bits, shift)| bits >> shift)
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn two_limbs_reckon_as_a_u128_does(a in numbers(), b in numbers(), small in 1..=216_u64) {
            let wide = |number: u128| Wide([number as u64, (number >> 64) as u64]);
            let factor = u128::from(small);
            prop_assert_eq!(wide(a).plus(wide(b), small), wide(a + b * factor));
            prop_assert_eq!(wide(a).saturating_sub(wide(b)), wide(a.saturating_sub(b)));
            prop_assert_eq!(wide(a).div_ceil(small), wide(a.div_ceil(factor)));
            prop_assert_eq!(wide(a).cmp(&wide(b)), a.cmp(&b));
            prop_assert_eq!(wide(a).to_string(), a.to_string());
        }
    }

    #[test]
    fn two_limbs_hold_the_throws_of_sixteen_turns() {
        assert!(Wide::<2>::holds(216, 16) && !Wide::<2>::holds(216, 17));
    }
}
