//! How a few atoms in a row make a jump.

use super::directions::Compass;
use super::naming::Naming;
use super::token::Value;
use crate::rules::solitaire::{Board, Hole, Jump};

/// Offsets count atoms from the first of the jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form<'a> {
    pub(super) naming: Naming<'a>,
    /// The hole that is always named, which is where the peg starts unless `target` says otherwise.
    pub(super) hole: usize,
    /// Where `target` is written.
    pub(super) second: usize,
    pub(super) target: Target,
    pub(super) over: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Landing,
    /// Rows and columns to go.
    Vector,
    /// A direction. The hole that is named lies `along` holes from where the peg starts.
    Heading {
        compass: Compass,
        along: i8,
    },
}

/// The ends of a written jump, as far as they can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub(super) from: Option<Hole>,
    pub(super) to: Option<Hole>,
}

impl Hop {
    /// The jump, if it has the shape of one.
    pub(super) fn jump(self) -> Option<Jump> {
        Jump::on(Board::French, self.from?, self.to?).ok()
    }
}

impl Form<'_> {
    /// How many atoms `target` takes.
    pub(super) const fn target_width(&self) -> usize {
        if matches!(self.target, Target::Heading { .. }) { 1 } else { self.naming.width() }
    }

    /// How many atoms a jump takes.
    pub(super) fn length(&self) -> usize {
        let holes = self.hole.max(self.over.unwrap_or(0)) + self.naming.width();
        holes.max(self.second + self.target_width())
    }

    /// How many more atoms each further jump of a chain takes, if this form has chains.
    pub(super) fn chain_step(&self) -> Option<usize> {
        match self.target {
            _ if self.hole > 0 || self.over > Some(self.second) => None,
            Target::Landing => Some(self.second),
            Target::Heading { along: 0, .. } => Some(1),
            _ => None,
        }
    }

    /// The jump that `values` start with. There are at least [`length`](Self::length) of them.
    pub(super) fn hop(&self, values: &[Value]) -> Hop {
        self.hop_from(self.naming.square(&values[self.hole..]), values)
    }

    /// The same, for a peg that is known to be on `hole`.
    pub(super) fn hop_from(&self, hole: Option<Hole>, values: &[Value]) -> Hop {
        let step = |(right, down): (i8, i8), times: i8| hole?.offset(right * times, down * times);
        match (self.target, &values[self.second..]) {
            (Target::Landing, values) => Hop { from: hole, to: self.naming.square(values) },
            (
                Target::Vector,
                &[Value::Number(down @ -2..=2), Value::Number(right @ -2..=2), ..],
            ) => {
                let times = if down.abs().max(right.abs()) == 1 { 2 } else { 1 };
                Hop { from: hole, to: step((right as i8, down as i8), times) }
            }
            (Target::Heading { compass, along }, &[Value::Direction(way), ..]) => {
                let way = compass[usize::from(way)];
                Hop { from: step(way, -along), to: step(way, 2 - along) }
            }
            (Target::Heading { along: 1.., .. }, _) => Hop { from: None, to: None },
            _ => Hop { from: hole, to: None },
        }
    }

    /// The same, with the landing written first.
    pub(super) const fn swapped(self) -> Self {
        Self { hole: self.second, second: self.hole, ..self }
    }

    /// How much better it must fit than a common one.
    pub(super) const fn rarity(&self) -> i32 {
        self.naming.rarity()
            + match self.target {
                Target::Landing if self.second < self.hole => 4,
                Target::Vector | Target::Heading { along: 1.., .. } => 12,
                _ => 0,
            }
    }
}
