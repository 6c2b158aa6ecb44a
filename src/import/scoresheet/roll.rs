//! Finds a roll among pieces, however its dice are spelt.

use super::piece::{Piece, Shape};
use crate::notation::{NameKind, Span, WrittenRoll, parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `665`
    Joined,
    /// `6-6-5`, which has the shape of a step.
    Linked,
    /// `6 6 5`, `6+6+5`, or a cell for each die.
    Apart,
}

impl Spelling {
    /// How many pieces it takes.
    pub(super) const fn length(self) -> usize {
        if matches!(self, Self::Apart) { 3 } else { 1 }
    }
}

pub(super) fn is_die(piece: &Piece) -> bool {
    matches!(piece.number(), Some(1..=6))
}

/// The spelling of the roll that begins `pieces`. One die may be a slip: a 0 or a 7, say.
pub(super) fn leading(pieces: &[Piece]) -> Option<Spelling> {
    let spelling = match pieces.first()?.shape {
        Shape::Roll(roll) if roll.pips().len() == 2 => return Some(Spelling::Joined),
        Shape::Number(100..=999) | Shape::Roll(_) => Spelling::Joined,
        Shape::Step(_) => Spelling::Linked,
        _ => Spelling::Apart,
    };
    let dice = pieces.get(..spelling.length())?;
    let is_even = |[one, two, three]: &[Piece; 3]| {
        one.shares_cell(three) || [one, two, three].iter().all(|it| it.opens_cell)
    };
    let roll = whole(dice).filter(|_| dice.try_into().map_or(true, is_even))?;
    let slips = roll.pips().iter().filter(|&&it| !matches!(it, 1..=6 | WrittenRoll::GAP)).count();
    let is_way = spelling == Spelling::Linked && is_way(roll);
    (roll.pips().len() == 3 && slips <= usize::from(!is_way)).then_some(spelling)
}

/// Whether dice that are linked could also be a man's way, as `1-2-4` could.
pub(super) fn is_way(roll: WrittenRoll) -> bool {
    roll.pips().is_sorted_by(|one, next| one < next)
        || roll.pips().is_sorted_by(|one, next| one > next)
}

/// The roll that is all of `pieces`, which may have too few dice or too many.
pub(super) fn whole(pieces: &[Piece]) -> Option<WrittenRoll> {
    let mut dice = Vec::new();
    for piece in pieces {
        match &piece.shape {
            Shape::Roll(roll) => dice.push(roll.to_string()),
            Shape::Number(number) => dice.push(number.to_string()),
            Shape::Step(stops) => {
                for (stop, _) in stops {
                    let is_die = matches!(stop.name.kind(), NameKind::Number(_) | NameKind::Gap);
                    dice.push(
                        (is_die && !stop.hit && stop.times < 2).then(|| stop.name.to_string())?,
                    );
                }
            }
            _ => return None,
        }
    }
    parse::whole_roll(&dice.join(" "))
}

/// How far its dice go, unless one is a gap. Two dice go with a six.
pub(super) fn total(roll: WrittenRoll) -> Option<u32> {
    let six = (roll.pips().len() == 2).then_some(&6);
    roll.pips()
        .iter()
        .chain(six)
        .map(|&pips| (pips != WrittenRoll::GAP).then_some(u32::from(pips)))
        .sum()
}

/// Whether the notation's colon follows the dice that end with `last`.
pub(super) fn has_colon(last: Span, text: &str) -> bool {
    text[last.end as usize..].trim_start_matches(parse::is_blank).starts_with(':')
}
