//! Plays one game to its end: at random, or in Ludus Anglicorum by the engine.

use super::messages::Policy;
use super::stream::RandomStream;
use crate::GameState;
use crate::engine::{Engine, RankedPlay};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Dice, Play, Reading, Roll, State};
use crate::rules::solitaire::{Board, Goal, HoleSet, Jump, Position};

/// Far beyond any random game, and within the size of a record.
const MOST_RANDOM_TURNS: usize = 50_000;
const MOST_ENGINE_TURNS: usize = 1000;
/// How far a call may be behind the best, in odds: one point in an even game.
const NEARLY_BEST: f64 = 0.04;

/// Whoever plays both sides. With no engine, each die goes to a move chosen evenly among those open.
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

    /// Throws or calls a roll and plays it, unless the game has ended.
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
            dice => engine.reply(&game, random.throw(dice)).ok()?,
        };
        Some((best.roll(), best.play().clone()))
    }
}

/// Draws one of the best calls. Always making the very best would give one game over and over.
fn nearly_best(mut calls: Vec<RankedPlay>, random: &mut RandomStream) -> Option<RankedPlay> {
    let (wins, best) = calls.first().map(|call| (call.wins(), call.estimate().score()))?;
    let least = best - NEARLY_BEST * best * (1.0 - best);
    calls.retain(|call| call.wins() == wins && call.estimate().score() >= least.min(best));
    Some(calls.swap_remove(random.below(calls.len())))
}

/// A full board but for any one hole.
pub(super) fn any_vacancy(board: Board, random: &mut RandomStream) -> Position {
    let vacancy = board.holes().nth(random.below(board.hole_set().len()));
    Position::all_but(board, vacancy.map_or(HoleSet::EMPTY, HoleSet::only))
}

/// Chooses each jump evenly among those open.
pub(super) fn play_pegs(
    mut position: Position,
    goal: Goal,
    random: &mut RandomStream,
) -> (Vec<Jump>, Outcome) {
    let (mut jumps, mut open) = (Vec::new(), Vec::new());
    loop {
        let outcome = position.outcome(goal);
        open.clear();
        open.extend(position.successors());
        match random.choose(&open).filter(|_| outcome == Outcome::Unfinished) {
            Some((jump, after)) => {
                jumps.push(jump);
                position = after;
            }
            None => return (jumps, outcome),
        }
    }
}
