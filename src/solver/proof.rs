//! Why a goal is out of reach, in a form that a player can follow.

use std::collections::BTreeMap;
use std::fmt;

use super::messages::{Comparison, ProofMessage, SolverHeading};
use super::search::{PagodaCount, Refutation};
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::notation::{PlaceName, Word, worded};
use crate::rules::solitaire::{Goal, Hole, Position};

/// Why no play leads from a position to the goal.
///
/// ```
/// use lympold::solver::{self, Budget, ProofKind, Solvability};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Start \"all but c1\"]\n[Goal \"d4\"]".parse()?;
/// let state = record.replay()?.last().state();
/// let Solvability::Impossible(proof) = solver::solve(&state, &Budget::default())? else {
///     panic!("no game from c1 ends in the centre");
/// };
/// assert_eq!(proof.kind(), ProofKind::Class);
/// assert!(proof.localize(Language::French).ends_with("qu'en e1, b4, e4 ou e7."));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(super) refutation: Refutation,
    pub(super) task: Task,
}

/// The kinds of [`Proof`], in the order in which they are tried.
///
/// ```
/// assert_eq!(lympold::solver::ProofKind::NoJump.to_string(), "no-jump");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofKind {
    /// Every jump takes a peg, and none can be spared.
    TooFewPegs,
    /// The goal is of another position class, which no jump changes.
    Class,
    /// The game is stuck.
    NoJump,
    /// The pegs are worth less than the goal, by a [`PagodaCount`].
    Pagoda,
    /// Every line of play was tried.
    Search,
}

worded! {
    ProofKind {
        TooFewPegs = "too-few-pegs",
        Class = "class",
        NoJump = "no-jump",
        Pagoda = "pagoda",
        Search = "search",
    }
}

impl fmt::Display for ProofKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Proof {
    /// Its kind.
    pub const fn kind(&self) -> ProofKind {
        match self.refutation {
            Refutation::TooFewPegs { .. } => ProofKind::TooFewPegs,
            Refutation::Class { .. } => ProofKind::Class,
            Refutation::NoJump => ProofKind::NoJump,
            Refutation::Pagoda(_) => ProofKind::Pagoda,
            Refutation::Exhausted { .. } => ProofKind::Search,
        }
    }

    /// The position that it is about.
    pub const fn position(&self) -> Position {
        self.task.position
    }

    /// The counts that between them rule out every way to end; none for another kind of proof.
    pub fn pagodas(&self) -> &[PagodaCount] {
        match &self.refutation {
            Refutation::Pagoda(counts) => counts,
            _ => &[],
        }
    }

    /// The weight of each hole, by its algebraic name, in each of the pagoda counts.
    pub(super) fn weights(&self) -> Vec<BTreeMap<String, i16>> {
        let by_hole = |count: &PagodaCount| {
            let holes = self.task.setup.board.holes();
            holes.map(|hole| (hole.to_string(), count.weight(hole))).collect()
        };
        self.pagodas().iter().map(by_hole).collect()
    }

    /// The weights of a count laid out as the board, so that a reader can check the proof.
    pub(super) fn draw_weights(&self, count: &PagodaCount, language: Language) -> String {
        let Task { position, setup } = self.task;
        let cell = |hole: Hole| match count.weight(hole) {
            _ if !setup.board.has(hole) => String::new(),
            weight if position.has_peg(hole) => format!("[{weight}]"),
            weight => format!("{weight} "),
        };
        let width = 1 + setup.board.holes().map(|hole| cell(hole).len()).max().unwrap_or(0);
        let rows = (0..7).map(|row| {
            let cells = (0..7).filter_map(|column| Hole::new(column, row)).map(cell);
            cells.map(|cell| format!("{cell:>width$}")).collect::<String>().trim_end().to_owned()
        });
        let heading = SolverHeading::Weights { finishes: self.ruled_out(count) }.words(language);
        format!("{heading}\n\n{}", rows.collect::<Vec<_>>().join("\n"))
    }

    fn ruled_out(&self, count: &PagodaCount) -> Vec<PlaceName> {
        match self.task.setup.goal {
            Goal::OnePeg => self.task.names(count.ends.iter().flat_map(|end| end.iter()).collect()),
            Goal::Figure(_) => Vec::new(),
        }
    }

    fn message(&self) -> ProofMessage {
        let Task { position, setup } = self.task;
        let is_any_hole = setup.goal == Goal::OnePeg;
        match self.refutation {
            Refutation::TooFewPegs { pegs, needed } if pegs < needed => {
                ProofMessage::TooFewPegs { pegs, needed }
            }
            Refutation::TooFewPegs { pegs, .. } => ProofMessage::NoPegToSpare { pegs },
            Refutation::NoJump => ProofMessage::NoJump { pegs: position.peg_set().len() },
            Refutation::Class { finishes } => {
                let finishes = match setup.goal {
                    Goal::Figure(figure) if figure.peg_set().len() != 1 => Vec::new(),
                    _ => self.task.names(finishes),
                };
                ProofMessage::Class { is_any_hole, finishes }
            }
            Refutation::Pagoda(ref counts) => {
                let comparisons = counts.iter().map(|count| Comparison {
                    worth: count.worth(&position),
                    needed: count.needed(),
                    finishes: self.ruled_out(count),
                });
                ProofMessage::Pagoda { is_any_hole, comparisons: comparisons.collect() }
            }
            Refutation::Exhausted { examined } => ProofMessage::Exhausted { examined },
        }
    }
}

impl Localize for Proof {
    fn localize(&self, language: Language) -> String {
        self.message().words(language)
    }
}
