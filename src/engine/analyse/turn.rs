//! One turn, against the engine's choice.

use super::super::estimate::Estimate;
use super::super::player::Engine;
use super::super::ranked::RankedPlay;
use super::super::turn::Turn;
use crate::engine::analyse::messages::Mark;
use crate::rules::anglicorum::{Dice, Side};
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
#[derive(Clone, Debug, PartialEq)]
pub struct TurnAnalysis {
    number: usize,
    side: Side,
    estimate: Estimate,
    had_choice: bool,
    better: Option<RankedPlay>,
    /// The places of the record's variations that begin with the better play.
    pub(super) foreseen_in: Vec<usize>,
    pub(super) mark: Option<Mark>,
}

impl TurnAnalysis {
    /// Of the turn between two frames of Ludus Anglicorum.
    pub(super) fn new(engine: Engine, before: &Frame, after: &Frame) -> Result<Self, Error> {
        // A misplay may be out of turn, but the other side always plays next.
        let side = after.next_side.map_or(Side::Red, Side::opponent);
        let (game, reached) = (before.state(), after.state().on_the_board());
        let looks_ahead = engine.looks_ahead();
        let estimate = match after.play().filter(|_| !after.is_misplay()) {
            Some(play) => Turn::new(&game, looks_ahead)?.estimate_after(play, looks_ahead),
            None => engine.estimate(&reached, side)?,
        };
        let is_chosen = game.reading().is_some_and(|reading| reading.dice == Dice::Chosen);
        let best = match after.roll().filter(|_| !after.is_misplay()) {
            Some(_) if is_chosen => Some(engine.call(&game)?),
            Some(roll) if game.plays(Some(roll))?.len() > 1 => Some(engine.best(&game, roll)?),
            _ => None,
        };
        let had_choice = best.is_some();
        let better = best
            .filter(|best| best.after() != reached && best.estimate().score() > estimate.score());
        let is_foreseen = |line: &[Frame]| {
            better.as_ref().zip(line.get(1)).is_some_and(|(better, first)| better.leads_to(first))
        };
        let lines = before.variations().enumerate();
        let foreseen_in = lines.filter_map(|(at, line)| is_foreseen(line).then_some(at)).collect();
        let number = after.number();
        Ok(Self { number, side, estimate, had_choice, better, foreseen_in, mark: None })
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
    pub fn estimate_for(&self, side: Side) -> Estimate {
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
    pub fn cost(&self) -> f64 {
        self.better().map_or(0.0, |better| better.estimate().score() - self.estimate.score())
    }

    /// Its mark, if it is among its side's worst plays, and costs enough for one.
    pub const fn mark(&self) -> Option<Mark> {
        self.mark
    }
}
