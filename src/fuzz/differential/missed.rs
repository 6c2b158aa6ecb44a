//! Why a play that an engine misses is legal: each rule that it leans on, and that is easily overlooked.

use std::collections::BTreeSet;

use crate::fuzz::question::Question;
use crate::fuzz::reference::{Arrangement, BAR, Men, OFF, pips, place, place_number};
use crate::message::en::one_of;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Play, Reading, Roll, Side};
use crate::rules::solitaire::{self, Board, Hole, Jump};

/// At least one sentence on the legal play that leads to `end`, which is one of those `missed`.
pub(super) fn reasons(
    question: &Question,
    end: &Arrangement,
    missed: &BTreeSet<Arrangement>,
) -> Vec<String> {
    match *question {
        Question::Anglicorum { position, side, roll, reading } => {
            let plays = position.plays(side, roll, reading);
            let end_of = |play: &Play| Arrangement::Men(play.position().into());
            let most_dice = plays.iter().map(|play| play.moves().len()).max().unwrap_or(0);
            let turn = Turn { start: Men::from(position).seen_by(side), side, roll, reading };
            let reasons_of = |play| turn.reasons(play, most_dice);
            let all =
                plays.iter().find(|play| end_of(play) == *end).map(reasons_of).unwrap_or_default();
            // What the engine's other plays lean on too, it knows.
            let given = plays.iter().filter(|play| !missed.contains(&end_of(play)));
            let known: BTreeSet<_> = given.flat_map(reasons_of).collect();
            let new: Vec<_> =
                all.iter().filter(|&reason| !known.contains(reason)).cloned().collect();
            if new.is_empty() { all } else { new }
        }
        Question::Solitaire { position, .. } => {
            let leads_there =
                |(_, after): &(_, solitaire::Position)| Arrangement::Pegs((*after).into()) == *end;
            position
                .successors()
                .find(leads_there)
                .map(|(jump, _)| of_jump(jump))
                .unwrap_or_default()
        }
    }
}

fn of_jump(jump: Jump) -> Vec<String> {
    let (from, over, to) = (jump.from(), jump.over(), jump.to());
    let mut reasons = vec![format!(
        "{from} and {over} have pegs and {to} is empty, and a peg jumps left, right, up or down."
    )];
    let is_french = |hole: &Hole| !Board::English.has(*hole);
    let french = [from, over, to].into_iter().find(is_french);
    reasons.extend(french.map(|hole| format!("The French board has a hole at {hole}.")));
    reasons
}

struct Turn {
    /// The board as `side` sees it.
    start: Men,
    side: Side,
    roll: Roll,
    reading: Reading,
}

impl Turn {
    fn reasons(&self, play: &Play, most_dice: usize) -> Vec<String> {
        if play.moves().is_empty() {
            return vec!["A side that can play no die answers with the position unchanged.".into()];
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
        if reasons.is_empty() || dice.len() > 1 && !self.can_play_as_rolled(men) {
            reasons.push(format!(
                "The dice may be played in any order, by one man or several: here {}, and each landing is open.",
                dice.join(", then ")
            ));
        }
        reasons
    }

    fn has_won(&self, men: Men) -> bool {
        matches!(men.outcome(self.reading), Outcome::Won(Side::Red, _))
    }

    fn of_short_turn(&self, end: Men, mut left: Vec<usize>, can_use_more: bool) -> String {
        if self.has_won(end) {
            let outcome = end.seen_by(self.side).outcome(self.reading);
            return format!("It wins ({outcome}), so the turn may stop early, with dice left.");
        }
        left.sort_unstable();
        left.dedup();
        let other = if can_use_more { "more dice" } else { "a larger die" };
        format!(
            "After it no man can play a {}, so the turn ends, even if another play would use {other}.",
            one_of(left)
        )
    }

    fn of_move(&self, men: Men, from: usize, die: usize) -> Vec<String> {
        let to = OFF.min(from + die);
        let (start, end, side) = (place(from, self.side), place(to, self.side), self.side);
        let hindmost = men.red_places().next().unwrap_or(from);
        let mut reasons = Vec::new();
        if self.has_won(men) {
            reasons.push("A turn that has won may stop, but it may also play on.".to_owned());
        }
        if to == OFF && !self.start.is_home() {
            reasons.push("Bearing off may begin in the turn that brings the last man home.".into());
        }
        if from + die > OFF {
            reasons.push(format!(
                "A {die} is more than the hindmost man, on {start}, needs, and bears him off."
            ));
        }
        if men.is_home() && hindmost != from {
            let behind = place(hindmost, side);
            reasons.push(match men.fault(hindmost, die, self.reading) {
                Some(_) => {
                    format!("The man on {behind} cannot play the {die}, so it passes to another.")
                }
                None => "Under `BearOff \"free\"` a die need not go to the farthest man.".into(),
            });
        }
        if to != OFF && men.white[to] == 1 {
            reasons.push(format!(
                "A lone enemy does not close {end}: he is hit, and goes to the bar."
            ));
        }
        if to != OFF && men.red[to] > 0 {
            reasons.push(match from {
                BAR => format!(
                    "Under `Entry \"own\"` a man may enter on {end}, where his side has a man."
                ),
                _ => format!("{end} is in {side}'s far half, where any number of men may pile up."),
            });
        }
        reasons
    }

    /// Whether some of the dice, in the order of the roll, lead to `end`.
    fn can_play_as_rolled(&self, end: Men) -> bool {
        let mut boards = vec![self.start];
        for die in pips(self.roll) {
            let moved = |men: &Men| {
                men.movers(die, self.reading).map(|from| men.moved(from, die)).collect::<Vec<_>>()
            };
            boards.extend(boards.iter().flat_map(moved).collect::<Vec<_>>());
        }
        boards.contains(&end)
    }
}
