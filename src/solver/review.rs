//! Which turn lost a game.

use super::solution::Solution;
use super::stranded::StrandedPeg;

/// What is known of the turn that lost a game. Turn 0 is the start.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4 e4-g4".parse()?;
/// let analysis = solver::review(&record.replay()?, &Budget::default())?;
/// let review = analysis.review().expect("it was asked for");
/// assert!(review.is_exact());
/// assert_eq!((review.alive_after(), review.lost_by()), (Some(2), Some(3)));
/// assert_eq!(review.better().expect("a way on").jumps().count(), 6);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) alive_after: Option<usize>,
    pub(super) lost_by: Option<usize>,
    pub(super) is_exact: bool,
    pub(super) better: Option<Solution>,
    pub(super) stranded: Vec<StrandedPeg>,
}

impl Review {
    /// The last turn after which the goal is known to be within reach.
    pub const fn alive_after(&self) -> Option<usize> {
        self.alive_after
    }

    /// The first turn after which the goal is known to be out of reach.
    pub const fn lost_by(&self) -> Option<usize> {
        self.lost_by
    }

    /// Whether every turn was settled. [`lost_by`](Self::lost_by) is then the very turn that lost
    /// the game, or `None` if it is not lost.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// A way to win in place of the turns that follow [`alive_after`](Self::alive_after), if any do.
    pub const fn better(&self) -> Option<&Solution> {
        self.better.as_ref()
    }

    /// The pegs that a lost game left behind, the earliest first.
    pub fn stranded(&self) -> &[StrandedPeg] {
        &self.stranded
    }
}
