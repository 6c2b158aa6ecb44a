//! The searches and the proofs. They know only the rules, and answer with facts.
//!
//! A question goes first to the proofs that need no search (`refutation`, `pagoda`). What
//! they leave is a `puzzle` to `settle`, in which a `beam` looks for a solution and the
//! `exhaustive` search for the lack of one. Both drop hopeless positions through a `pruner`.
//! `fewest` shortens a solution.

mod beam;
mod decide;
mod exhaustive;
mod fewest;
mod pagoda;
mod pruner;
mod puzzle;
mod refutation;
mod settle;
mod table;
#[cfg(test)]
mod tests;

pub(super) use decide::{Decision, TurnBounds, count, decide, last_pegs, working_vacancies};
pub(super) use fewest::Fewest;
pub use refutation::PagodaCount;
pub(super) use refutation::Refutation;
