//! What to say of each fault of Ludus Anglicorum, with points named as the record names them.

use crate::diagnostic::Code;
use crate::notation::{PlaceName, Waypoint, WrittenTurn};
use crate::replay::messages::{FaultHelp, FaultMessage};
use crate::replay::referee::{Part, Remark};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{
    BearOff, Breach, Dice, Fault, Place, Progress, Roll, Side, State, Track,
};

pub(super) struct FaultDescriber<'a> {
    setup: &'a AnglicorumSetup,
    before: &'a State,
    turn: WrittenTurn<'a>,
    side: Side,
}

impl<'a> FaultDescriber<'a> {
    pub(super) const fn new(
        setup: &'a AnglicorumSetup,
        before: &'a State,
        turn: WrittenTurn<'a>,
    ) -> Self {
        Self { setup, before, turn, side: before.to_play }
    }

    pub(super) fn describe_breach(&self, Breach { fault, landing }: Breach) -> Remark {
        let (code, message, help) = self.describe(fault);
        let part = match fault {
            Fault::GameOver(_) | Fault::WrongSide { .. } | Fault::BadRoll => Some(Part::Head),
            Fault::WrongDistance => {
                self.impossible_leg().map(|(landing, _)| self.step_with(landing))
            }
            Fault::FalseHit { at } => self.find(|stop| stop.hit && self.place(stop) == Some(at)),
            _ => landing.map(|landing| self.step_with(landing as usize)),
        };
        Remark { code, part: part.unwrap_or(Part::Play), message, help }
    }

    pub(super) fn unmarked_hits(&self, hits: Track) -> Vec<Remark> {
        hits.iter().map(|at| self.unmarked_hit(at.place(self.side))).collect()
    }

    fn unmarked_hit(&self, at: Place) -> Remark {
        let (name, part) = (self.name(at), self.find(|stop| self.place(stop) == Some(at)));
        Remark {
            code: Code::UnmarkedHit,
            part: part.unwrap_or(Part::Play),
            message: FaultMessage::UnmarkedHit(self.side, name),
            help: if part.is_some() {
                FaultHelp::MarkHit(name)
            } else {
                FaultHelp::MarkHitOnHisWay(name)
            },
        }
    }

    fn describe(&self, fault: Fault) -> (Code, FaultMessage, FaultHelp) {
        use {FaultHelp as Help, FaultMessage as Message};
        let (side, name) = (self.side, |place| self.name(place));
        match fault {
            Fault::GameOver(outcome) => {
                (Code::GameOver, Message::GameOver(outcome), Help::NoTurnAfterEnd)
            }
            Fault::WrongSide { to_play } => {
                (Code::WrongSide, Message::WrongSide { to_play }, Help::WritePass(to_play))
            }
            Fault::BadRoll => (Code::BadRoll, Message::BadRoll(self.turn.roll), self.why_no_roll()),
            Fault::WrongDirection { from, to } => (
                Code::WrongDirection,
                Message::Backwards { side, from: name(from), to: name(to) },
                Help::Direction { side, from: self.point(1), towards: self.point(24) },
            ),
            Fault::WrongDistance => match (self.roll(), self.impossible_leg()) {
                (Some(roll), Some((landing, pips))) => {
                    let [from, to] =
                        [landing - 1, landing].map(|index| self.turn.stops[index].name);
                    (
                        Code::WrongDistance,
                        Message::ImpossibleDistance { from, to, pips, roll },
                        Help::Distances(roll),
                    )
                }
                (Some(roll), None) => {
                    (Code::WrongDistance, Message::DiceNotShared(roll), Help::EachDieOnce)
                }
                (None, _) => self.describe(Fault::BadRoll),
            },
            Fault::NoMan { from } => {
                (Code::NoMan, Message::NoMan(side, name(from)), self.where_men_are(from))
            }
            Fault::MustEnter { from } => {
                (Code::MustEnter, Message::MustEnter(side, name(from)), Help::EnterFirst)
            }
            Fault::NotHome { straggler } => (
                Code::NotHome,
                Message::NotHome(side, name(straggler)),
                Help::Home(side, self.point(19), self.point(24)),
            ),
            Fault::Blocked { to, men } => (
                Code::Blocked,
                Message::Blocked { side, to: name(to), men },
                self.with_way(to, Help::NoLandingOnTwo),
            ),
            Fault::OwnHalfStack { to } => (
                Code::OwnHalfStack,
                Message::OwnHalfStack(side, name(to)),
                self.with_way(to, Help::PilesOnlyOn(side, self.point(13), self.point(24))),
            ),
            Fault::OwnEntry { to } => (
                Code::OwnEntry,
                Message::OwnEntry(side, name(to)),
                self.with_way(to, Help::EntryPoints),
            ),
            Fault::FarthestFirst { from, farthest, die } => (
                Code::FarthestFirst,
                Message::FarthestFirst { from: name(from), farthest: name(farthest), die },
                match self.setup.reading.bear_off {
                    BearOff::Strict => Help::OnlyFarthestPlays,
                    _ => Help::FarthestPlays,
                },
            ),
            Fault::DieTooLarge { from, farthest, die } => (
                Code::FarthestFirst,
                Message::DieTooLarge { from: name(from), farthest: name(farthest), die },
                Help::LargeDieBearsOffFarthest,
            ),
            Fault::DieUnplayed { playable } => (
                Code::DiceUnplayed,
                Message::DieUnplayed(side, playable.die),
                Help::StillOpen { from: name(playable.from), to: name(playable.to) },
            ),
            Fault::FewerDiceThanPossible { used, possible } => {
                (Code::DiceUnplayed, Message::FewerDice { side, used, possible }, Help::MostDice)
            }
            Fault::FalseHit { at } => (
                Code::FalseHit,
                Message::FalseHit { enemy: side.opponent(), at: name(at) },
                Help::MeaningOfStar,
            ),
            Fault::AmbiguousRoute { hits: [one, other] } => (
                Code::AmbiguousRoute,
                Message::AmbiguousRoute(name(one), name(other)),
                Help::NameTheLanding,
            ),
        }
    }

    fn why_no_roll(&self) -> FaultHelp {
        let pips = self.turn.roll.pips();
        match pips.iter().find(|pips| !(1..=6).contains(*pips)) {
            Some(&wrong) => FaultHelp::NoSuchFace(wrong),
            None if self.setup.reading.dice == Dice::TwoAndSix => FaultHelp::TwoDiceAndASix,
            None if pips.len() == 2 => FaultHelp::ThreeDiceOrTag,
            None => FaultHelp::ThreeDice,
        }
    }

    fn roll(&self) -> Option<Roll> {
        Roll::called(self.turn.roll.pips(), self.setup.reading.dice)
    }

    /// The landing and the length of the first leg that no dice of the roll could make.
    fn impossible_leg(&self) -> Option<(usize, u8)> {
        let sums = self.roll()?.distances();
        let legs = self.turn.stops.windows(2).enumerate().filter(|(_, leg)| !leg[0].ends_step());
        legs.into_iter().find_map(|(index, leg)| {
            let [from, to] =
                [self.place(&leg[0])?, self.place(&leg[1])?].map(|at| Progress::of(at, self.side));
            let is_possible = sums.iter().any(|&sum| Progress::new(from.pips() + sum) == to);
            (!is_possible).then(|| (index + 1, to.pips().saturating_sub(from.pips())))
        })
    }

    fn where_men_are(&self, from: Place) -> FaultHelp {
        let (side, position) = (self.side, &self.before.position);
        if position.men(side, from) > 0 {
            return FaultHelp::OtherStepsTakeHim;
        }
        let places = position.piles(side).filter(|&(place, _)| place != Place::Off);
        FaultHelp::MenAreOn(side, places.map(|(place, _)| self.name(place)).collect())
    }

    /// `rule`, and why `point` matters if the turn does not name it.
    fn with_way(&self, point: Place, rule: FaultHelp) -> FaultHelp {
        let is_landing =
            |leg: &[Waypoint]| !leg[0].ends_step() && self.place(&leg[1]) == Some(point);
        if self.turn.stops.windows(2).any(is_landing) {
            return rule;
        }
        FaultHelp::OnHisWay(self.name(point), Box::new(rule))
    }

    fn step_with(&self, stop: usize) -> Part {
        let stops = self.turn.stops;
        let first = stops[..stop].iter().rposition(Waypoint::ends_step).map_or(0, |end| end + 1);
        let last = stop + stops[stop..].iter().position(Waypoint::ends_step).unwrap_or(0);
        Part::Stops(first, last)
    }

    fn find(&self, is_it: impl Fn(&Waypoint) -> bool) -> Option<Part> {
        self.turn.stops.iter().position(is_it).map(|stop| self.step_with(stop))
    }

    fn place(&self, stop: &Waypoint) -> Option<Place> {
        self.setup.points.place(stop.name, self.side)
    }

    fn name(&self, place: Place) -> PlaceName {
        self.setup.points.name(place, self.side)
    }

    /// The point that is this far along the side's way.
    fn point(&self, pips: u8) -> PlaceName {
        self.name(Progress::new(pips).place(self.side))
    }
}
