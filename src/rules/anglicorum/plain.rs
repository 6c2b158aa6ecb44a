//! The quick test of a turn that is written as it was played, one die to a landing.

use super::dice::Hand;
use super::{DiceUse, Die, Position, Progress, Reading, Roll, Side, Track};

/// A turn in the course of being played. It can show that a turn is legal, never that it is not:
/// whatever it does not accept goes to [`Claim`](super::Claim), which tries every order.
pub(crate) struct PlainTurn<'a> {
    position: &'a mut Position,
    side: Side,
    reading: Reading,
    hand: Hand,
    hits: Track,
}

impl<'a> PlainTurn<'a> {
    #[inline]
    pub(crate) fn new(
        position: &'a mut Position,
        side: Side,
        roll: Roll,
        reading: Reading,
    ) -> Self {
        Self { position, side, reading, hand: Hand::of(roll), hits: Track::EMPTY }
    }

    /// Moves a man with a single die, if one allows it.
    #[inline]
    pub(crate) fn make_move(&mut self, from: Progress, to: Progress) -> Option<()> {
        let needed = Die::new(to.pips().wrapping_sub(from.pips()))?;
        let die = if self.hand.holds(needed) {
            needed
        } else {
            self.hand.faces().filter(|&die| from.advance(die) == to).last()?
        };
        self.position.movers(self.side, die, self.reading).contains(from).then_some(())?;
        self.hand = self.hand.without(die);
        self.hits |= Track::only_if(self.position.shift(self.side, from, to), to);
        Some(())
    }

    /// The points hit, if the turn may plainly end here.
    #[inline]
    pub(crate) fn finish(self) -> Option<Track> {
        let is_stuck =
            || self.position.options(self.side, self.hand, self.reading).next().is_none();
        let may_end =
            self.hand.is_empty() || self.reading.dice_use == DiceUse::Playable && is_stuck();
        may_end.then_some(self.hits)
    }
}
