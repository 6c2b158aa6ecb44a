//! The plays of one position, in the engine's order.

use serde::Serialize;

use super::choice::SHORT_LIST;
use super::messages::{RankingText, Tenths};
use super::player::Engine;
use super::ranked_play::RankedPlay;
use crate::message::{Language, Localize, Message};
use crate::notation::Word;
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
    engine: Engine,
    roll: Option<Roll>,
    plays: Vec<RankedPlay>,
    /// How many of the first plays have a chance that may be shown.
    weighed: usize,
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
        Ok(Self { engine, roll, weighed: plays.len(), plays, played: None })
    }

    /// The same plays at once: only the first five, and the one that led to `next`, are given a
    /// chance. The rest follow as the network sees them.
    ///
    /// # Errors
    ///
    /// As [`Engine::rank`].
    pub fn leading(
        engine: Engine,
        game: &GameState,
        roll: Option<Roll>,
        next: Option<&Frame>,
    ) -> Result<Self, Error> {
        let ranking = match roll {
            Some(dice) => {
                let is_played = |play: &RankedPlay| next.is_some_and(|next| play.leads_to(next));
                let weighs = |place, play: &RankedPlay| place < SHORT_LIST || is_played(play);
                let (mut plays, rest) =
                    engine.rolled(&game.on_the_board(), dice)?.rank(dice, weighs);
                let weighed = plays.len();
                plays.extend(rest);
                Self { engine, roll, plays, weighed, played: None }
            }
            None => Self::new(engine, game, None)?,
        };
        Ok(next.into_iter().fold(ranking, Self::with_played))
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

    /// Those at their head that have a chance to show.
    pub fn weighed(&self) -> &[RankedPlay] {
        &self.plays[..self.weighed]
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

    /// The warning to give if the engine was not trained for the game's reading.
    pub fn caveat(&self, language: Language) -> Option<String> {
        self.engine.caveat(self.plays.first()?.after().reading()?, language)
    }

    /// The object that `lympold analyse --at --json` prints for the position after turn `at`.
    pub fn json(&self, at: usize, language: Language) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct WithWords<'a> {
            look_ahead: bool,
            caveat: Option<String>,
            at: usize,
            side: Option<&'static str>,
            roll: Option<String>,
            plays: Vec<Row<'a>>,
        }
        WithWords {
            look_ahead: self.engine.looks_ahead(),
            caveat: self.caveat(language),
            at,
            side: self.plays.first().map(|play| play.side.word()),
            roll: self.roll.map(|roll| roll.to_string()),
            plays: self.rows().collect(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.plays.iter().enumerate().map(|(index, play)| Row {
            play,
            cost: self.cost(play),
            played: self.played == Some(index),
        })
    }
}

/// A row of the table.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    play: &'a RankedPlay,
    cost: f64,
    played: bool,
}

impl Localize for Ranking {
    fn localize(&self, language: Language) -> String {
        let Some(best) = self.plays.first() else { return String::new() };
        let width = self.plays.len().to_string().len();
        let has_margins = self.weighed().iter().any(|play| play.estimate().margin() > Some(0.0));
        let row = |rank: &str, [chance, margin, cost, play]: [String; 4]| {
            let margin = if has_margins { format!("{margin:>7}") } else { String::new() };
            format!("\n{rank:>width$}  {chance:>7}{margin}  {cost:>5}  {play}")
        };
        let mut table =
            RankingText::Heading { side: best.side, roll: self.roll }.words(language) + "\n";
        let titles =
            [RankingText::Chance, RankingText::Margin, RankingText::Cost, RankingText::Play];
        table += &row("", titles.map(|title| title.words(language)));
        for (rank, Row { play, cost, played }) in (1_usize..).zip(self.rows()) {
            let mut text = match self.roll {
                Some(_) => play.to_string(),
                None => play.turn(),
            };
            if play.wins() {
                text = format!("{text} {}", RankingText::Wins.words(language));
            }
            if played {
                text = format!("{text} {}", RankingText::Played.words(language));
            }
            let chance = Tenths::of_estimate(play.estimate());
            let figures = [
                chance.percent(language),
                chance.margin(language),
                Tenths::of(cost).points(language),
            ];
            let [chance, margin, cost] =
                if rank <= self.weighed { figures } else { Default::default() };
            table += &row(&rank.to_string(), [chance, margin, cost, text]);
        }
        if self.weighed < self.plays.len() {
            table += &format!("\n\n{}", RankingText::RestAtAGlance.words(language));
        }
        table
    }
}
