//! One die moves one man: who may play it, and what happens.

use super::dice::Hand;
use super::{BearOff, Die, Entry, Fault, Place, Position, Progress, Reading, Side, Track};

/// One man moved by one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where he stood.
    pub from: Place,
    /// Where he lands.
    pub to: Place,
    /// The die that he takes.
    pub die: Die,
    /// Whether he sends an enemy man to the bar.
    pub hit: bool,
}

impl Position {
    /// The places from which `side` may play `die`.
    #[inline]
    pub(crate) fn movers(&self, side: Side, die: Die, reading: Reading) -> Track {
        let men = self.army(side).occupied & Track::IN_PLAY;
        if men.contains(Progress::BAR) {
            return self.entries(side, reading).behind(die) & Track::only(Progress::BAR);
        }
        let on_the_board = men & self.landings(side).behind(die);
        if !self.is_home(side) {
            return on_the_board;
        }
        let exactly_off = men & Track::only(Progress::OFF).behind(die);
        let rearmost_off = men.rearmost() & !Track::IN_PLAY.behind(die);
        let movers = on_the_board | exactly_off | rearmost_off;
        match reading.bear_off {
            BearOff::Farthest => movers.rearmost(),
            BearOff::Free => movers,
        }
    }

    /// The points on which a man of `side` who is on the board may land.
    fn landings(&self, side: Side) -> Track {
        let own_men = self.army(side).occupied & Track::OWN_HALF;
        Track::POINTS & !self.army(side.opponent()).walls & !own_men
    }

    /// The points on which `side` may enter.
    fn entries(&self, side: Side, reading: Reading) -> Track {
        Track::ENTRY
            & match reading.entry {
                Entry::Vacant => self.landings(side),
                Entry::Own => !self.army(side.opponent()).walls,
            }
    }

    /// Whether a man of `side` who landed on `at` would hit.
    pub(crate) fn has_lone_enemy(&self, side: Side, at: Progress) -> bool {
        Track::POINTS.contains(at) && self.army(side.opponent()).men(at.opposite()) == 1
    }

    fn is_home(&self, side: Side) -> bool {
        (self.army(side).occupied & Track::BEFORE_HOME).is_empty()
    }

    /// Whether `side` could play any die from 1 to 6.
    #[inline]
    pub(super) fn can_move(&self, side: Side, reading: Reading) -> bool {
        if self.army(side).occupied.contains(Progress::BAR) {
            return !self.entries(side, reading).is_empty();
        }
        Die::ALL.iter().rev().any(|&die| !self.movers(side, die, reading).is_empty())
    }

    /// Every move that a die of `hand` allows.
    pub(super) fn options(
        &self,
        side: Side,
        hand: Hand,
        reading: Reading,
    ) -> impl Iterator<Item = (Progress, Die)> {
        hand.faces().flat_map(move |die| {
            self.movers(side, die, reading).iter().map(move |from| (from, die))
        })
    }

    /// Moves a man who may move, and says whether he hit.
    #[inline]
    pub(super) fn shift(&mut self, side: Side, from: Progress, to: Progress) -> bool {
        let own = self.army_mut(side);
        own.set(from, own.men(from) - 1);
        own.set(to, own.men(to) + 1);
        let enemy = self.army_mut(side.opponent());
        let hit = (enemy.occupied & Track::POINTS).contains(to.opposite());
        if hit {
            enemy.set(to.opposite(), 0);
            enemy.set(Progress::BAR, enemy.men(Progress::BAR) + 1);
        }
        hit
    }

    /// Plays `die` from one of its [`movers`](Self::movers).
    pub(crate) fn make_move(&mut self, side: Side, from: Progress, die: Die) -> Move {
        let to = from.advance(die);
        let hit = self.shift(side, from, to);
        Move { from: from.place(side), to: to.place(side), die, hit }
    }

    /// Why `start` is not among the [`movers`](Self::movers) of `die`.
    pub(super) fn obstacle(
        &self,
        side: Side,
        start: Progress,
        die: Die,
        reading: Reading,
    ) -> Fault {
        let own = self.army(side);
        let end = start.advance(die);
        let (from, to) = (start.place(side), end.place(side));
        let rear = own.occupied.first().unwrap_or(start);
        if own.men(start) == 0 {
            return Fault::NoMan { from };
        }
        if rear == Progress::BAR && start != Progress::BAR {
            return Fault::MustEnter { from };
        }
        if end == Progress::OFF {
            if !self.is_home(side) {
                return Fault::NotHome { straggler: rear.place(side) };
            }
        } else if self.army(side.opponent()).walls.contains(end) {
            return Fault::Blocked { to, men: self.men(side.opponent(), to) };
        } else if start == Progress::BAR {
            return Fault::OwnEntry { to };
        } else if !self.landings(side).contains(end) {
            return Fault::OwnHalfStack { to };
        }
        let exact = end.pips() - start.pips() == die.pips();
        match self.movers(side, die, reading).first() {
            Some(farthest) if exact => {
                Fault::FarthestFirst { from, farthest: farthest.place(side), die }
            }
            _ => Fault::DieTooLarge { from, farthest: rear.place(side), die },
        }
    }
}
