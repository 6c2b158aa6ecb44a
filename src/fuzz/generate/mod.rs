//! Draws questions at which a rule decides the answer. Random play seldom gets to those.

mod scenes;
mod solitaire;

use super::question::{Question, Variant};
use super::random::{Choices, Playout, Rng};
use super::reference::{Men, pips};
use crate::rules::Outcome;
use crate::rules::anglicorum::{DiceUse, Lympolding, Position, Reading, Roll, Side};
use scenes::{Stage, TRIES};

/// Draws a question. The weights here say how often each kind of position comes.
pub(super) fn question(variant: Variant, rng: &mut Rng) -> Question {
    loop {
        let question = match variant {
            Variant::Anglicorum(reading) => anglicorum(reading, rng),
            Variant::Solitaire(board, goal) => solitaire::position(board, goal, rng)
                .map(|position| Question::Solitaire { position, goal }),
        };
        if let Some(question) = question.filter(Question::is_unfinished) {
            return question;
        }
    }
}

/// Every scene is set with Red to play, and then given to either side.
fn anglicorum(reading: Reading, rng: &mut Rng) -> Option<Question> {
    let (men, roll) = match rng.below(100) {
        0..6 => in_a_game(reading, rng),
        6..20 => staged(scenes::traffic, reading, rng),
        20..31 => staged(scenes::entering, reading, rng),
        31..38 => staged(scenes::coming_home, reading, rng),
        38..49 => staged(scenes::bearing_off, reading, rng),
        49..53 => staged(scenes::cramped, reading, rng),
        53..62 => with_a_choice_of_dice(reading, rng)?,
        62..76 if reading.lympolding == Lympolding::ShutOut => {
            scenes::before(scenes::shut_out(reading, rng), reading, rng)?
        }
        62..87 => scenes::before(scenes::figure(reading, rng), reading, rng)?,
        87..98 => scenes::before(scenes::deadlock(reading, rng), reading, rng)?,
        _ => scenes::before(scenes::last_mover(reading, rng), reading, rng)?,
    };
    let side = rng.pick(Side::BOTH);
    let position = men.seen_by(side).position(reading).ok()?;
    Some(Question::Anglicorum { position, side, roll, reading })
}

fn staged(scene: fn(&mut Stage<'_>, [usize; 3]), reading: Reading, rng: &mut Rng) -> (Men, Roll) {
    let roll = rng.roll(reading.dice);
    let mut stage = Stage::new(reading, rng);
    scene(&mut stage, pips(roll));
    (stage.finish(), roll)
}

fn in_a_game(reading: Reading, rng: &mut Rng) -> (Men, Roll) {
    let roll = rng.roll(reading.dice);
    let opening =
        Question::Anglicorum { position: Position::opening(), side: Side::Red, roll, reading };
    let longest = rng.pick([2, 10, 40, 100]);
    let turns = rng.below(longest);
    match Playout::new(opening, rng).take(turns).last() {
        Some(turn) if let Question::Anglicorum { position, side, roll, .. } = turn.question => {
            (Men::from(position).seen_by(side), roll)
        }
        _ => (Position::opening().into(), roll),
    }
}

/// A turn whose plays do not all use the same dice, which is where readings of rule 9 part.
fn with_a_choice_of_dice(reading: Reading, rng: &mut Rng) -> Option<(Men, Roll)> {
    let scene = rng.pick([scenes::cramped, scenes::cramped, scenes::cramped, scenes::bearing_off]);
    let any_length = Reading { dice_use: DiceUse::Playable, ..reading };
    (0..TRIES).find_map(|_| {
        let (men, roll) = staged(scene, reading, rng);
        let position = men.position(reading).ok()?;
        if position.outcome(reading) != Outcome::Unfinished {
            return None;
        }
        let mut pips_used = || {
            let play = position.pick_play(Side::Red, roll, any_length, &mut |n| rng.below(n));
            let is_won = play.position().outcome(reading) != Outcome::Unfinished;
            (!is_won).then(|| play.moves().iter().map(|made| made.die.pips()).sum::<u8>())
        };
        let first = pips_used()?;
        (0..3).any(|_| pips_used().is_some_and(|other| other != first)).then_some((men, roll))
    })
}
