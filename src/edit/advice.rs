//! What the engine and the solver would play at a step.

use super::editor::Editor;
use super::outline::no_such_step;
use crate::engine::{Advice, Engine, RankedPlay};
use crate::message::{Language, Localize};
use crate::replay::{Address, GameState};
use crate::rules::Game;
use crate::rules::anglicorum::Roll;
use crate::solver::{self, Budget};
use crate::{Error, playout};

/// A hint for the player at a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// In Ludus Anglicorum, the engine's play of the dice in hand, or its estimate before the throw.
    Play(Box<Advice>),
    /// In solitaire, a jump that keeps the goal in reach, or why there is none.
    Jump(solver::Hint),
}

impl Localize for Hint {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Play(advice) => advice.localize(language),
            Self::Jump(hint) => hint.localize(language),
        }
    }
}

impl Editor {
    /// Asks `engine` for a hint, or in solitaire the solver, which draws on `budget`.
    ///
    /// # Errors
    ///
    /// If the record has no game to play at that step.
    pub fn hint(&self, at: &Address, engine: Engine, budget: &Budget) -> Result<Hint, Error> {
        let replay = self.replay()?;
        replay.ensure_game()?;
        let game = replay.state(at).ok_or_else(|| no_such_step(at))?;
        match game.game() {
            Game::Solitaire => solver::hint(&game, budget).map(Hint::Jump),
            Game::Anglicorum => engine
                .hint(&game, self.hand().map(|hand| hand.roll))
                .map(|advice| Hint::Play(Box::new(advice))),
        }
    }

    /// The turn of `engine` as an opponent, for [`Command::Reply`](crate::Command::Reply). It plays
    /// the dice in hand, or else those that `seed` throws, or else those that it chooses.
    ///
    /// # Errors
    ///
    /// If no turn of Ludus Anglicorum can be played at that step.
    pub fn reply(&self, at: &Address, engine: Engine, seed: u64) -> Result<RankedPlay, Error> {
        let game = self.state_to_play(at)?;
        match self.hand() {
            Some(hand) => engine.play_of(&game, hand.roll),
            None => engine.reply(&game, thrown(&game, at, seed)),
        }
    }
}

/// The dice that `seed` throws for the turn after `at`, however often that is taken back.
pub(super) fn thrown(game: &GameState, at: &Address, seed: u64) -> Roll {
    playout::throw(game.reading().unwrap_or_default().dice, seed, at.turn().unwrap_or(0) as u64)
}
