//! The engine's view of one turn that was played.

use serde::Serialize;

use super::annotate::{MarkedTurn, beginning_with};
use super::choice::{Choice, Comparison};
use super::estimate::Estimate;
use super::level::Level;
use super::messages::{Coaching, Mark, Tenths};
use super::player::{Engine, game_over, has_chosen_dice};
use super::ranked_play::RankedPlay;
use super::rollout::Lead;
use crate::json::as_string;
use crate::message::{Language, Message};
use crate::rules::anglicorum::{Roll, Side};
use crate::{Error, Frame};

/// What the engine makes of one turn. Chances and costs are estimates, from 0 to 1.
///
/// ```
/// use lympold::Record;
/// use lympold::engine::{Analyser, Engine};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
/// let turn = &analysis.turns()[0];
/// assert!(turn.number() == 1 && turn.had_choice());
/// assert_eq!(turn.better().is_some(), turn.cost() > 0.0);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TurnAnalysis {
    #[serde(rename = "turn")]
    number: usize,
    #[serde(serialize_with = "as_string::word")]
    side: Side,
    #[serde(serialize_with = "as_string::or_null")]
    roll: Option<Roll>,
    /// Its steps, in the record's coordinates.
    play: Option<String>,
    #[serde(flatten, serialize_with = "Estimate::serialize_with_score")]
    estimate: Estimate,
    #[serde(rename = "choice")]
    had_choice: bool,
    cost: f64,
    cost_margin: f64,
    pub(super) mark: Option<Mark>,
    better: Option<RankedPlay>,
    /// The places of the record's variations that begin with the better play.
    #[serde(skip)]
    foreseen_in: Vec<usize>,
}

impl TurnAnalysis {
    /// Judges the turn between two frames of Ludus Anglicorum, and marks it if its cost is beyond
    /// the margin.
    ///
    /// # Errors
    ///
    /// If they are of solitaire.
    pub fn new(engine: Engine, before: &Frame, after: &Frame) -> Result<Self, Error> {
        // A misplay may be out of turn, but the other side always plays next.
        let side = after.next_side.map_or(Side::Red, Side::opponent);
        let (game, reached) = (before.state(), after.state().on_the_board());
        let no_cost = |estimate| Comparison { estimate, cost: Lead { score: 0.0, margin: 0.0 } };
        let choice = Choice::new(&game, engine.depth)?;
        let (Comparison { estimate, cost }, best) = match after.roll().zip(after.play()) {
            Some((roll, play)) if !after.is_misplay() => {
                let roll = if has_chosen_dice(&game) { engine.call(&game)?.roll() } else { roll };
                let mut chosen = choice.choose(roll).ok_or_else(|| game_over(&game))?;
                let best = choice.settle(&mut chosen);
                match best.after() == reached {
                    true => (no_cost(best.estimate()), None),
                    false => (choice.compare(&chosen, &best, play), Some(best)),
                }
            }
            _ => (no_cost(engine.estimate(&reached, side)?), None),
        };
        let better = best.filter(|_| cost.score > 0.0);
        let foreseen_in = better.iter().flat_map(|play| beginning_with(play, before)).collect();
        Ok(Self {
            number: after.number(),
            side,
            roll: after.roll(),
            play: after.turn().and_then(|text| Some(text.split_once(": ")?.1.to_owned())),
            estimate,
            had_choice: had_choice(before, after),
            cost: cost.score.max(0.0),
            cost_margin: cost.margin,
            mark: Mark::of_cost(cost.score).filter(|_| cost.score > cost.margin),
            better,
            foreseen_in,
        })
    }

    /// The same, unless the turn had no choice or is the engine's own. Those cost nothing, so no
    /// games are played out for them.
    pub(super) fn if_doubtful(
        engine: Engine,
        before: &Frame,
        after: &Frame,
    ) -> Result<Option<Self>, Error> {
        let Some(roll) = after.roll().filter(|_| had_choice(before, after)) else {
            return Ok(None);
        };
        let own = engine.at_level(Level::Expert).reply(&before.state(), roll)?;
        (own.after() != after.state().on_the_board())
            .then(|| Self::new(engine, before, after))
            .transpose()
    }

    /// What a tutor says before the turn between two frames stands: nothing, unless it is a mistake
    /// or worse.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn warning(
        engine: Engine,
        before: &Frame,
        after: &Frame,
        language: Language,
    ) -> Result<Option<String>, Error> {
        let warning = |turn: Self| {
            let mark = turn.mark.filter(|&mark| mark >= Mark::Mistake)?;
            Some(Coaching::SecondThoughts { mark, cost: turn.written_cost() }.words(language))
        };
        Ok(Self::if_doubtful(engine, before, after)?.and_then(warning))
    }

    /// What a marked turn cost, and what was better.
    pub fn remark(&self, language: Language) -> Option<String> {
        let turn = self.mark.and(self.better.as_ref())?.turn();
        Some(Coaching::Better { turn, cost: self.written_cost() }.words(language))
    }

    pub(super) fn written_cost(&self) -> Tenths {
        Tenths::of(self.cost).within(self.cost_margin)
    }

    pub(super) fn marked(&self) -> Option<MarkedTurn<'_>> {
        Some(MarkedTurn {
            number: self.number,
            mark: self.mark?,
            chance: Tenths::of_estimate(self.estimate),
            cost: self.written_cost(),
            better: self.better.as_ref()?,
            foreseen_in: self.foreseen_in.clone(),
        })
    }

    /// Its number, from 1, which is also its place among the replay's frames.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The side that played it.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// That side's chances after it.
    pub const fn estimate(&self) -> Estimate {
        self.estimate
    }

    /// Either side's chances after it, as a graph of the game needs them.
    pub(crate) fn estimate_for(&self, side: Side) -> Estimate {
        if side == self.side { self.estimate } else { self.estimate.reversed() }
    }

    /// Whether it was one of several legal plays. A misplay is not judged, and counts as no choice.
    pub const fn had_choice(&self) -> bool {
        self.had_choice
    }

    /// The engine's play, if that is better. Under chosen dice it may be of another roll.
    pub const fn better(&self) -> Option<&RankedPlay> {
        self.better.as_ref()
    }

    /// How much lower its [score](Estimate::score) is than that of the better play, or else 0.
    pub const fn cost(&self) -> f64 {
        self.cost
    }

    /// How far that cost may be out, 19 times in 20. It is 0 if no games were played out.
    pub const fn cost_margin(&self) -> f64 {
        self.cost_margin
    }

    /// Its mark, if it is among its side's worst plays, and surely costs enough for one.
    pub const fn mark(&self) -> Option<Mark> {
        self.mark
    }
}

pub(super) fn had_choice(before: &Frame, after: &Frame) -> bool {
    let game = before.state();
    let thrown = after.roll().filter(|_| !has_chosen_dice(&game));
    after.play().is_some() && game.forced_turn(thrown).is_none()
}

impl Frame {
    /// Says that its turn was forced, if the frame `before` left no other play.
    pub fn forced_after(&self, before: &Self, language: Language) -> Option<String> {
        let is_forced = self.play().is_some() && !had_choice(before, self);
        Some(Coaching::Forced(self.turn_in(language).filter(|_| is_forced)?).words(language))
    }
}
