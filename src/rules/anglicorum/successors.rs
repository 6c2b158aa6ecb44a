//! The positions that a roll leads to, for a search that has no use for the moves.

use super::dice::Hand;
use super::{Die, Position, Progress, Reading, Roll, Side, Track};

impl Position {
    /// Visits the position after each of the [`plays`](Self::plays), some more than once. The game
    /// must not have ended.
    ///
    /// Of two moves that can be made in either order, it tries only the rear man's first. That
    /// leaves out most of the six orders of three dice.
    pub(crate) fn each_successor(
        &self,
        side: Side,
        roll: Roll,
        reading: Reading,
        visit: &mut impl FnMut(&Self),
    ) {
        let hand = Hand::of(roll);
        let outside = self.occupied(side) & Track::BEFORE_HOME;
        let walk = Walk {
            side,
            reading,
            fewest_dice: self.dice_required(side, hand, reading),
            // Once all are home, the order decides who may move.
            order_is_free: outside.iter().map(|at| self.men_at(side, at)).sum::<u8>() >= 3,
        };
        walk.extend(self, hand, 0, None, visit);
    }
}

struct Walk {
    side: Side,
    reading: Reading,
    fewest_dice: usize,
    order_is_free: bool,
}

impl Walk {
    fn extend(
        &self,
        position: &Position,
        hand: Hand,
        dice_used: usize,
        last: Option<(Progress, Die)>,
        visit: &mut impl FnMut(&Position),
    ) {
        let mut can_go_on = false;
        for die in hand.faces() {
            let movers = position.movers(self.side, die, self.reading);
            can_go_on |= !movers.is_empty();
            for from in (movers & self.may_follow(last, die)).iter() {
                let mut after = *position;
                after.shift(self.side, from, from.advance(die));
                self.extend(&after, hand.without(die), dice_used + 1, Some((from, die)), visit);
            }
        }
        let complete = !can_go_on && dice_used >= self.fewest_dice;
        if complete || position.win(self.side, self.reading).is_some() {
            visit(position);
        }
    }

    /// The places from which `die` is worth trying after the move `last`: those ahead of it, its
    /// own for a die that is no higher, and the one whose man had to wait for it to make room.
    fn may_follow(&self, last: Option<(Progress, Die)>, die: Die) -> Track {
        let Some((from, last_die)) = last.filter(|_| self.order_is_free) else {
            return Track::IN_PLAY;
        };
        !Track::span(0, from.pips())
            | Track::only_if(die <= last_die, from)
            | (Track::only(from) & Track::OWN_HALF).behind(die)
    }
}
