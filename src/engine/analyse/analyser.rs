//! Goes through a game with the engine.

use std::ops::ControlFlow;

use super::super::player::Engine;
use super::game::GameAnalysis;
use super::turn::TurnAnalysis;
use crate::engine::analyse::messages::Mark;
use crate::engine::messages::EngineMessage;
use crate::rules::anglicorum::Side;
use crate::{Error, Replay};

/// Finds what each play of a game of Ludus Anglicorum cost, and marks each side's worst.
///
/// ```
/// use lympold::engine::{Analyser, Engine, Mark};
/// use lympold::{Language, Record};
///
/// let record: Record = "[Start \"red 19 23 off(13); white 1 off(14)\"]
///     621: 19/21/22/off".parse()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&record.replay()?)?;
/// let turn = &analysis.turns()[0];
/// assert_eq!(turn.mark(), Some(Mark::Blunder));
/// assert_eq!(turn.better().map(|play| play.estimate().win()), Some(1.0));
/// assert!(analysis.record(Language::English)?.text().contains("(or 1. Red 621: "));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Analyser {
    engine: Engine,
    most_marks: usize,
}

impl Analyser {
    /// How many plays of each side are marked at most, unless [`worst`](Self::worst) is called.
    pub const DEFAULT_WORST: usize = 5;

    /// One that asks this engine.
    pub const fn new(engine: Engine) -> Self {
        Self { engine, most_marks: Self::DEFAULT_WORST }
    }

    /// Marks at most this many plays of each side.
    pub const fn worst(self, most_marks: usize) -> Self {
        Self { most_marks, ..self }
    }

    /// Analyses the main line, up to any fault.
    ///
    /// # Errors
    ///
    /// If the record is solitaire or a sketch.
    pub fn analyse(self, replay: &Replay) -> Result<GameAnalysis, Error> {
        self.analyse_with(replay, |_, _| ControlFlow::Continue(()))
    }

    /// As [`analyse`](Self::analyse), but before each turn it tells `watcher` how many are done,
    /// and how many there are. If that breaks, the analysis has only the turns that are done.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn analyse_with(
        self,
        replay: &Replay,
        mut watcher: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<GameAnalysis, Error> {
        replay.ensure_game()?;
        let (engine, frames) = (self.engine, replay.frames());
        let game = frames[0].state().on_the_board();
        let reading = game.reading().ok_or_else(|| Error::new(EngineMessage::PlaysNoSolitaire))?;
        let start = engine.estimate(&game, Side::Red)?;
        let mut turns = Vec::new();
        for (before, after) in frames.iter().zip(&frames[1..]) {
            if watcher(turns.len(), frames.len() - 1).is_break() {
                break;
            }
            turns.push(TurnAnalysis::new(engine, before, after)?);
        }
        Side::BOTH.into_iter().for_each(|side| self.mark_worst(&mut turns, side));
        Ok(GameAnalysis { engine, reading, draft: replay.draft.clone(), start, turns })
    }

    fn mark_worst(self, turns: &mut [TurnAnalysis], side: Side) {
        let mut own: Vec<_> = turns.iter_mut().filter(|turn| turn.side() == side).collect();
        own.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        for turn in own.into_iter().take(self.most_marks) {
            turn.mark = Mark::of_cost(turn.cost());
        }
    }
}
