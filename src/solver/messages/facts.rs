//! The solver's messages. Holes and moves are named as the record names them.

use crate::message::localized;
use crate::notation::PlaceName;
use crate::rules::solitaire::Board;

/// Why a search stopped before it came to its answer.
///
/// ```
/// use lympold::solver::Shortage;
/// use lympold::{Language, Localize};
///
/// assert_eq!(Shortage::Memory.localize(Language::English), "the memory ran out");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortage {
    /// It needed more memory than its budget, or the machine, had.
    Memory,
    /// It had examined as many positions as its budget allowed.
    Work,
    /// Its budget was cancelled.
    Cancelled,
}

localized!(Shortage);

pub(crate) enum SolverError {
    NotSolitaire,
    NoSuchTurn { turn: usize, played: usize },
}

/// The answer in a sentence or two.
pub(crate) enum SolverHeadline {
    IsTheGoal,
    Reached { jumps: usize, moves: usize },
    OutOfReach { turn: usize },
    HopelessStart,
    LostAt { turn: usize, steps: String },
    LostBetween { first: usize, last: usize, steps: String, shortage: Shortage },
    Uncounted(Shortage),
    LaterTurnsOpen { turn: usize, shortage: Shortage },
    Undecided(Shortage),
}

pub(crate) enum ProofMessage {
    TooFewPegs {
        pegs: usize,
        needed: usize,
    },
    NoPegToSpare {
        pegs: usize,
    },
    NoJump {
        pegs: usize,
    },
    /// `finishes` are the holes where a last peg could stand, if the goal is one peg.
    Class {
        is_any_hole: bool,
        finishes: Vec<PlaceName>,
    },
    Pagoda {
        is_any_hole: bool,
        comparisons: Vec<Comparison>,
    },
    Exhausted {
        examined: u64,
    },
}

/// What one pagoda count shows.
pub(crate) struct Comparison {
    pub(crate) worth: i16,
    pub(crate) needed: i16,
    /// The holes that it rules out for a last peg; none if the goal is a figure.
    pub(crate) finishes: Vec<PlaceName>,
}

/// What stands before a sentence or above a drawing.
pub(crate) enum SolverHeading {
    Solved,
    Impossible,
    Unknown,
    Position { turn: usize },
    Weights { finishes: Vec<PlaceName> },
}

pub(crate) enum SolverRemark {
    Vacancies(Vec<PlaceName>),
    Solutions {
        turn: Option<usize>,
        count: u128,
    },
    CountUnknown(Shortage),
    /// The moves of a finished game, of which some were `added` after `turn`. Without a shortage
    /// they are proved to be the fewest.
    Fewest {
        turn: usize,
        moves: usize,
        added: usize,
        at_least: usize,
        shortage: Option<Shortage>,
    },
    NeverLost,
    /// A review did not look at the turns after this one.
    ReviewStops {
        turn: usize,
    },
    /// The moves that would finish the game from this turn.
    WayOn {
        turn: usize,
        moves: Vec<String>,
    },
    TimeToStop {
        turn: usize,
    },
    Better {
        turn: usize,
        first: String,
        rest: Vec<String>,
    },
    /// Each peg, with the turn since which it has stood alone.
    Stranded(Vec<(PlaceName, usize)>),
    OtherBoard {
        board: Board,
        turn: usize,
    },
    OtherBoardOpen {
        board: Board,
        shortage: Shortage,
    },
}

impl SolverRemark {
    /// One of each wording of the comments that this one replaces in a record.
    pub(crate) fn outdates(&self) -> Vec<Self> {
        let of_turn = |turn| match self {
            Self::Solutions { .. } => vec![Self::Solutions { turn: Some(turn), count: 0 }],
            Self::Fewest { .. } => {
                let shortages = [Shortage::Memory, Shortage::Work, Shortage::Cancelled].map(Some);
                let fewest = |shortage| {
                    [1, 2].map(|moves| Self::Fewest {
                        turn,
                        moves,
                        added: 0,
                        at_least: 0,
                        shortage,
                    })
                };
                shortages.into_iter().chain([None]).flat_map(fewest).collect()
            }
            Self::NeverLost | Self::ReviewStops { .. } | Self::WayOn { .. } => vec![
                Self::NeverLost,
                Self::ReviewStops { turn },
                Self::WayOn { turn, moves: Vec::new() },
            ],
            _ => Vec::new(),
        };
        [0, 1].into_iter().flat_map(of_turn).collect()
    }
}

pub(crate) enum HintMessage {
    Try(String),
    Solved,
    OutOfReach,
    NotFound(Shortage),
}
