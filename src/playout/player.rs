//! Who plays both sides of Ludus Anglicorum, and for how long.

use super::stream::RandomStream;
use crate::GameState;
use crate::engine::{Engine, RankedPlay};
use crate::playout::messages::Policy;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Play, Reading, Roll, State};

/// Far beyond any random game, and within the size of a record.
const MOST_RANDOM_TURNS: usize = 50_000;
const MOST_ENGINE_TURNS: usize = 1000;
/// How far a call may be behind the best, in odds: one point in an even game.
const NEARLY_BEST: f64 = 0.04;

/// With no engine, each die goes to a move chosen evenly among those open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) engine: Option<Engine>,
    pub(super) most_turns: Option<usize>,
}

impl Player {
    pub(super) fn most_turns(self) -> usize {
        self.most_turns.unwrap_or(self.engine.map_or(MOST_RANDOM_TURNS, |_| MOST_ENGINE_TURNS))
    }

    pub(super) fn policy(self, reading: Reading) -> Policy {
        self.engine.map_or(Policy::Moves, |engine| Policy::Engine {
            calls: reading.dice == Dice::Chosen,
            looks_ahead: engine.looks_ahead(),
        })
    }

    /// Plays on from `state`, and shows each turn to `seen`. A game that is cut off is unfinished.
    pub(super) fn play(
        self,
        mut state: State,
        reading: Reading,
        random: &mut RandomStream,
        mut seen: impl FnMut(Roll, &Play),
    ) -> Outcome {
        for _ in 0..self.most_turns() {
            let Some((roll, play)) = self.turn(&state, reading, random) else { break };
            seen(roll, &play);
            state = state.then(play.position());
        }
        state.position.outcome(reading)
    }

    /// `None` if the game has ended.
    fn turn(
        self,
        &State { position, to_play }: &State,
        reading: Reading,
        random: &mut RandomStream,
    ) -> Option<(Roll, Play)> {
        if position.outcome(reading) != Outcome::Unfinished {
            return None;
        }
        let Some(engine) = self.engine else {
            let roll = random.throw(reading.dice);
            let choose = &mut |count| random.below(count);
            return Some((roll, position.pick_play(to_play, roll, reading, choose)));
        };
        let game = GameState::anglicorum(position, to_play, reading);
        let best = match reading.dice {
            Dice::Chosen => nearly_best(engine.rank_rolls(&game).ok()?, random)?,
            dice => engine.best(&game, random.throw(dice)).ok()?,
        };
        Some((best.roll(), best.play().clone()))
    }
}

/// With no dice, always to make the best call would give one game over and over.
fn nearly_best(mut calls: Vec<RankedPlay>, random: &mut RandomStream) -> Option<RankedPlay> {
    let (wins, best) = calls.first().map(|call| (call.wins(), call.estimate().score()))?;
    let least = best - NEARLY_BEST * best * (1.0 - best);
    calls.retain(|call| call.wins() == wins && call.estimate().score() >= least.min(best));
    Some(calls.swap_remove(random.below(calls.len())))
}
