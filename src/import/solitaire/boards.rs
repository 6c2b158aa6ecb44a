//! What pictures mean: which sign is the peg, and which moves lead from each to the next.

use std::cmp::Reverse;

use super::lexer::Alphabet;
use super::messages::Names;
use super::naming::Naming;
use super::picture::{Cut, Gallery, MOST_SIGNS, Picture};
use crate::import::word_list::WordList;
use crate::notation::Span;
use crate::rules::solitaire::{Hole, HoleSet, Position};

/// Signs that are an empty hole against any other.
const EMPTY: WordList = WordList::new(". _ - · ∙ ⋅ 0 false none empty hole vide nil null cdot");
/// Signs that are an empty hole against any but those, unless nearly every hole has them.
const HOLLOW: WordList = WordList::new("o e ° circ ○ ◯ ◦ □ ☐ ⬜ ⚪");
/// A peg, a hole, and where a peg left, was taken and landed, in our own diagrams.
const OURS: [&str; 5] = ["o", ".", "-", "x", "@"];

const PEG_WORDS: WordList = WordList::new(
    "peg pegs marble marbles pin full filled occupied boule boules bille billes pion pions fiche plein",
);
const HOLE_WORDS: WordList = WordList::new("hole holes empty vacant vacancy trou trous vide vides");

/// A choice of the signs that are pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PegSigns<'a>(pub(super) Vec<&'a str>);

impl PegSigns<'_> {
    pub(super) fn pegs(&self, picture: &Picture<'_>) -> HoleSet {
        let pegs = picture.signs.iter().filter(|(sign, _)| self.0.contains(sign));
        pegs.fold(HoleSet::EMPTY, |all, &(_, holes)| all | holes)
    }
}

impl<'a> Gallery<'a> {
    /// The signs of all the pictures, as far as there can be so many.
    fn signs(&self) -> Vec<&'a str> {
        let mut signs = Vec::new();
        for &(sign, _) in self.pictures.iter().flat_map(|picture| &picture.signs) {
            if !signs.contains(&sign) && signs.len() <= MOST_SIGNS {
                signs.push(sign);
            }
        }
        signs
    }

    pub(super) fn has_our_marks(&self) -> bool {
        let signs = self.signs();
        signs.iter().all(|sign| OURS.contains(sign)) && signs.contains(&"@") && signs.contains(&"x")
    }

    /// A picture that is broken, or has a third sign that no other picture has.
    pub(super) fn damaged(&self) -> Option<Span> {
        let signs = self.signs();
        let alone_with = |sign: &&str| {
            let mut having = self
                .pictures
                .iter()
                .filter(|picture| picture.signs.iter().any(|(own, _)| own == sign));
            Some(having.next()?.span).filter(|_| having.next().is_none())
        };
        let has_marks = signs.len() > 2 && !self.has_our_marks();
        self.broken.or_else(|| signs.iter().filter(|_| has_marks).find_map(alone_with))
    }

    /// Each choice that a legend in `text` allows, the likeliest first.
    pub(super) fn peg_choices(&self, text: &str) -> Vec<PegSigns<'a>> {
        if self.has_our_marks() {
            return vec![PegSigns(vec!["o", "@"])];
        }
        let (mut signs, Some(first)) = (self.signs(), self.pictures.first()) else {
            return Vec::new();
        };
        // A start has many pegs and one hole, far more often than the other way round.
        signs.sort_by_key(|&sign| {
            let count = PegSigns(vec![sign]).pegs(first).len();
            (
                sign.is_empty() || EMPTY.has(sign.trim_matches('$')),
                count < 2,
                HOLLOW.has(sign.trim_matches('$')),
                Reverse(count),
            )
        });
        let subset = |bits: u8| {
            PegSigns(
                (0..)
                    .zip(&signs)
                    .filter(|(bit, _)| bits >> bit & 1 == 1)
                    .map(|(_, &sign)| sign)
                    .collect(),
            )
        };
        let legend = self.legend(text, &signs);
        let obeys = |choice: &PegSigns<'_>| {
            legend.iter().all(|(sign, is_peg)| choice.0.contains(sign) == *is_peg)
        };
        (1..(1_u8 << signs.len()).max(3) - 1).map(subset).filter(obeys).collect()
    }

    /// Each sign that a line such as `X = peg, O = hole` explains, and whether it is a peg.
    fn legend(&self, text: &str, signs: &[&'a str]) -> Vec<(&'a str, bool)> {
        let ends = [0].into_iter().chain(self.spans.iter().map(|span| span.range().end));
        let starts = self.spans.iter().map(|span| span.range().start).chain([text.len()]);
        let mut legend = Vec::new();
        for line in ends.zip(starts).flat_map(|(start, end)| text[start..end].lines()) {
            let (mut named, mut meanings) = (Vec::new(), Vec::new());
            for word in Cut::Words.cells(line).into_iter().flat_map(|cell| cell.split('=')) {
                let bare = word.trim_end_matches('.');
                if let Some(&sign) =
                    signs.iter().find(|&&sign| !sign.is_empty() && [word, bare].contains(&sign))
                {
                    named.push(sign);
                } else if PEG_WORDS.has(bare) || HOLE_WORDS.has(bare) {
                    meanings.push(PEG_WORDS.has(bare));
                }
            }
            meanings.dedup();
            // `1 peg left` explains nothing.
            let is_count = matches!(named[..], [sign] if sign.parse::<u8>().is_ok());
            if named.len() == meanings.len() && !is_count {
                legend.extend(named.into_iter().zip(meanings));
            }
        }
        legend
    }

    /// The names that a picture gives the holes.
    pub(super) fn key_naming(&self) -> Option<(Alphabet, Naming)> {
        let signs = &self.key.as_ref()?.signs;
        let has_letters =
            signs.iter().all(|(name, _)| name.len() == 1 && name.parse::<u8>().is_err());
        let value = |name: &str| {
            if has_letters { Some(name.as_bytes()[0].into()) } else { name.parse().ok() }
        };
        let values =
            signs.iter().filter_map(|&(name, holes)| Some((value(name)?, holes.iter().next()?)));
        let alphabet = if has_letters { Alphabet::Letters } else { Alphabet::Numbers };
        Some((alphabet, Naming::of_values(Names::Key(self.board), values)))
    }
}

/// The holes of the move that leaves just these pegs.
pub(super) fn move_between(before: Position, after: HoleSet) -> Option<Vec<Hole>> {
    /// Far more than the ways in which one peg can take a given few.
    const MOST_TRIES: usize = 2000;
    let taken = before.peg_set().without(after);
    // A peg that goes round a loop ends where it began, so any peg may be the one that moves.
    let movers = (before.peg_set() & after).iter().chain(taken.iter());
    let mut open: Vec<_> = movers.map(|hole| (before, vec![hole])).collect();
    for _ in 0..MOST_TRIES {
        let (position, holes) = open.pop()?;
        if position.peg_set() == after {
            return Some(holes);
        }
        let onward = position
            .successors()
            .filter(|(jump, _)| holes.last() == Some(&jump.from()) && taken.contains(jump.over()));
        open.extend(onward.map(|(jump, position)| (position, [&holes[..], &[jump.to()]].concat())));
    }
    None
}
