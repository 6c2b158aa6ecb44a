//! A record against the rules: its verdict, its positions, and what would mend it.

mod anglicorum;
mod check;
mod expand;
mod fix;
mod frames;
mod guess;
mod numbering;
mod plain;
mod plays;
pub(crate) mod readings;
mod referee;
mod remarks;
pub(crate) mod repair;
mod report;
mod solitaire;
mod walk;

pub use frames::{Frame, Replay};
pub use report::Report;

pub(crate) use check::Checker;
pub(crate) use referee::Action;
