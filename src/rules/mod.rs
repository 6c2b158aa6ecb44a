//! The rules of both games, and what the two have in common. Nothing here knows of text.

pub mod anglicorum;
pub(crate) mod perft;
pub mod solitaire;

/// One of the games that a record can hold.
///
/// ```
/// use lympold::{Game, Record};
///
/// assert_eq!("d2-d4".parse::<Record>()?.check().game(), Some(Game::Solitaire));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Game {
    /// Ludus Anglicorum, the English tables game of about 1330.
    Anglicorum,
    /// Peg solitaire, on the French or the English board.
    Solitaire,
}

/// A position of either game. It displays as the notation writes it.
///
/// ```
/// use lympold::{Game, Position};
///
/// assert_eq!("c4 d4".parse::<Position>()?.game(), Game::Solitaire);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// The men of a game of Ludus Anglicorum.
    Anglicorum(anglicorum::Position),
    /// The pegs of a game of solitaire.
    Solitaire(solitaire::Position),
}

impl Position {
    /// The game that it is a position of.
    pub const fn game(&self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(_) => Game::Solitaire,
        }
    }
}

impl From<anglicorum::Position> for Position {
    fn from(men: anglicorum::Position) -> Self {
        Self::Anglicorum(men)
    }
}

impl From<solitaire::Position> for Position {
    fn from(pegs: solitaire::Position) -> Self {
        Self::Solitaire(pegs)
    }
}

/// How a game of either kind stands. It displays as the `Result` tag writes it.
///
/// ```
/// use lympold::{Outcome, Record};
///
/// let record: Record = "[Start \"c4 d4\"]\nc4-e4".parse()?;
/// assert_eq!(record.check().outcome(), Some(Outcome::Solved));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Play can go on.
    Unfinished,
    /// Ludus Anglicorum: this side has won, in this way.
    Won(anglicorum::Side, anglicorum::Win),
    /// Ludus Anglicorum: neither side can play any die.
    Draw,
    /// Solitaire: the position is the goal.
    Solved,
    /// Solitaire: no jump is left, and the position is not the goal.
    Stuck,
    /// Ludus Anglicorum: the players agreed to stop. Only a record's `Result` tag can say so.
    DrawByAgreement,
}

impl Outcome {
    /// Whether the players ended the game before the board did: by resignation or by agreement.
    #[doc(hidden)]
    pub const fn is_by_consent(self) -> bool {
        matches!(self, Self::Won(_, anglicorum::Win::Resignation) | Self::DrawByAgreement)
    }
}
