//! Every legal way to play a roll, and the positions that those lead to.

use std::cmp::Reverse;
use std::collections::hash_map::Entry as Slot;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dice::Hand;
use super::{DiceUse, Die, Move, Position, Progress, Reading, Roll, Side, Track};
use crate::rules::Outcome;
use crate::rules::perft::GameTree;

/// A legal turn, and where it leads. It displays as the notation writes it: `1/7/12 1/7`, or `pass`.
///
/// ```
/// use lympold::anglicorum::{Position, Reading, Side};
///
/// let plays = Position::opening().plays(Side::Red, "665".parse()?, Reading::default());
/// assert_eq!(plays[0].to_string(), "1/7/13 1/6");
/// assert_eq!(plays[0].position().to_string(), "red 1(13) 6 13; white 24(15)");
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub(super) moves: ArrayVec<Move, 3>,
    pub(super) position: Position,
}

impl Play {
    /// Its moves, one for each die played, in an order that can be played. A pass has none.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after it.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves, grouped into the ways of single men.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &[Move]> {
        Move::ways(&self.moves)
    }

    /// Of two ways to one position, the easier to read has fewer steps, and its long one first.
    fn clumsiness(&self) -> (usize, Reverse<usize>) {
        let goes_on =
            |at: usize| self.moves.get(at).is_some_and(|next| next.from == self.moves[at - 1].to);
        let (second, third) = (usize::from(goes_on(1)), usize::from(goes_on(2)));
        (self.moves.len() - second - third, Reverse(second + second * third))
    }

    /// What it changes, which tells its position from those of the other plays of one turn. It is
    /// far quicker to hash than the position.
    fn change(&self, side: Side) -> u128 {
        // Each place has a digit in base 8 for the men that it gains or loses, and a bit for a hit.
        self.moves.iter().fold(0_u128, |change, made| {
            let [from, to] = [made.from, made.to].map(|place| Progress::of(place, side).index());
            let hit = u128::from(made.hit) << (3 * (Progress::OFF.index() + 1) + to);
            change.wrapping_add(hit + (1 << (3 * to))).wrapping_sub(1 << (3 * from))
        })
    }
}

impl Position {
    /// The legal plays of `roll` for `side`: one for each position that can result.
    ///
    /// A side that cannot move has one play, the pass. A game that has ended has none.
    pub fn plays(&self, side: Side, roll: Roll, reading: Reading) -> Vec<Play> {
        /// Most rolls have fewer plays than this.
        const ROOM: usize = 28;
        let mut plays = Vec::<Play>::with_capacity(ROOM);
        let mut index_of = FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        self.each_play(side, roll, reading, &mut |play| match index_of.entry(play.change(side)) {
            Slot::Vacant(slot) => {
                slot.insert(plays.len());
                plays.push(play.clone());
            }
            Slot::Occupied(slot) => {
                let known = &mut plays[*slot.get()];
                if play.clumsiness() < known.clumsiness() {
                    *known = play.clone();
                }
            }
        });
        plays
    }

    /// Visits every legal order of moves, however many lead to one position.
    pub(crate) fn each_play(
        &self,
        side: Side,
        roll: Roll,
        reading: Reading,
        visit: &mut impl FnMut(&Play),
    ) {
        _ = self.try_each_play(side, roll, reading, &mut |play| {
            visit(play);
            ControlFlow::Continue(())
        });
    }

    /// As [`each_play`](Self::each_play), until `visit` breaks.
    pub(crate) fn try_each_play(
        &self,
        side: Side,
        roll: Roll,
        reading: Reading,
        visit: &mut impl FnMut(&Play) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.outcome(reading) != Outcome::Unfinished {
            return ControlFlow::Continue(());
        }
        let hand = Hand::of(roll);
        let fewest_dice = self.dice_required(side, hand, reading);
        let walk = Walk { side, reading, fewest_dice };
        walk.extend(&Play { moves: ArrayVec::new(), position: *self }, hand, visit)
    }

    /// The fewest dice that a turn may use, unless it stops early at a win.
    pub(super) fn dice_required(&self, side: Side, hand: Hand, reading: Reading) -> usize {
        match reading.dice_use {
            DiceUse::Playable => 0,
            DiceUse::Most => self.most_dice(side, hand, reading),
        }
    }

    fn most_dice(&self, side: Side, hand: Hand, reading: Reading) -> usize {
        let after_move = |(from, die)| {
            let mut after = *self;
            after.make_move(side, from, die);
            1 + after.most_dice(side, hand.without(die), reading)
        };
        self.options(side, hand, reading).map(after_move).max().unwrap_or(0)
    }

    /// A play made die by die, with `choose(n)` picking one of the `n` moves open at each point.
    /// It stops as soon as a win lets it. The game must not have ended.
    pub(crate) fn pick_play(
        &self,
        side: Side,
        roll: Roll,
        reading: Reading,
        choose: &mut impl FnMut(usize) -> usize,
    ) -> Play {
        loop {
            let mut play = Play { moves: ArrayVec::new(), position: *self };
            let mut hand = Hand::of(roll);
            loop {
                let options: ArrayVec<_, 45> = play.position.options(side, hand, reading).collect();
                if options.is_empty() {
                    break;
                }
                let (from, die) = options[choose(options.len())];
                play.moves.push(play.position.make_move(side, from, die));
                hand = hand.without(die);
                if play.position.may_stop_early(side, reading) {
                    return play;
                }
            }
            if hand.is_empty()
                || play.moves.len() >= self.dice_required(side, Hand::of(roll), reading)
            {
                return play;
            }
        }
    }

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
        let walk = SuccessorWalk {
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
}

impl Walk {
    fn extend(
        &self,
        play: &Play,
        hand: Hand,
        visit: &mut impl FnMut(&Play) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut can_go_on = false;
        for die in hand.faces() {
            let left = hand.without(die);
            for from in play.position.movers(self.side, die, self.reading).iter() {
                can_go_on = true;
                let mut longer = play.clone();
                longer.moves.push(longer.position.make_move(self.side, from, die));
                if left.is_empty() { visit(&longer) } else { self.extend(&longer, left, visit) }?;
            }
        }
        let complete = !can_go_on && play.moves.len() >= self.fewest_dice;
        if complete || play.position.may_stop_early(self.side, self.reading) {
            visit(play)?;
        }
        ControlFlow::Continue(())
    }
}

/// Tries the moves of a roll, for a search that wants only the positions that they lead to.
struct SuccessorWalk {
    side: Side,
    reading: Reading,
    fewest_dice: usize,
    order_is_free: bool,
}

impl SuccessorWalk {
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
        if complete || position.may_stop_early(self.side, self.reading) {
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

/// A position, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) position: Position,
    pub(crate) to_play: Side,
}

impl State {
    /// The state after a turn that led to `position`.
    pub(crate) const fn then(&self, position: Position) -> Self {
        Self { position, to_play: self.to_play.opponent() }
    }
}

impl GameTree for Reading {
    type Node = State;

    fn branches(&self, state: State, visit: &mut impl FnMut(State)) {
        for roll in Roll::all(self.dice) {
            for play in state.position.plays(state.to_play, roll, *self) {
                visit(state.then(play.position()));
            }
        }
    }
}
