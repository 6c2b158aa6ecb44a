//! How well one side played.

use super::turn::TurnAnalysis;
use crate::rules::anglicorum::Side;

/// One side's turns, added up.
///
/// ```
/// use lympold::Record;
/// use lympold::anglicorum::Side;
/// use lympold::engine::{Analyser, Engine};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let analysis = Analyser::new(Engine::new()).analyse(&replay)?;
/// assert_eq!(Side::BOTH.map(|side| analysis.summary(side).choices), [1, 0]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct SideSummary {
    /// How many of its turns had a choice.
    pub choices: usize,
    /// In how many of those the engine has no better play.
    pub best: usize,
    /// The sum of their estimated costs. It may pass 1, since luck gives chances back.
    pub cost: f64,
    /// The number of the turn that cost most, if any cost anything.
    pub worst: Option<usize>,
}

impl SideSummary {
    pub(super) fn new(turns: &[TurnAnalysis], side: Side) -> Self {
        let chosen = || turns.iter().filter(|turn| turn.side() == side && turn.had_choice());
        let costly = || chosen().filter(|turn| turn.better().is_some());
        let worst = costly().min_by(|one, other| other.cost().total_cmp(&one.cost()));
        Self {
            choices: chosen().count(),
            best: chosen().count() - costly().count(),
            cost: costly().fold(0.0, |sum, turn| sum + turn.cost()),
            worst: worst.map(TurnAnalysis::number),
        }
    }
}
