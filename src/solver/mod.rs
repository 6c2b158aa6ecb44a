//! Solves peg solitaire, proves it impossible, counts its solutions and finds where it was lost.
//! For Ludus Anglicorum it finds exact chances.
//!
//! | To | Use |
//! | --- | --- |
//! | Find a solution, or a proof that there is none | [`solve`] |
//! | Find the solution of fewest moves | [`shortest`] |
//! | Count the solutions | [`count`] |
//! | List the holes on which the last peg can stand | [`Query::finishes`] |
//! | Suggest the next move | [`hint`] |
//! | Find the turn that lost a game | [`review`] |
//! | Finish a record, or ask several of these at once | [`Query`] |
//! | Find the exact chance of a win in Ludus Anglicorum, or whether it is forced | [`WinQuery`] |
//!
//! Each draws on a [`Budget`], and says so if that ran out. Every answer is data, and has words
//! through [`Localize`](crate::Localize). With the feature `parallel`, a large search uses the
//! threads of the current rayon pool. Only whether a budget suffices can depend on them.

mod analysis;
mod budget;
mod chance;
mod finishes;
pub(crate) mod messages;
mod other_board;
mod position;
mod proof;
mod query;
mod review;
mod revision;
mod search;
mod solution;
mod task;

pub use analysis::Analysis;
pub use budget::{Budget, Shortage};
pub use chance::{BestPlay, Chance, WinAnswer, WinBy, WinQuery};
pub use finishes::{Finish, Finishes};
pub use other_board::OtherBoard;
pub use position::{Hint, SolutionCount, Solvability, count, hint, solve};
pub use proof::{Proof, ProofKind};
pub use query::{Query, review, shortest};
pub use review::{Review, StrandedPeg};
pub use search::PagodaCount;
pub use solution::{PegMove, Shortest, Solution};
