//! An outcome to search for, or a part of one.

use std::str::FromStr;

use crate::Error;
use crate::archive::messages::QueryError;
use crate::notation::Word;
use crate::resolve::StatedResult;
use crate::rules::Outcome;
use crate::rules::anglicorum::{Side, Win};

/// A kind of outcome. It parses from whatever a `Result` tag takes, or from a way to win alone.
///
/// ```
/// use lympold::Outcome;
/// use lympold::anglicorum::{Side, Win};
/// use lympold::archive::Ending;
///
/// let outcome = Outcome::Won(Side::Red, Win::Lurching);
/// for text in ["red by lurching", "rouge", "lurching"] {
///     assert!(text.parse::<Ending>()?.includes(outcome));
/// }
/// assert!(!"lympolding".parse::<Ending>()?.includes(outcome));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Just this outcome.
    Exactly(Outcome),
    /// This side has won, in any way.
    WonBy(Side),
    /// Either side has won, in this way.
    WonThrough(Win),
    /// A draw, on the board or by agreement.
    Drawn,
}

impl Ending {
    /// Whether `outcome` is of this kind.
    pub fn includes(self, outcome: Outcome) -> bool {
        match (self, outcome) {
            (Self::Exactly(wanted), _) => wanted == outcome,
            (Self::WonBy(wanted), Outcome::Won(side, _)) => wanted == side,
            (Self::WonThrough(wanted), Outcome::Won(_, win)) => wanted == win,
            (Self::Drawn, Outcome::Draw | Outcome::DrawByAgreement) => true,
            _ => false,
        }
    }
}

impl FromStr for Ending {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match StatedResult::parse(text) {
            Some(StatedResult::Outcome(Outcome::Draw)) => Ok(Self::Drawn),
            Some(StatedResult::Outcome(outcome)) => Ok(Self::Exactly(outcome)),
            Some(StatedResult::Winner(side)) => Ok(Self::WonBy(side)),
            None => Win::from_word(text)
                .map(Self::WonThrough)
                .ok_or_else(|| Error::new(QueryError::NotAnOutcome(text.to_owned()))),
        }
    }
}
