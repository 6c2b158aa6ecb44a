//! A turn of a tree, played in a game in progress.

use super::referee::Referee;
use super::state::{GameState, Typed};
use crate::Error;
use crate::notation::Unnumbered;
use crate::notation::tree::Turn;
use crate::rules::anglicorum::{Die, Roll};

impl GameState {
    /// The game after `turn`, which gets its side, and its landings if it leaves a hit unmarked.
    pub(crate) fn after_written(&self, turn: &mut Turn) -> Result<Self, Error> {
        let mut after = *self;
        after.play(&Unnumbered { game: self.game(), turn: turn.written() }.to_string())?;
        self.setup.normalize(turn, self.next_side);
        if let Some(Typed::Anglicorum(referee, before)) = self.typed()
            && !turn.is_sic
            && !referee.warnings(&before, turn.written()).is_empty()
            && let Some((_, stops)) = referee.action(&before, turn.written())
        {
            turn.stops = stops;
        }
        Ok(after)
    }

    /// The dice of `turn` from the lowest, if they are a roll of this game.
    pub(crate) fn dice_of(&self, turn: &Turn) -> Option<[Die; 3]> {
        let mut dice = Roll::called(turn.roll.pips(), self.reading()?.dice)?.dice();
        dice.sort_unstable();
        Some(dice)
    }
}
