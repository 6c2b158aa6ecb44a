//! What an engine is asked.

use std::fmt::Write as _;

use super::variant::Variant;
use crate::notation::Word;
use crate::resolve::TagName;
use crate::rules::anglicorum::{self, Reading, Roll, Side};
use crate::rules::solitaire::{self, Goal};
use crate::rules::{Outcome, Position};

/// An unfinished position, from which an engine is to list all that one turn can lead to.
///
/// ```
/// use lympold::fuzz::{Answer, Question};
///
/// fn answer(question: &Question) -> Answer {
///     match *question {
///         Question::Anglicorum { position, side, roll, reading, .. } => {
///             Answer::new(position.plays(side, roll, reading).iter().map(|play| play.position()))
///         }
///         _ => unimplemented!("this engine plays one game"),
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Where can this side get to with this roll?
    #[non_exhaustive]
    Anglicorum {
        /// Where the men stand.
        position: anglicorum::Position,
        /// Whose turn it is.
        side: Side,
        /// The dice. Under `two-and-six` one of them is the 6.
        roll: Roll,
        /// The rules.
        reading: Reading,
    },
    /// Where can one jump lead?
    #[non_exhaustive]
    Solitaire {
        /// The board and its pegs.
        position: solitaire::Position,
        /// What counts as solved.
        goal: Goal,
    },
}

impl Question {
    /// The position that it asks about.
    pub const fn position(&self) -> Position {
        match *self {
            Self::Anglicorum { position, .. } => Position::Anglicorum(position),
            Self::Solitaire { position, .. } => Position::Solitaire(position),
        }
    }

    /// The rules that it is asked under.
    pub const fn variant(&self) -> Variant {
        match *self {
            Self::Anglicorum { reading, .. } => Variant::Anglicorum(reading),
            Self::Solitaire { position, goal } => Variant::Solitaire(position.board(), goal),
        }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        Outcome::Unfinished
            == match *self {
                Self::Anglicorum { position, reading, .. } => position.outcome(reading),
                Self::Solitaire { position, goal } => position.outcome(goal),
            }
    }

    /// The right answer: each position that can result, and how the game stands there.
    pub(crate) fn results(&self) -> Vec<(Position, Outcome)> {
        match *self {
            Self::Anglicorum { position, side, roll, reading } => {
                let ends =
                    position.plays(side, roll, reading).into_iter().map(|play| play.position());
                ends.map(|end| (Position::Anglicorum(end), end.outcome(reading))).collect()
            }
            Self::Solitaire { position, goal } => {
                let ends = position.successors().map(|(_, end)| end);
                ends.map(|end| (Position::Solitaire(end), end.outcome(goal))).collect()
            }
        }
    }

    /// Each legal play as the notation writes it, with the position after it.
    pub(super) fn plays(&self) -> Vec<(String, Position)> {
        match *self {
            Self::Anglicorum { position, side, roll, reading } => {
                let plays = position.plays(side, roll, reading).into_iter();
                plays
                    .map(|play| (play.to_string(), Position::Anglicorum(play.position())))
                    .collect()
            }
            Self::Solitaire { position, .. } => {
                let jumps = position.successors();
                jumps.map(|(jump, end)| (jump.to_string(), Position::Solitaire(end))).collect()
            }
        }
    }

    /// The tags of a record that starts here.
    pub(super) fn head(&self) -> String {
        let variant = self.variant();
        let mut tags = variant.tags();
        if let Variant::Solitaire(board @ solitaire::Board::French, _) = variant {
            // Left unsaid, the board would be inferred from a jump that may be on neither.
            tags.insert(0, (TagName::Board.word(), board.word().to_owned()));
        }
        let mut head = format!("[Game \"{}\"]\n", variant.game());
        for (name, value) in tags {
            // Writing to a `String` cannot fail.
            writeln!(head, "[{name} \"{value}\"]").ok();
        }
        writeln!(head, "[Start \"{}\"]", self.position()).ok();
        head
    }

    /// A first turn that answers it with `play`.
    pub(super) fn turn(&self, play: &str) -> String {
        match self {
            Self::Anglicorum { side, roll, .. } => format!("1. {side:5} {roll}: {play}"),
            Self::Solitaire { .. } => format!("1. {play}"),
        }
    }
}
