//! The quick test of a turn that is written in the order in which it was played.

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

    /// Takes a man to his next written place, and says whether he hit there.
    #[inline(always)]
    pub(crate) fn make_move(&mut self, from: Progress, to: Progress) -> Option<bool> {
        let Self { side, reading, hand, .. } = *self;
        let Some(die) =
            Die::new(to.pips().wrapping_sub(from.pips())).filter(|&die| hand.holds(die))
        else {
            let (left, hit) = self.position.make_way(side, reading, hand, (from, to))?;
            self.hand = left;
            return Some(hit);
        };
        if !self.position.movers(side, die, reading).contains(from) {
            return None;
        }
        self.hand = hand.without(die);
        Some(self.position.shift(side, from, to))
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

impl Position {
    /// Takes a man by any dice of `hand`, by a route that hits nowhere before its end. All such
    /// routes give the same position. Returns the dice that are left, and whether he hit.
    #[inline(never)]
    fn make_way(
        &mut self,
        side: Side,
        reading: Reading,
        hand: Hand,
        (from, to): (Progress, Progress),
    ) -> Option<(Hand, bool)> {
        let last_die = match to {
            Progress::OFF => hand.faces().filter(|&die| from.advance(die) == to).last(),
            _ => Die::new(to.pips().wrapping_sub(from.pips())).filter(|&die| hand.holds(die)),
        };
        if let Some(die) = last_die {
            if !self.movers(side, die, reading).contains(from) {
                return None;
            }
            return Some((hand.without(die), self.shift(side, from, to)));
        }
        for die in hand.faces() {
            let (next, left) = (from.advance(die), hand.without(die));
            if next < to
                && left.may_cover(to.pips() - next.pips(), to == Progress::OFF)
                && self.movers(side, die, reading).contains(from)
                && !self.has_lone_enemy(side, next)
            {
                self.shift(side, from, next);
                if let found @ Some(_) = self.make_way(side, reading, left, (next, to)) {
                    return found;
                }
                self.shift(side, next, from);
            }
        }
        None
    }
}
