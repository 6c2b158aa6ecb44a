//! Which signs of a picture are its pegs.

use std::cmp::Reverse;

use super::find::{Gallery, Picture};
use super::shape::MOST_SIGNS;
use crate::rules::solitaire::HoleSet;

/// Signs that are an empty hole against any other.
const EMPTY: &str = ". _ - · ∙ ⋅ 0 ○ ◯ ◦ □ ☐ ⬜ ⚪ false none empty hole vide nil null cdot";
/// Signs that are a peg against an empty hole, and an empty hole against any other.
const ROUND: &str = "o e ° circ";
/// A peg, a hole, and where a peg left, was taken and landed.
const OURS: [&str; 5] = ["o", ".", "-", "x", "@"];

/// A choice of the signs that are pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import::solitaire) struct Pegs<'a>(pub(in crate::import::solitaire) Vec<&'a str>);

impl Pegs<'_> {
    pub(in crate::import::solitaire) fn of(&self, picture: &Picture<'_>) -> HoleSet {
        let pegs = picture.signs.iter().filter(|(sign, _)| self.0.contains(sign));
        pegs.fold(HoleSet::EMPTY, |all, &(_, holes)| all | holes)
    }
}

impl<'a> Gallery<'a> {
    /// The signs of all the pictures, as far as there can be so many.
    pub(in crate::import::solitaire) fn signs(&self) -> Vec<&'a str> {
        let mut signs = Vec::new();
        for &(sign, _) in self.pictures.iter().flat_map(|picture| &picture.signs) {
            if !signs.contains(&sign) && signs.len() < MOST_SIGNS {
                signs.push(sign);
            }
        }
        signs
    }

    /// Whether the pictures mark a jump as our own diagrams do.
    pub(in crate::import::solitaire) fn has_our_marks(&self) -> bool {
        let signs = self.signs();
        signs.iter().all(|sign| OURS.contains(sign)) && signs.contains(&"@") && signs.contains(&"x")
    }

    /// Each choice, the likeliest first. With no jump to tell, only the first is used.
    pub(in crate::import::solitaire) fn peg_choices(&self) -> Vec<Pegs<'a>> {
        let mut signs = self.signs();
        if self.has_our_marks() {
            return vec![Pegs(vec!["o", "@"])];
        }
        let count =
            |sign: &str| self.pictures.first().map_or(0, |it| Pegs(vec![sign]).of(it).len());
        let is_among = |list: &str, sign: &str| {
            list.split(' ').any(|it| it.eq_ignore_ascii_case(sign.trim_matches('$')))
        };
        // A start has many pegs and one hole, far more often than the other way round.
        signs.sort_by_key(|&sign| {
            let is_empty = sign.is_empty() || is_among(EMPTY, sign);
            (is_empty, count(sign) < 2, is_among(ROUND, sign), Reverse(count(sign)))
        });
        let subsets = 1..(1_u8 << signs.len()).max(3) - 1;
        let pegs = |subset: u8| {
            (0..).zip(&signs).filter(|(bit, _)| subset >> bit & 1 == 1).map(|(_, &it)| it).collect()
        };
        subsets.map(|subset| Pegs(pegs(subset))).collect()
    }
}
