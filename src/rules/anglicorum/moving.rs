//! One die moves one man: who may play it, and what happens.

use std::hint::select_unpredictable;

use super::dice::Hand;
use super::{BearOff, Die, Entry, Fault, Move, Position, Progress, Reading, Roll, Side, Track};

impl Position {
    /// The places from which `side` may play `die`.
    #[inline(always)]
    pub(crate) fn movers(&self, side: Side, die: Die, reading: Reading) -> Track {
        let (men, landings) = self.men_and_landings(side, reading);
        let on_the_board = men & landings.behind(die);
        if !self.is_home(side) {
            return on_the_board;
        }
        let exactly_off = men & Track::only(Progress::OFF).behind(die);
        let rearmost_off = men.rearmost() & !Track::IN_PLAY.behind(die);
        let movers = on_the_board | exactly_off | rearmost_off;
        match reading.bear_off {
            BearOff::Farthest => movers.rearmost(),
            BearOff::Free => movers,
            BearOff::Strict => movers & men.rearmost(),
        }
    }

    /// The men who may move, and the points where they may land.
    #[inline(always)]
    fn men_and_landings(&self, side: Side, reading: Reading) -> (Track, Track) {
        let men = self.army(side).occupied & Track::IN_PLAY;
        // A man is on the bar about half the time, which no processor can foresee.
        let must_enter = men.contains(Progress::BAR);
        (
            select_unpredictable(must_enter, Track::only(Progress::BAR), men),
            select_unpredictable(must_enter, self.entries(side, reading), self.landings(side)),
        )
    }

    /// The points on which a man of `side` who is on the board may land.
    fn landings(&self, side: Side) -> Track {
        let own_men = self.army(side).occupied & Track::OWN_HALF;
        Track::POINTS & !self.army(side.opponent()).walls & !own_men
    }

    /// The points on which `side` may enter.
    #[inline(always)]
    pub(crate) fn entries(&self, side: Side, reading: Reading) -> Track {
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

    /// Whether `side`, with men still in play, could play any die from 1 to 6.
    #[inline(always)]
    pub(super) fn can_move(&self, side: Side, reading: Reading) -> bool {
        let (men, landings) = self.men_and_landings(side, reading);
        // Once all are home, a 6 bears off the rearmost.
        !(men & landings.within_a_die()).is_empty() | self.is_home(side)
    }

    /// Whether `side` could play a die of `hand`, which is what is left of `roll`.
    #[inline(always)]
    pub(super) fn can_play(&self, side: Side, roll: Roll, hand: Hand, reading: Reading) -> bool {
        if self.is_home(side) {
            return self.options(side, hand, reading).next().is_some();
        }
        let (men, landings) = self.men_and_landings(side, reading);
        let reaches = |die| hand.holds(die) & !(men & landings.behind(die)).is_empty();
        let [first, second, third] = roll.dice();
        reaches(first) | reaches(second) | reaches(third)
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
    #[inline(always)]
    pub(crate) fn shift(&mut self, side: Side, from: Progress, to: Progress) -> bool {
        self.army_mut(side).shift(from, to);
        let enemy = self.army_mut(side.opponent());
        let hit = (enemy.occupied & Track::POINTS).contains(to.opposite());
        if hit {
            enemy.shift(to.opposite(), Progress::BAR);
        }
        hit
    }

    /// Plays `die` from one of its [`movers`](Self::movers).
    #[inline(always)]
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
            None if exact => Fault::FarthestFirst { from, farthest: rear.place(side), die },
            Some(farthest) if exact => {
                Fault::FarthestFirst { from, farthest: farthest.place(side), die }
            }
            _ => Fault::DieTooLarge { from, farthest: rear.place(side), die },
        }
    }
}
