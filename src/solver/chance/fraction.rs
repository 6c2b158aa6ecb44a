//! An exact chance.

use std::fmt;

use super::wide::Wide;
use crate::message::{Language, Localize, Message};
use crate::solver::chance::messages::ChanceText;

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

    /// In decimal digits, since it may fit no integer type.
    pub fn numerator(&self) -> &str {
        &self.numerator
    }

    /// In decimal digits too.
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
