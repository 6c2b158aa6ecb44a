//! The quick test of a turn that is written as it was played, one die to a landing.

use super::dice::Hand;
use super::{DiceUse, Die, Position, Progress, Reading, Roll, Side};

/// A turn in the course of being played. It can show that a turn is legal, never that it is not:
/// whatever it does not accept goes to [`Claim`](super::Claim), which tries every order.
pub(crate) struct FastTurn<'a> {
    position: &'a mut Position,
    side: Side,
    reading: Reading,
    roll: Roll,
    hand: Hand,
}

impl<'a> FastTurn<'a> {
    /// `None` if the game has been won.
    #[inline(always)]
    pub(crate) fn new(
        position: &'a mut Position,
        side: Side,
        roll: Roll,
        reading: Reading,
    ) -> Option<Self> {
        let is_won =
            position.win(Side::Red, reading).or(position.win(Side::White, reading)).is_some();
        let hand = Hand::of(roll);
        (!is_won).then_some(Self { position, side, reading, roll, hand })
    }

    /// Moves a man with a single die, if one allows it, and says whether he hit.
    #[inline(always)]
    pub(crate) fn make_move(&mut self, from: Progress, to: Progress) -> Option<bool> {
        let needed = Die::new(to.pips().wrapping_sub(from.pips()))?;
        let die = if self.hand.holds(needed) {
            needed
        } else {
            self.hand.faces().filter(|&die| from.advance(die) == to).last()?
        };
        self.position.movers(self.side, die, self.reading).contains(from).then_some(())?;
        self.hand = self.hand.without(die);
        Some(self.position.shift(self.side, from, to))
    }

    /// Whether the turn may plainly end here. A draw is ruled out only now, since any move does that.
    #[inline(always)]
    pub(crate) fn may_end(self) -> bool {
        let Self { position, side, reading, roll, hand } = self;
        hand.is_empty()
            || !position.can_play(side, roll, hand, reading)
                && match hand == Hand::of(roll) {
                    true => {
                        position.can_move(side.opponent(), reading)
                            || position.can_move(side, reading)
                    }
                    false => reading.dice_use == DiceUse::Playable,
                }
    }
}
