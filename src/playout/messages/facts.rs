//! The messages about random games.

use crate::rules::{Game, Outcome};

pub(crate) enum PlayoutError {
    HasBegun { turns: usize },
    NoSuchTurn { turn: usize, turns: usize },
    IsOver(Outcome),
    SolitaireEnds,
    OtherGames,
}

/// How plays are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    Moves,
    Engine { calls: bool, looks_ahead: bool },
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
    AfterTurn(usize),
    Play(Policy),
    Limit(usize),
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
