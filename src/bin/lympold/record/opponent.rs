//! The engine as one of the players.

use std::hash::{BuildHasher, RandomState};

use super::Args;
use crate::support::{Abort, language, words};
use lympold::anglicorum::{Dice, Reading, Side};
use lympold::engine::{Engine, Level};
use lympold::{Game, Localize};

#[derive(Clone, Copy)]
pub(super) struct Opponent {
    pub(super) side: Side,
    /// It throws the dice of both sides.
    pub(super) seed: u64,
    level: Level,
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
        let level = args.level.unwrap_or_default();
        Ok(args.opponent.map(|side| Self { side, seed: args.seed.unwrap_or_else(any_seed), level }))
    }

    pub(super) const fn engine(self) -> Engine {
        Engine::new().at_level(self.level)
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
        let level = match self.level {
            Level::Beginner => words!(en: "Its level is beginner.", fr: "Son niveau est débutant."),
            Level::Intermediate => {
                words!(en: "Its level is intermediate.", fr: "Son niveau est moyen.")
            }
            _ => words!(
                en: "Its level is expert; --level beginner and --level intermediate are easier.",
                fr: "Son niveau est expert\u{a0}; --level débutant et --level moyen sont plus faciles.",
            ),
        };
        match self.engine().caveat(reading, language()) {
            Some(caveat) => words!(
                en: "{greeting}{level}\nnote: {caveat}\n",
                fr: "{greeting}{level}\nnote\u{a0}: {caveat}\n",
            ),
            None => format!("{greeting}{level}\n"),
        }
    }
}
