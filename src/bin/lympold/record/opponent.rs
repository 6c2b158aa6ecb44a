//! The engine as one of the players.

use std::hash::{BuildHasher, RandomState};

use super::args::Args;
use crate::support::{Abort, language, words};
use lympold::anglicorum::{Dice, Reading, Side};
use lympold::engine::Engine;
use lympold::{Game, Localize};

/// A player waits for only one play at a time, so there is time to look ahead.
pub(super) const ENGINE: Engine = Engine::new().with_look_ahead(true);

#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub(super) side: Side,
    /// It throws the dice of both sides.
    pub(super) seed: u64,
}

impl Opponent {
    pub(super) fn asked_for(args: &Args) -> Result<Option<Self>, Abort> {
        if args.opponent.is_some() && args.game == Some(Game::Solitaire) {
            return Err(Abort::Trouble(words!(
                en: "--opponent needs a game of two players, and solitaire has one",
                fr: "--opponent demande un jeu à deux, et le solitaire se joue seul",
            )));
        }
        let any_seed = || RandomState::new().hash_one(()) % 1_000_000;
        Ok(args.opponent.map(|side| Self { side, seed: args.seed.unwrap_or_else(any_seed) }))
    }

    pub(super) fn greeting(self, reading: Reading) -> String {
        let (side, seed) = (self.side.localize(language()), self.seed);
        let greeting = match reading.dice {
            Dice::Chosen => words!(
                en: "The engine plays {side}. Each side chooses its dice.\n",
                fr: "Le moteur joue {side}. Chaque camp choisit ses dés.\n",
            ),
            _ => words!(
                en: "The engine plays {side}. The dice are those of --seed {seed}.\n",
                fr: "Le moteur joue {side}. Les dés sont ceux de --seed {seed}.\n",
            ),
        };
        match ENGINE.caveat(reading, language()) {
            Some(caveat) => {
                words!(en: "{greeting}note: {caveat}\n", fr: "{greeting}note\u{a0}: {caveat}\n")
            }
            None => greeting,
        }
    }
}
