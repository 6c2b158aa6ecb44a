//! The question: does this side win within so many turns?

use super::super::budget::{Budget, Shortage};
use super::aim::{Aim, WinBy};
use super::answer::{BestPlay, WinAnswer};
use super::root::{self, Line, MOST_TURNS};
use crate::rules::anglicorum::{Dice, Side, State};
use crate::solver::chance::messages::ChanceError;
use crate::{Error, GameState, Position};

/// Asks for the exact chance that a side of Ludus Anglicorum wins within some turns, if it plays
/// for that and the other side plays against it. Under chosen dice the players pick their rolls.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Side;
/// use lympold::solver::{Budget, WinBy, WinQuery};
///
/// let record: Record = "[Dice \"two-and-six\"]
///     [Start \"red bar 1(2) 10 12 13(2) 14(2) 15(2) 16(2) 17(2); white 24 23 22 21 20 19 18 5(2) 4(6)\"]".parse()?;
/// let game = record.replay()?.last().state();
/// let ask = |turns| WinQuery::new(game, Side::Red, turns).by(WinBy::Figure).ask(&Budget::default());
/// assert_eq!(ask(3)?.chance().map(ToString::to_string).as_deref(), Some("80/81"));
/// assert_eq!(ask(5)?.is_forced(), Some(true));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct WinQuery {
    game: GameState,
    side: Side,
    turns: usize,
    by: WinBy,
    is_only_forced: bool,
}

impl WinQuery {
    /// Each side's turn counts as one of `turns`. A game that was resigned or agreed drawn is played
    /// on from its position.
    pub const fn new(game: GameState, side: Side, turns: usize) -> Self {
        Self { game, side, turns, by: WinBy::Any, is_only_forced: false }
    }

    /// Counts only these wins.
    pub const fn by(self, by: WinBy) -> Self {
        Self { by, ..self }
    }

    /// Whether to ask only if the win is certain, which is far cheaper.
    pub const fn forced(self, is_only_forced: bool) -> Self {
        Self { is_only_forced, ..self }
    }

    /// Searches, on one thread, until it has the answer or the budget runs out.
    ///
    /// # Errors
    ///
    /// If the game is not Ludus Anglicorum, or the turns are more than 250.
    pub fn ask(self, budget: &Budget) -> Result<WinAnswer, Error> {
        let Self { game, side, turns, by, .. } = self;
        let (Position::Anglicorum(position), Some(to_play), Some(reading)) =
            (game.position(), game.next_side, game.reading())
        else {
            return Err(Error::new(ChanceError::NotAnglicorum));
        };
        if turns > MOST_TURNS {
            return Err(Error::new(ChanceError::TooManyTurns { most: MOST_TURNS }));
        }
        let mut answer =
            WinAnswer::unknown(Aim { side, by, reading }, State { position, to_play }, turns);
        match self.search(&mut answer, budget) {
            Ok(lines) => answer.plays = self.best_plays(lines)?,
            Err(shortage) => answer.shortage = Some(shortage),
        }
        Ok(answer)
    }

    fn search(&self, answer: &mut WinAnswer, budget: &Budget) -> Result<Vec<Line>, Shortage> {
        let (aim, state) = (answer.aim, answer.state);
        budget.spend(0)?;
        let found = root::forced(aim, &state, self.turns, budget)?;
        let is_forced = found.forced_within.is_some();
        answer.is_forced = Some(is_forced);
        (answer.forced_within, answer.spoiler) = (found.forced_within, found.spoiler);
        if is_forced || aim.reading.dice == Dice::Chosen {
            answer.chance = Some(root::all_or_nothing(is_forced));
        } else if !self.is_only_forced {
            let (chance, lines) = root::chance(aim, &state, self.turns, budget)?;
            answer.chance = Some(chance);
            return Ok(lines);
        }
        Ok(found.lines)
    }

    fn best_plays(&self, lines: Vec<Line>) -> Result<Vec<BestPlay>, Error> {
        let game = self.game.on_the_board();
        let mut best = Vec::new();
        for (roll, after, chance) in lines {
            let mut plays = game.plays(Some(roll))?.into_iter();
            let play = plays.find(|play| play.after().position() == after.into());
            best.extend(play.map(|play| BestPlay { roll, play, chance }));
        }
        Ok(best)
    }
}
