//! The faults of Ludus Anglicorum in a player's words, with points named as the record names them.

use crate::diagnostic::{Code, listed};
use crate::notation::{Name, Stop, WrittenTurn};
use crate::replay::referee::{Complaint, Part};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Breach, Dice, Fault, Place, Progress, Roll, Side, State};

pub(super) struct Voice<'a> {
    setup: &'a AnglicorumSetup,
    before: &'a State,
    turn: WrittenTurn<'a>,
    side: Side,
}

impl<'a> Voice<'a> {
    pub(super) const fn new(
        setup: &'a AnglicorumSetup,
        before: &'a State,
        turn: WrittenTurn<'a>,
    ) -> Self {
        Self { setup, before, turn, side: before.to_play }
    }

    pub(super) fn complain(&self, Breach { fault, landing }: Breach) -> Complaint {
        let (code, message, help) = self.describe(fault);
        let part = match fault {
            Fault::GameOver(_) | Fault::WrongSide { .. } | Fault::BadRoll => Some(Part::Head),
            Fault::WrongDistance => {
                self.impossible_leg().map(|(landing, _)| self.step_with(landing))
            }
            Fault::FalseHit { at } => self.find(|stop| stop.hit && self.place(stop) == Some(at)),
            _ => landing.map(|landing| self.step_with(landing as usize)),
        };
        Complaint { code, part: part.unwrap_or(Part::Play), message, help }
    }

    pub(super) fn unmarked_hit(&self, at: Place) -> Complaint {
        let (side, name) = (self.side, self.name(at));
        let part = self.find(|stop| self.place(stop) == Some(at));
        let help = match part {
            Some(_) => format!("write `{name}*`"),
            None => format!("the man stops there on his way: write `/{name}*/` into his step"),
        };
        let message = format!("{side} hits a man on {name}, and the hit is not marked");
        Complaint { code: Code::UnmarkedHit, part: part.unwrap_or(Part::Play), message, help }
    }

    fn describe(&self, fault: Fault) -> (Code, String, String) {
        let (side, enemy) = (self.side, self.side.opponent());
        let name = |place| self.name(place);
        match fault {
            Fault::GameOver(outcome) => (
                Code::GameOver,
                format!("the game is already over: {outcome}"),
                "no turn follows the end".to_owned(),
            ),
            Fault::WrongSide { to_play } => (
                Code::WrongSide,
                format!("it is {to_play}'s turn, not {enemy}'s"),
                format!("the sides take turns: if {to_play} could not move, write that roll and `pass`"),
            ),
            Fault::BadRoll => (Code::BadRoll, format!("{} is not a roll", self.turn.roll), self.why_no_roll()),
            Fault::WrongDirection { from, to } => (
                Code::WrongDirection,
                format!("{side} cannot go from {} to {}: men only move forward", name(from), name(to)),
                format!("{side} moves from {} towards {}", self.point(1), self.point(24)),
            ),
            Fault::WrongDistance => {
                let (message, help) = self.why_no_distance();
                (Code::WrongDistance, message, help)
            }
            Fault::NoMan { from } => (
                Code::NoMan,
                format!("{side} has no man on {} to make this step", self.noun(from)),
                self.where_men_are(from),
            ),
            Fault::MustEnter { from } => (
                Code::MustEnter,
                format!("{side} has a man on the bar, so the man on {} may not move", name(from)),
                "every man on the bar enters before any other moves".to_owned(),
            ),
            Fault::NotHome { straggler } => (
                Code::NotHome,
                format!("{side} cannot bear off while a man is still on {}", self.noun(straggler)),
                format!("all {side}'s men must first be on {}", self.range(19, 24)),
            ),
            Fault::Blocked { to, men } => (
                Code::Blocked,
                format!("{side} cannot land on {}, which {enemy} holds with {men} men", name(to)),
                self.with_way(to, "no man lands on two or more enemy men"),
            ),
            Fault::OwnHalfStack { to } => (
                Code::OwnHalfStack,
                format!("{side} cannot pile up on {}", name(to)),
                self.with_way(to, &format!("{side} has a man there, and piles up only on {}", self.range(13, 24))),
            ),
            Fault::OwnEntry { to } => (
                Code::OwnEntry,
                format!("{side} cannot enter on {}, where {side} already has a man", name(to)),
                self.with_way(to, "a man enters only on an empty point or a lone enemy man"),
            ),
            Fault::FarthestFirst { from, farthest, die } => (
                Code::FarthestFirst,
                format!("the {} goes to the man on {}, not to the one on {}", die.pips(), name(farthest), name(from)),
                "once all are home, a die is played by the man farthest from the exit who can play it".to_owned(),
            ),
            Fault::DieTooLarge { from, farthest, die } => (
                Code::FarthestFirst,
                format!("a {} cannot bear off from {} while a man is on {}", die.pips(), name(from), name(farthest)),
                "a die larger than needed bears off only the man farthest from the exit".to_owned(),
            ),
            Fault::DieUnplayed { playable } => (
                Code::DiceUnplayed,
                format!("{side} must still play a {}", playable.die.pips()),
                format!(
                    "a turn goes on while a die can be played, and {}/{} is open",
                    name(playable.from),
                    name(playable.to)
                ),
            ),
            Fault::FewerDiceThanPossible { used, possible } => (
                Code::DiceUnplayed,
                format!("{side} plays {used} of the dice, where another play uses {possible}"),
                "under `DiceUse \"most\"` a turn uses as many dice as any play could".to_owned(),
            ),
            Fault::FalseHit { at } => (
                Code::FalseHit,
                format!("{} is marked as a hit, but {enemy} has no lone man there", name(at)),
                "a `*` marks a landing on a lone enemy man".to_owned(),
            ),
            Fault::AmbiguousRoute { hits: [one, other] } => (
                Code::AmbiguousRoute,
                format!("these steps may hit on {} or on {}, and do not say which", name(one), name(other)),
                "write the point where the man stops on his way".to_owned(),
            ),
        }
    }

    fn why_no_roll(&self) -> String {
        let pips = self.turn.roll.pips();
        match (
            pips.iter().find(|pips| !(1..=6).contains(*pips)),
            self.setup.reading.dice,
            pips.len(),
        ) {
            (Some(wrong), ..) => format!("a die has no {wrong}"),
            (_, Dice::TwoAndSix, _) => "under `two-and-six` a roll is two dice and a 6".to_owned(),
            (.., 2) => {
                "a roll is three dice; if the third is always a 6, add `[Dice \"two-and-six\"]`"
                    .to_owned()
            }
            _ => "a roll is three dice".to_owned(),
        }
    }

    fn why_no_distance(&self) -> (String, String) {
        let dice = listed(self.pips(), "and");
        match self.impossible_leg() {
            Some((landing, pips)) => {
                let [from, to] = [landing - 1, landing].map(|index| self.turn.stops[index].name);
                let sums = listed(self.sums(), "or");
                (
                    format!("{from}/{to} is {pips} points, which {dice} cannot make"),
                    format!("these dice move a man {sums} points"),
                )
            }
            None => (
                format!("the dice {dice} cannot be shared out among these steps"),
                "each die is played once, and a doublet or a triplet earns nothing extra"
                    .to_owned(),
            ),
        }
    }

    fn pips(&self) -> Vec<u8> {
        let roll = Roll::called(self.turn.roll.pips(), self.setup.reading.dice);
        roll.into_iter().flat_map(Roll::dice).map(|die| die.pips()).collect()
    }

    fn sums(&self) -> Vec<u8> {
        Roll::called(self.turn.roll.pips(), self.setup.reading.dice)
            .map_or(Vec::new(), Roll::distances)
    }

    /// The landing and the length of the first leg that no dice of the roll could make.
    fn impossible_leg(&self) -> Option<(usize, u8)> {
        let sums = self.sums();
        let legs = self.turn.stops.windows(2).enumerate().filter(|(_, leg)| !leg[0].ends_step());
        legs.into_iter().find_map(|(index, leg)| {
            let [from, to] =
                [self.place(&leg[0])?, self.place(&leg[1])?].map(|at| Progress::of(at, self.side));
            let is_possible = sums.iter().any(|&sum| Progress::new(from.pips() + sum) == to);
            (!is_possible).then(|| (index + 1, to.pips().saturating_sub(from.pips())))
        })
    }

    fn where_men_are(&self, from: Place) -> String {
        let (side, position) = (self.side, &self.before.position);
        if position.men(side, from) > 0 {
            return "the turn's other steps leave no man there".to_owned();
        }
        let places = position.piles(side).filter(|&(place, _)| place != Place::Off);
        format!("{side}'s men are on {}", listed(places.map(|(place, _)| self.noun(place)), "and"))
    }

    /// `rule`, and why `point` matters if the turn does not name it.
    fn with_way(&self, point: Place, rule: &str) -> String {
        let is_landing = |leg: &[Stop]| !leg[0].ends_step() && self.place(&leg[1]) == Some(point);
        if self.turn.stops.windows(2).any(is_landing) {
            return rule.to_owned();
        }
        format!("he would stop on {} on his way: {rule}", self.name(point))
    }

    fn step_with(&self, stop: usize) -> Part {
        let stops = self.turn.stops;
        let first = stops[..stop].iter().rposition(Stop::ends_step).map_or(0, |end| end + 1);
        let last = stop + stops[stop..].iter().position(Stop::ends_step).unwrap_or(0);
        Part::Stops(first, last)
    }

    fn find(&self, is_it: impl Fn(&Stop) -> bool) -> Option<Part> {
        self.turn.stops.iter().position(is_it).map(|stop| self.step_with(stop))
    }

    fn place(&self, stop: &Stop) -> Option<Place> {
        self.setup.points.place(stop.name, self.side)
    }

    fn name(&self, place: Place) -> Name {
        self.setup.points.name(place, self.side)
    }

    fn noun(&self, place: Place) -> String {
        if place == Place::Bar { "the bar".to_owned() } else { self.name(place).to_string() }
    }

    /// The point that is this far along the side's way.
    fn point(&self, pips: u8) -> Name {
        self.name(Progress::new(pips).place(self.side))
    }

    fn range(&self, first: u8, last: u8) -> String {
        format!("{} to {}", self.point(first), self.point(last))
    }
}
