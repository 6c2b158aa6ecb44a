//! What a game of solitaire is played for.

use super::{Board, Hole, HoleSet, Position};
use crate::rules::Outcome;

/// The end that counts as solved.
///
/// ```
/// use lympold::Outcome;
/// use lympold::solitaire::{Goal, Position};
///
/// let pegs: Position = "c4 d4".parse()?;
/// assert_eq!(pegs.outcome(Goal::OnePeg), Outcome::Unfinished);
/// assert_eq!(pegs.outcome(Goal::Figure(pegs)), Outcome::Solved);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// One peg, anywhere.
    #[default]
    OnePeg,
    /// Exactly these pegs.
    Figure(Position),
}

impl Position {
    /// How the game stands in this position.
    pub fn outcome(&self, goal: Goal) -> Outcome {
        let solved = match goal {
            Goal::OnePeg => self.peg_set().len() == 1,
            Goal::Figure(figure) => self.peg_set() == figure.peg_set(),
        };
        if solved {
            Outcome::Solved
        } else if self.can_jump() {
            Outcome::Unfinished
        } else {
            Outcome::Stuck
        }
    }
}

/// The named problems of the French board.
///
/// ```
/// use lympold::solitaire::Problem;
///
/// assert_eq!(Problem::Croix.start().to_string(), "d2 d3 b4 c4 d4 e4 f4 d5 d6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// La Croix: from a cross of nine pegs to one in the centre.
    Croix,
    /// L'Octogone: from the board without its eight corners to one peg in the centre.
    Octogone,
    /// Le Triolet: from an empty centre to a Maltese cross.
    Triolet,
    /// Le Lecteur et ses auditeurs: from an empty centre to the rim and the centre.
    Lecteur,
}

const CENTRE: HoleSet = HoleSet::only(Hole::CENTRE);
const CROSS: HoleSet = HoleSet::named("d2 d3 b4 c4 d4 e4 f4 d5 d6");
const CORNERS: HoleSet = HoleSet::named("c1 e1 a3 g3 a5 g5 c7 e7");
const MALTESE_CROSS: HoleSet = HoleSet::named("c1 e1 d2 a3 d3 g3 b4 c4 e4 f4 a5 d5 g5 d6 c7 e7");
const RIM_AND_CENTRE: HoleSet =
    HoleSet::named("c1 d1 e1 b2 f2 a3 g3 a4 d4 g4 a5 g5 b6 f6 c7 d7 e7");

impl Problem {
    /// The position that it starts from.
    pub const fn start(self) -> Position {
        match self {
            Self::Croix => Position::on(Board::French, CROSS),
            Self::Octogone => Position::all_but(Board::French, CORNERS),
            Self::Triolet | Self::Lecteur => Position::all_but(Board::French, CENTRE),
        }
    }

    /// The figure that solves it.
    pub const fn goal(self) -> Goal {
        let pegs = match self {
            Self::Croix | Self::Octogone => CENTRE,
            Self::Triolet => MALTESE_CROSS,
            Self::Lecteur => RIM_AND_CENTRE,
        };
        Goal::Figure(Position::on(Board::French, pegs))
    }
}
