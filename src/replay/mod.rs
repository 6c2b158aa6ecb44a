//! A record against the rules: its verdict, its positions, and what would mend it.

mod anglicorum;
mod check;
mod expand;
mod fix;
pub(crate) mod frames;
pub(crate) mod guess;
mod numbering;
mod plain;
mod plays;
pub(crate) mod referee;
mod remarks;
mod report;
mod solitaire;
mod walk;

pub use frames::{Frame, Replay};
pub use report::Report;

pub(crate) use check::Checker;
pub(crate) use referee::Action;
