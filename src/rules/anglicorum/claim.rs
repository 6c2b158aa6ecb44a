//! Judges what a player says he did. A claim names landings, but not which die made each, nor in
//! what order: it is legal if some order of the dice makes it so.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::dice::Hand;
use super::{Breach, Die, Fault, Move, Play, Position, Progress, Reading, Roll, Side, Track};

/// A man's way between two named places, which takes one die or several.
#[derive(Clone, Copy, Debug)]
struct Leg {
    from: Progress,
    to: Progress,
    /// Whether it is the man of the leg before, who must finish that one first.
    same_man: bool,
    label: u32,
}

/// The moves and hits that a turn is said to have.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    side: Side,
    legs: ArrayVec<Leg, 3>,
    hits: Track,
    /// A fault that shows without a look at the dice or the board.
    malformed: Option<Breach>,
}

/// An order of play: for each die, the index of the leg that takes it, and from where.
type Order = ArrayVec<(usize, Progress, Die), 3>;

/// The way in which a legal claim is played.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub(crate) play: Play,
    pub(crate) hits: Track,
    /// For each move, the index of the claim's man who makes it.
    men: ArrayVec<usize, 3>,
}

impl Route {
    /// The moves of each man, in the order in which the claim has the men.
    pub(crate) fn ways(&self) -> ArrayVec<ArrayVec<Move, 3>, 3> {
        let moves = self.play.moves.iter().zip(&self.men);
        let way = |man| {
            moves.clone().filter(|&(_, &mover)| mover == man).map(|(made, _)| *made).collect()
        };
        (0..3).map(way).filter(|way: &ArrayVec<Move, 3>| !way.is_empty()).collect()
    }
}

impl Claim {
    /// A pass, until legs are added.
    pub(crate) const fn new(side: Side) -> Self {
        Self { side, legs: ArrayVec::new_const(), hits: Track::EMPTY, malformed: None }
    }

    /// Adds a leg. A fault in it is reported with `label`.
    pub(crate) fn add_leg(&mut self, from: Progress, to: Progress, same_man: bool, label: u32) {
        if to <= from {
            let (from, to) = (from.place(self.side), to.place(self.side));
            let breach = Breach { fault: Fault::WrongDirection { from, to }, landing: Some(label) };
            let earlier = self.malformed.filter(|earlier| earlier.fault != Fault::WrongDistance);
            self.malformed = earlier.or(Some(breach));
        } else if self.legs.try_push(Leg { from, to, same_man, label }).is_err() {
            self.malformed.get_or_insert(Fault::WrongDistance.into());
        }
    }

    pub(crate) fn add_hits(&mut self, hits: Track) {
        self.hits |= hits;
    }

    /// Finds the route that is meant, or the fault that comes closest to being one.
    pub(crate) fn judge(
        &self,
        position: &Position,
        roll: Roll,
        reading: Reading,
    ) -> Result<Route, Breach> {
        self.judge_with(position, Hand::of(roll), reading)
    }

    /// The same with what is left of a roll.
    pub(super) fn judge_with(
        &self,
        position: &Position,
        hand: Hand,
        reading: Reading,
    ) -> Result<Route, Breach> {
        if let Some(breach) = self.malformed {
            return Err(breach);
        }
        let mut trial = Trial::new(self, position, hand, reading);
        let cursors = self.legs.iter().map(|leg| leg.from).collect();
        let clean = self
            .each_order(&cursors, trial.hand, &Order::new(), &mut |order| trial.try_order(order));
        let route = match clean {
            ControlFlow::Break(route) => Ok(route),
            ControlFlow::Continue(()) => trial.verdict()?,
        };
        match self.hits.iter().find(|&at| !position.has_lone_enemy(self.side, at)) {
            Some(at) => Err(Fault::FalseHit { at: at.place(self.side) }.into()),
            None => route.map_err(Breach::from),
        }
    }

    /// Visits each order in which the dice carry every leg to its end, whatever the board.
    fn each_order(
        &self,
        cursors: &ArrayVec<Progress, 3>,
        hand: Hand,
        order: &Order,
        visit: &mut impl FnMut(&Order) -> ControlFlow<Route>,
    ) -> ControlFlow<Route> {
        let arrived = |index: usize| cursors[index] == self.legs[index].to;
        if (0..self.legs.len()).all(arrived) {
            return visit(order);
        }
        for (index, leg) in self.legs.iter().enumerate() {
            if arrived(index) || leg.same_man && !arrived(index - 1) {
                continue;
            }
            for die in hand.faces().filter(|&die| cursors[index].advance(die) <= leg.to) {
                let (mut cursors, mut order) = (cursors.clone(), order.clone());
                order.push((index, cursors[index], die));
                cursors[index] = cursors[index].advance(die);
                self.each_order(&cursors, hand.without(die), &order, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Ranks the faults that stop orders of play: the dice got through, then the earlier leg, then the
/// kind of fault.
type Merit = (usize, Reverse<usize>, Reverse<u8>);

/// What has come of the orders tried so far.
struct Trial<'a> {
    claim: &'a Claim,
    position: &'a Position,
    hand: Hand,
    reading: Reading,
    landings: Track,
    /// The fault that stopped the order which got farthest.
    stopped: Option<(Merit, Breach)>,
    /// The fault of an order that was played through, but ended too soon.
    short: Option<Fault>,
    /// A legal route that hits on an unnamed point, and one that ends in another position.
    hitting: Option<Route>,
    rival: Option<Route>,
}

impl<'a> Trial<'a> {
    fn new(claim: &'a Claim, position: &'a Position, hand: Hand, reading: Reading) -> Self {
        let landings = claim.legs.iter().fold(Track::EMPTY, |set, leg| set | Track::only(leg.to));
        let (stopped, short, hitting, rival) = (None, None, None, None);
        Self { claim, position, hand, reading, landings, stopped, short, hitting, rival }
    }

    /// Breaks with a route that hits on named points only: all such end in the same position.
    fn try_order(&mut self, order: &Order) -> ControlFlow<Route> {
        let side = self.claim.side;
        let mut play = Play { moves: ArrayVec::new(), position: *self.position };
        let (mut hand, mut hits) = (self.hand, Track::EMPTY);
        for &(leg, from, die) in order {
            if !play.position.movers(side, die, self.reading).contains(from) {
                let fault = play.position.obstacle(side, from, die, self.reading);
                let merit = (play.moves.len(), Reverse(leg), Reverse(fault.rank()));
                if self.stopped.is_none_or(|(best, _)| merit > best) {
                    let landing = Some(self.claim.legs[leg].label);
                    self.stopped = Some((merit, Breach { fault, landing }));
                }
                return ControlFlow::Continue(());
            }
            let made = play.position.make_move(side, from, die);
            hits |= Track::only_if(made.hit, from.advance(die));
            play.moves.push(made);
            hand = hand.without(die);
        }
        if let Some(fault) = self.ends_too_soon(&play, hand) {
            self.short.get_or_insert(fault);
            return ControlFlow::Continue(());
        }
        let man = |leg: usize| self.claim.legs[1..=leg].iter().filter(|leg| !leg.same_man).count();
        let route = Route { play, hits, men: order.iter().map(|&(leg, ..)| man(leg)).collect() };
        match &self.hitting {
            _ if self.landings.covers(hits) => return ControlFlow::Break(route),
            None => self.hitting = Some(route),
            Some(first) if first.play.position == route.play.position => {}
            Some(_) => self.rival = Some(route),
        }
        ControlFlow::Continue(())
    }

    fn ends_too_soon(&self, play: &Play, left: Hand) -> Option<Fault> {
        let (side, mut after) = (self.claim.side, play.position);
        if left.is_empty() || after.may_stop_early(side, self.reading) {
            return None;
        }
        if let Some((from, die)) = play.position.options(side, left, self.reading).next() {
            return Some(Fault::DieUnplayed { playable: after.make_move(side, from, die) });
        }
        let used = play.moves.len();
        let possible = self.position.dice_required(side, self.hand, self.reading);
        (used < possible).then_some(Fault::FewerDiceThanPossible { used, possible })
    }

    /// The verdict when no route is clean. The inner fault ranks after a false hit, the outer before.
    fn verdict(self) -> Result<Result<Route, Fault>, Breach> {
        match (self.hitting, self.rival) {
            (Some(route), None) => Ok(Ok(route)),
            (Some(one), Some(other)) => {
                let telling = |own: Track, others: Track| {
                    let unnamed = own & !self.landings;
                    let at = (unnamed & !others).first().or(unnamed.first());
                    at.unwrap_or(Progress::BAR).place(self.claim.side)
                };
                let hits = [telling(one.hits, other.hits), telling(other.hits, one.hits)];
                Ok(Err(Fault::AmbiguousRoute { hits }))
            }
            (None, _) => {
                let stopped = self.stopped.map(|(_, breach)| breach);
                Err(self.short.map(Breach::from).or(stopped).unwrap_or(Fault::WrongDistance.into()))
            }
        }
    }
}
