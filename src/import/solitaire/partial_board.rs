//! Follows written jumps on a board whose start is not known.

use super::form::Hop;
use crate::rules::solitaire::{Hole, HoleSet};

/// How a written jump stands with the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    NoJump,
    Illegal,
    /// It is legal if the board had more than one empty hole at the start.
    Possible,
    Legal,
}

/// What is known of the board. A hole that no jump has touched is taken to be full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PartialBoard {
    empty: HoleSet,
    touched: HoleSet,
}

impl PartialBoard {
    pub(super) fn after(self, hop: Hop, is_first: bool) -> (Self, Fit) {
        let Some(jump) = hop.jump() else {
            // Whatever was meant has changed some holes near these.
            let ends: HoleSet = hop.from.into_iter().chain(hop.to).collect();
            let spread = |HoleSet(bits), step: u8| HoleSet(bits | bits << step | bits >> step);
            let changed = spread(spread(ends, 1), 1)
                | spread(spread(ends, Hole::ROW_STRIDE), Hole::ROW_STRIDE);
            return (
                Self { empty: self.empty.without(changed), touched: self.touched.without(changed) },
                Fit::NoJump,
            );
        };
        let (left, to) = (HoleSet::from_iter([jump.from(), jump.over()]), jump.to());
        let fit = match (self.empty & left).is_empty() {
            true if is_first || self.empty.contains(to) => Fit::Legal,
            true if !self.touched.contains(to) => Fit::Possible,
            _ => Fit::Illegal,
        };
        (
            Self {
                empty: self.empty.without(HoleSet::only(to)) | left,
                touched: self.touched | jump.holes(),
            },
            fit,
        )
    }
}
