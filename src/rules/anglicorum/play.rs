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

    /// The same with one more move.
    #[inline(always)]
    fn then(&self, side: Side, from: Progress, die: Die) -> Self {
        let mut longer = self.clone();
        longer.moves.push(longer.position.make_move(side, from, die));
        longer
    }
}

/// What the moves of a turn so far come to. It is far cheaper to make and to hash than a position.
#[derive(Clone, Copy, Default)]
struct Trace {
    /// A digit in base 8 for the men that each place gains or loses, and a bit for each hit. Two plays
    /// of one turn have the same change if they lead to the same position.
    change: u128,
    steps: u8,
    /// The moves of the first step.
    first_length: u8,
    last_landing: Option<Progress>,
}

impl Trace {
    #[inline(always)]
    fn then(self, from: Progress, to: Progress, hit: bool) -> Self {
        /// A man on each place, and a hit there.
        const UNITS: [(u128, u128); Progress::SLOTS] = {
            let (mut units, mut at) = ([(0, 0); Progress::SLOTS], 0);
            while at < Progress::SLOTS {
                units[at] = (1 << (3 * at), 1 << (3 * Progress::SLOTS + at));
                at += 1;
            }
            units
        };
        let ((left, _), (landed, hitting)) = (UNITS[from.index()], UNITS[to.index()]);
        let gain = landed | if hit { hitting } else { 0 };
        let steps = self.steps + u8::from(self.last_landing != Some(from));
        Self {
            change: self.change.wrapping_add(gain).wrapping_sub(left),
            steps,
            first_length: self.first_length + u8::from(steps == 1),
            last_landing: Some(to),
        }
    }

    /// Of two ways to one position, the easier to read has fewer steps, and its long one first.
    const fn clumsiness(self) -> (u8, Reverse<u8>) {
        (self.steps, Reverse(self.first_length))
    }
}

/// A whole play that a walk has come to. Its last move may be yet to make, since most are not wanted.
struct Found<'a> {
    so_far: &'a Play,
    last: Option<(Side, Progress, Die)>,
    trace: Trace,
}

impl Found<'_> {
    #[inline(always)]
    fn play(&self) -> Play {
        match self.last {
            Some((side, from, die)) => self.so_far.then(side, from, die),
            None => self.so_far.clone(),
        }
    }
}

impl Position {
    /// The legal plays of `roll` for `side`: one for each position that can result.
    ///
    /// A side that cannot move has one play, the pass. A game that has ended has none.
    pub fn plays(&self, side: Side, roll: Roll, reading: Reading) -> Vec<Play> {
        /// Most rolls have fewer plays than this.
        const ROOM: usize = 112;
        let mut plays = Vec::with_capacity(ROOM / 2);
        let mut known = FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        _ = self.walk(side, roll, reading, &mut |found| {
            let clumsiness = found.trace.clumsiness();
            match known.entry(found.trace.change) {
                Slot::Vacant(slot) => {
                    slot.insert((plays.len(), clumsiness));
                    plays.push(found.play());
                }
                Slot::Occupied(mut slot) if clumsiness < slot.get().1 => {
                    slot.get_mut().1 = clumsiness;
                    plays[slot.get().0] = found.play();
                }
                Slot::Occupied(_) => {}
            }
            ControlFlow::Continue(())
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
        self.walk(side, roll, reading, &mut |found| visit(&found.play()))
    }

    fn walk(
        &self,
        side: Side,
        roll: Roll,
        reading: Reading,
        visit: &mut impl FnMut(Found<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.outcome(reading) != Outcome::Unfinished {
            return ControlFlow::Continue(());
        }
        let hand = Hand::of(roll);
        let fewest_dice = self.dice_required(side, hand, reading);
        let walk = Walk { side, reading, fewest_dice };
        walk.extend(
            &Play { moves: ArrayVec::new(), position: *self },
            Trace::default(),
            hand,
            visit,
        )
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
        trace: Trace,
        hand: Hand,
        visit: &mut impl FnMut(Found<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut can_go_on = false;
        for die in hand.faces() {
            let left = hand.without(die);
            for from in play.position.movers(self.side, die, self.reading).iter() {
                can_go_on = true;
                let to = from.advance(die);
                let trace = trace.then(from, to, play.position.has_lone_enemy(self.side, to));
                if left.is_empty() {
                    visit(Found { so_far: play, last: Some((self.side, from, die)), trace })?;
                } else {
                    self.extend(&play.then(self.side, from, die), trace, left, visit)?;
                }
            }
        }
        let complete = !can_go_on && play.moves.len() >= self.fewest_dice;
        if complete || play.position.may_stop_early(self.side, self.reading) {
            visit(Found { so_far: play, last: None, trace })?;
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
