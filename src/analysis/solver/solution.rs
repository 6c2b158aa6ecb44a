//! A way to the goal, as a player would write it.

use crate::rules::solitaire::Jump;

/// The jumps from a position to the goal; none if it is the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution(Vec<Jump>);

impl Solution {
    /// Brings a peg's next jump forward wherever the jumps in between touch none of its holes.
    /// That changes nothing but the number of moves, which it lowers.
    pub(super) fn chained(mut jumps: Vec<Jump>) -> Self {
        for next in 1..jumps.len() {
            let landing = jumps[next - 1].to();
            let rest = &mut jumps[next..];
            let Some(at) = rest.iter().position(|jump| jump.from() == landing) else { continue };
            if rest[..at].iter().all(|jump| (jump.holes() & rest[at].holes()).is_empty()) {
                rest[..=at].rotate_right(1);
            }
        }
        Self(jumps)
    }

    pub(crate) fn jumps(&self) -> &[Jump] {
        &self.0
    }

    /// Its moves: each is the successive jumps of one peg.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        Jump::chains(&self.0)
    }
}
