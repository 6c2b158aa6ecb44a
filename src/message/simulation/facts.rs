//! The messages about random games.

use crate::rules::{Game, Outcome};

pub(crate) enum PlayoutError {
    HasBegun { turns: usize },
    OtherGames,
}

/// How plays are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    Moves,
    Jumps,
    VacancyAndJumps,
}

/// The lines, headings and cells of a summary.
pub(crate) enum SimulationText {
    Title {
        games: u64,
        game: Game,
        seed: u64,
    },
    Play(Policy),
    Outcome,
    Ending(Outcome),
    Games,
    Share,
    Interval,
    /// The two ends, as numbers of the same language.
    Between(String, String),
    NoInterval,
    PerGame,
    Mean,
    Min,
    Median,
    Max,
    IntervalOfMean,
    Turns,
    Jumps,
    Hits,
    PegsLeft,
}
