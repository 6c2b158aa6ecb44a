//! All that was found out about a record.

use super::budget::Shortage;
use super::other_board::{OtherBoard, SecondOpinion};
use super::proof::Proof;
use super::review::Review;
use super::shortest::Shortest;
use super::solution::Solution;
use super::solvability::SolutionCount;
use super::task::Task;
use crate::notation::tree::Turn;
use crate::resolve::Draft;
use crate::rules::solitaire::{Hole, HoleSet};

/// The answer to a [`Query`](super::Query). Its words are all that there is to say, on one line.
///
/// ```
/// use lympold::solver::{Budget, Query};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Board \"french\"]\n[Start \"all but d4\"]".parse()?;
/// let analysis = Query::new(&record.replay()?).ask(&Budget::default())?;
/// assert!(analysis.solution().is_none() && analysis.shortage().is_none());
/// assert_eq!(analysis.vacancies().count(), 16);
/// assert!(analysis.localize(Language::English).starts_with("The goal is out of reach"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The record, up to the turn that was asked about.
    pub(super) draft: Draft,
    /// Its turns after that one.
    pub(super) later_turns: Vec<Turn>,
    pub(super) task: Task,
    pub(super) solution: Option<Solution>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(super) lost: Option<(usize, Proof)>,
    pub(super) count: Option<SolutionCount>,
    pub(super) shortest: Option<Shortest>,
    pub(super) review: Option<Review>,
    pub(super) vacancies: HoleSet,
    pub(super) second_opinion: Option<SecondOpinion>,
    pub(super) shortage: Option<Shortage>,
}

impl Analysis {
    /// The turn whose position was asked about: 0 for the start.
    pub fn turn(&self) -> usize {
        self.draft.tree.line.turns.len()
    }

    /// A way to finish the game from there, if one was found.
    pub const fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// Why the game cannot be finished, if that was proved. In a review it is about the position
    /// after [`Review::lost_by`].
    pub fn proof(&self) -> Option<&Proof> {
        self.lost.as_ref().map(|(_, proof)| proof)
    }

    /// What ran out, if any question is left open. The other answers hold all the same.
    pub const fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The number of solutions, if it was asked for.
    pub const fn count(&self) -> Option<SolutionCount> {
        self.count
    }

    /// How short the solution is, if the shortest was asked for and there is one. A budget that
    /// ran out while it was being shortened shows there, and is no [`shortage`](Self::shortage).
    pub const fn shortest(&self) -> Option<Shortest> {
        self.shortest
    }

    /// The review, if it was asked for.
    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Where the start's one empty hole could have been instead, if its class is to blame.
    pub fn vacancies(&self) -> impl Iterator<Item = Hole> + use<> {
        self.vacancies.iter()
    }

    /// The other board, if this one was only assumed and that one has a solution where this has none.
    pub const fn other_board(&self) -> Option<OtherBoard> {
        match self.second_opinion {
            Some(SecondOpinion::Solvable(other)) => Some(other),
            _ => None,
        }
    }
}
