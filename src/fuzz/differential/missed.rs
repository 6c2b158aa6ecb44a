//! Why a play that an engine misses is legal: each rule that it leans on, and that is easily overlooked.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::fuzz::question::Question;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, pips, place, place_number};
use crate::message::en::one_of;
use crate::rules::Outcome;
use crate::rules::anglicorum::{EarlyWin, Play, Reading, Roll, Side};
use crate::rules::solitaire::{self, Board, Jump};

/// A rule that a legal play leans on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Jump,
    FrenchHole,
    Pass,
    AnyOrder,
    StopAtAWin,
    PlayOnAfterAWin,
    StopWhenStuck,
    HomeWithinTheTurn,
    LargeDie,
    NearerMan,
    Hit,
    EntryOnOwn,
    Pile,
}

/// A rule, and a sentence on how a play leans on it.
pub(super) type Reason = (Topic, String);

/// Why a play is legal.
pub(super) struct Reasons {
    /// Every rule that it leans on.
    pub(super) leans_on: Vec<Topic>,
    /// Those that the engine shows no sign of knowing, or else all.
    pub(super) overlooked: Vec<Reason>,
}

impl Reasons {
    fn new(all: Vec<Reason>, known: &BTreeSet<Reason>) -> Self {
        let leans_on = all.iter().map(|&(topic, _)| topic).collect();
        let new: Vec<_> = all.iter().filter(|&reason| !known.contains(reason)).cloned().collect();
        Self { leans_on, overlooked: if new.is_empty() { all } else { new } }
    }
}

/// At least one reason for the legal play that leads to `end`, which is one of those `missed`.
pub(super) fn reasons(
    question: &Question,
    end: &Arrangement,
    missed: &BTreeSet<Arrangement>,
) -> Reasons {
    match *question {
        Question::Anglicorum { position, side, roll, reading } => {
            let plays = position.plays(side, roll, reading);
            let end_of = |play: &Play| Arrangement::Men(play.position().into());
            let most_dice = plays.iter().map(|play| play.moves().len()).max().unwrap_or(0);
            let start = Men::from(position).seen_by(side);
            let turn =
                Turn { start, side, roll, reading, as_rolled: as_rolled(start, roll, reading) };
            let reasons_of = |play| turn.reasons(play, most_dice);
            let all =
                plays.iter().find(|play| end_of(play) == *end).map(reasons_of).unwrap_or_default();
            // What the engine's other plays lean on too, it knows.
            let given = plays.iter().filter(|play| !missed.contains(&end_of(play)));
            Reasons::new(all, &given.flat_map(reasons_of).collect())
        }
        Question::Solitaire { position, .. } => {
            let leads_there =
                |(_, after): &(_, solitaire::Position)| Arrangement::Pegs((*after).into()) == *end;
            let jump = position.successors().find(leads_there);
            Reasons::new(jump.map(|(jump, _)| of_jump(jump)).unwrap_or_default(), &BTreeSet::new())
        }
    }
}

fn of_jump(jump: Jump) -> Vec<Reason> {
    let (from, over, to) = (jump.from(), jump.over(), jump.to());
    let rule = format!(
        "{from} and {over} have pegs and {to} is empty, and a peg jumps left, right, up or down."
    );
    let french = [from, over, to].into_iter().find(|&hole| !Board::English.has(hole));
    let french =
        french.map(|hole| (Topic::FrenchHole, format!("The French board has a hole at {hole}.")));
    [(Topic::Jump, rule)].into_iter().chain(french).collect()
}

struct Turn {
    /// The board as `side` sees it.
    start: Men,
    side: Side,
    roll: Roll,
    reading: Reading,
    as_rolled: FxHashSet<Men>,
}

impl Turn {
    fn reasons(&self, play: &Play, most_dice: usize) -> Vec<Reason> {
        if play.moves().is_empty() {
            let rule = "A side that can play no die answers with the position unchanged.";
            return vec![(Topic::Pass, rule.into())];
        }
        let (mut men, mut left, mut reasons) = (self.start, pips(self.roll).to_vec(), Vec::new());
        for made in play.moves() {
            // Seeing the board from a side twice undoes it.
            let from = place_number(place(place_number(made.from), self.side));
            let die = usize::from(made.die.pips());
            reasons.extend(
                self.of_move(men, from, die)
                    .into_iter()
                    .filter(|new| !reasons.contains(new))
                    .collect::<Vec<_>>(),
            );
            men = men.moved(from, die);
            left.iter().position(|&other| other == die).map(|index| left.remove(index));
        }
        if !left.is_empty() {
            reasons.insert(0, self.of_short_turn(men, left, most_dice > play.moves().len()));
        }
        let dice: Vec<_> = play.moves().iter().map(|made| made.die.pips().to_string()).collect();
        if reasons.is_empty() || dice.len() > 1 && !self.as_rolled.contains(&men) {
            let rule = format!(
                "The dice may be played in any order, by one man or several: here {}, and each landing is open.",
                dice.join(", then ")
            );
            reasons.push((Topic::AnyOrder, rule));
        }
        reasons
    }

    fn has_won(&self, men: Men) -> bool {
        matches!(men.outcome(self.reading), Outcome::Won(Side::Red, _))
    }

    fn of_short_turn(&self, end: Men, mut left: Vec<usize>, can_use_more: bool) -> Reason {
        if self.has_won(end) && self.reading.early_win == EarlyWin::Yes {
            let outcome = end.seen_by(self.side).outcome(self.reading);
            let rule = format!(
                "It wins ({outcome}), so the turn may stop early, with dice left. `EarlyWin \"no\"` forbids that."
            );
            return (Topic::StopAtAWin, rule);
        }
        left.sort_unstable();
        left.dedup();
        let other = if can_use_more { "more dice" } else { "a larger die" };
        let rule = format!(
            "After it no man can play a {}, so the turn ends, even if another play would use {other}.",
            one_of(left)
        );
        (Topic::StopWhenStuck, rule)
    }

    fn of_move(&self, men: Men, from: usize, die: usize) -> Vec<Reason> {
        let to = OFF.min(from + die);
        let (start, end, side) = (place(from, self.side), place(to, self.side), self.side);
        let hindmost = men.red_places().next().unwrap_or(from);
        let mut reasons = Vec::new();
        let mut add = |topic, rule: &str| reasons.push((topic, rule.to_owned()));
        if self.has_won(men) {
            let rule = match self.reading.early_win {
                EarlyWin::Yes => "A turn that has won may stop, but it may also play on.",
                EarlyWin::No => "Under `EarlyWin \"no\"` a turn that has won plays on.",
            };
            add(Topic::PlayOnAfterAWin, rule);
        }
        if to == OFF && !self.start.is_home() {
            let rule = "Bearing off may begin in the turn that brings the last man home.";
            add(Topic::HomeWithinTheTurn, rule);
        }
        if from + die > OFF {
            let rule = format!(
                "A {die} is more than the hindmost man, on {start}, needs, and bears him off."
            );
            add(Topic::LargeDie, &rule);
        }
        if men.is_home() && hindmost != from {
            let behind = place(hindmost, side);
            let rule = match men.fault(hindmost, die, self.reading) {
                Some(_) => format!(
                    "The man on {behind} cannot play the {die}, so it passes to another. `BearOff \"strict\"` forbids that."
                ),
                None => "Under `BearOff \"free\"` a die need not go to the farthest man.".into(),
            };
            add(Topic::NearerMan, &rule);
        }
        if to != OFF && men.white[to] == 1 {
            let rule =
                format!("A lone enemy does not close {end}: he is hit, and goes to the bar.");
            add(Topic::Hit, &rule);
        }
        if to != OFF && men.red[to] > 0 && from == BAR {
            let rule = format!(
                "Under `Entry \"own\"` a man may enter on {end}, where his side has a man."
            );
            add(Topic::EntryOnOwn, &rule);
        } else if to != OFF && men.red[to] > 0 {
            let rule =
                format!("{end} is in {side}'s far half, where any number of men may pile up.");
            add(Topic::Pile, &rule);
        }
        reasons
    }
}

/// The boards that some of the dice lead to, in the order of the roll.
fn as_rolled(start: Men, roll: Roll, reading: Reading) -> FxHashSet<Men> {
    let mut boards = FxHashSet::from_iter([start]);
    for die in pips(roll) {
        for men in boards.clone() {
            boards.extend(men.movers(die, reading).map(|from| men.moved(from, die)));
        }
    }
    boards
}
