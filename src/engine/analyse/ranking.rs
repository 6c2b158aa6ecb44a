//! The plays of one position, in the engine's order.

use super::super::player::Engine;
use super::super::ranked::RankedPlay;
use crate::engine::analyse::messages::{RankingText, Tenths};
use crate::message::{Language, Localize, Message};
use crate::rules::anglicorum::Roll;
use crate::{Error, Frame, GameState};

/// The plays of a roll, or the best play of each roll, with what each costs. Its words are a table.
///
/// ```
/// use lympold::engine::{Engine, Ranking};
/// use lympold::{Language, Localize, Record};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let [start, first] = replay.frames() else { panic!("one turn") };
/// let ranking = Ranking::new(Engine::new(), &start.state(), first.roll())?.with_played(first);
/// assert!(ranking.plays().len() == 3 && ranking.played().is_some());
/// assert!(ranking.localize(Language::English).contains("1/7/13/18 (played)"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    roll: Option<Roll>,
    plays: Vec<RankedPlay>,
    played: Option<usize>,
}

impl Ranking {
    /// Every play of `roll`, or without one the best play of each. A game that was resigned or
    /// agreed drawn is played on from its position.
    ///
    /// # Errors
    ///
    /// As [`Engine::rank`].
    pub fn new(engine: Engine, game: &GameState, roll: Option<Roll>) -> Result<Self, Error> {
        let game = game.on_the_board();
        let plays = match roll {
            Some(roll) => engine.rank(&game, roll)?,
            None => engine.rank_rolls(&game)?,
        };
        Ok(Self { roll, plays, played: None })
    }

    /// Points out the play that led to `next`, if it is among these.
    #[must_use]
    pub fn with_played(self, next: &Frame) -> Self {
        Self { played: self.plays.iter().position(|play| play.leads_to(next)), ..self }
    }

    /// The plays, the best first. There is at least one.
    pub fn plays(&self) -> &[RankedPlay] {
        &self.plays
    }

    /// The place among them of the one that was played.
    pub const fn played(&self) -> Option<usize> {
        self.played
    }

    /// How much lower the score of `play` is than the best one.
    pub fn cost(&self, play: &RankedPlay) -> f64 {
        let best = self.plays.first().unwrap_or(play);
        (best.estimate().score() - play.estimate().score()).max(0.0)
    }
}

impl Localize for Ranking {
    fn localize(&self, language: Language) -> String {
        let Some(best) = self.plays.first() else { return String::new() };
        let width = self.plays.len().to_string().len();
        let row = |rank: &str, [chance, cost, play]: [String; 3]| {
            format!("\n{rank:>width$}  {chance:>7}  {cost:>5}  {play}")
        };
        let mut table =
            RankingText::Heading { side: best.side, roll: self.roll }.words(language) + "\n";
        let titles = [RankingText::Chance, RankingText::Cost, RankingText::Play];
        table += &row("", titles.map(|title| title.words(language)));
        for (index, play) in self.plays.iter().enumerate() {
            let mut text = match self.roll {
                Some(_) => play.to_string(),
                None => play.turn(),
            };
            if play.wins() {
                text = format!("{text} {}", RankingText::Wins.words(language));
            }
            if self.played == Some(index) {
                text = format!("{text} {}", RankingText::Played.words(language));
            }
            let chance = Tenths::of(play.estimate().score()).percent(language);
            let cost = Tenths::of(self.cost(play)).points(language);
            table += &row(&(index + 1).to_string(), [chance, cost, text]);
        }
        table
    }
}
