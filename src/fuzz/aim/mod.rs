//! Draws questions at which a rule decides the answer. Random play seldom gets to those.

mod endings;
mod scenes;
mod sketch;
mod solitaire;

use super::chance::Chance;
use super::plain::{Men, pips};
use super::playout::Playout;
use super::{Question, Variant};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, DiceUse, Die, Position, Reading, Roll, Side};
use sketch::Sketch;

/// How often a scene is drawn afresh in search of a rare quality.
const TRIES: usize = 30;

pub(super) fn question(variant: Variant, chance: &mut Chance) -> Question {
    loop {
        let question = match variant {
            Variant::Anglicorum(reading) => anglicorum(reading, chance),
            Variant::Solitaire(board, goal) => solitaire::position(board, goal, chance)
                .map(|position| Question::Solitaire { position, goal }),
        };
        if let Some(question) = question.filter(Question::is_unfinished) {
            return question;
        }
    }
}

/// Triplets come more often than from fair dice. Under `two-and-six` the 6 is the third die.
pub(super) fn roll(dice: Dice, chance: &mut Chance) -> Roll {
    let mut thrown = [(); 3].map(|()| chance.pick(Die::ALL));
    if dice == Dice::TwoAndSix {
        thrown[2] = Die::SIX;
    }
    Roll::from(if chance.percent(5) { [thrown[2]; 3] } else { thrown })
}

/// Every scene is set with Red to play, and then given to either side.
fn anglicorum(reading: Reading, chance: &mut Chance) -> Option<Question> {
    let (men, roll) = match chance.below(100) {
        0..6 => in_a_game(reading, chance),
        6..20 => staged(scenes::traffic, reading, chance),
        20..31 => staged(scenes::entering, reading, chance),
        31..38 => staged(scenes::coming_home, reading, chance),
        38..49 => staged(scenes::bearing_off, reading, chance),
        49..53 => staged(scenes::cramped, reading, chance),
        53..62 => with_a_choice_of_dice(reading, chance)?,
        62..87 => endings::before(endings::figure(reading, chance), reading, chance)?,
        87..98 => endings::before(endings::deadlock(reading, chance), reading, chance)?,
        _ => endings::before(endings::last_mover(reading, chance), reading, chance)?,
    };
    let side = chance.pick(Side::BOTH);
    let position = men.seen_by(side).position(reading).ok()?;
    Some(Question::Anglicorum { position, side, roll, reading })
}

fn staged(
    scene: fn(&mut Sketch<'_>, [usize; 3]),
    reading: Reading,
    chance: &mut Chance,
) -> (Men, Roll) {
    let roll = roll(reading.dice, chance);
    let mut sketch = Sketch::new(reading, chance);
    scene(&mut sketch, pips(roll));
    (sketch.finish(), roll)
}

fn in_a_game(reading: Reading, chance: &mut Chance) -> (Men, Roll) {
    let roll = roll(reading.dice, chance);
    let opening =
        Question::Anglicorum { position: Position::opening(), side: Side::Red, roll, reading };
    let longest = chance.pick([2, 10, 40, 100]);
    let turns = chance.below(longest);
    match Playout::new(opening, chance).take(turns).last() {
        Some(turn) if let Question::Anglicorum { position, side, roll, .. } = turn.question => {
            (Men::from(position).seen_by(side), roll)
        }
        _ => (Position::opening().into(), roll),
    }
}

/// A turn whose plays do not all use the same dice, which is where readings of rule 9 part.
fn with_a_choice_of_dice(reading: Reading, chance: &mut Chance) -> Option<(Men, Roll)> {
    let scene =
        chance.pick([scenes::cramped, scenes::cramped, scenes::cramped, scenes::bearing_off]);
    let any_length = Reading { dice_use: DiceUse::Playable, ..reading };
    (0..TRIES).find_map(|_| {
        let (men, roll) = staged(scene, reading, chance);
        let position = men.position(reading).ok()?;
        (position.outcome(reading) == Outcome::Unfinished).then_some(())?;
        let mut pips_used = || {
            let play = position.pick_play(Side::Red, roll, any_length, &mut |n| chance.below(n));
            let is_won = play.position().outcome(reading) != Outcome::Unfinished;
            (!is_won).then(|| play.moves().iter().map(|made| made.die.pips()).sum::<u8>())
        };
        let first = pips_used()?;
        (0..3).any(|_| pips_used().is_some_and(|other| other != first)).then_some((men, roll))
    })
}
