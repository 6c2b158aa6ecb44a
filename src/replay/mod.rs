//! A record against the rules: its verdict, its positions, and what a faulty turn may have been.
//!
//! `walk` takes a record's nodes through its game's `Referee`. That one walk fills in the `Report`,
//! and `recorder` makes frames of it if they are wanted.

mod accelerator;
mod address;
mod anglicorum;
mod check;
mod expand;
pub(crate) mod frames;
pub(crate) mod guess;
pub(crate) mod messages;
mod numbering;
mod recorder;
pub(crate) mod referee;
mod remarks;
mod report;
mod solitaire;
mod state;
mod walk;

pub use address::Address;
pub use anglicorum::TurnInProgress;
pub use frames::{Frame, Replay};
pub use report::Report;
pub use state::{GameState, LegalPlay};

pub(crate) use check::CheckBuffers;
pub(crate) use check::Follower;
pub(crate) use numbering::Counting;
pub(crate) use referee::Action;
