//! One game of the network against itself, as lessons.

use fastrand::Rng;

use super::learner::Lesson;
use crate::engine::estimate::Estimate;
use crate::engine::inputs::Inputs;
use crate::engine::network::Network;
use crate::engine::search::Search;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Position, Reading, Side, State};

const MOST_TURNS: usize = 400;

/// Plays a game, and gives each position with its TD(λ) target, of which the share `lambda` comes
/// from the rest of the game and not from the next estimate.
pub(super) fn lessons(network: &Network, lambda: f64, random: &mut Rng) -> Vec<Lesson> {
    let dice = if random.u8(..4) == 0 { Dice::TwoAndSix } else { Dice::Three };
    let reading = Reading { dice, ..Reading::default() };
    let goes_on = |state: &State| state.position.outcome(reading) == Outcome::Unfinished;
    let mut state = State { position: Position::opening(), to_play: Side::Red };

    // People reach positions that good play never would, so some games begin at random.
    let random_turns = if random.u8(..5) == 0 { random.u8(..60) } else { 0 };
    for _ in 0..random_turns {
        if goes_on(&state) {
            let roll = dice.throw(&mut |count| below(random, count));
            let choose = &mut |count| below(random, count);
            let play = state.position.pick_play(state.to_play, roll, reading, choose);
            state = state.then(play.position());
        }
    }

    let (mut search, mut lessons) = (Search::new(network, reading), Vec::new());
    while goes_on(&state) && lessons.len() < MOST_TURNS {
        let (after, target) = search.best(&state, dice.throw(&mut |count| below(random, count)));
        lessons.push(Lesson { inputs: Inputs::of(&state, reading), target });
        state = after;
    }
    for turn in (1..lessons.len()).rev() {
        let (next, rest) = (lessons[turn - 1].target, lessons[turn].target.reversed());
        lessons[turn - 1].target = Estimate::mean([(next, 1.0 - lambda), (rest, lambda)]);
    }
    lessons
}

/// `Rng::usize` would differ on 32-bit targets.
pub(super) fn below(random: &mut Rng, count: usize) -> usize {
    random.u64(..count as u64) as usize
}
