//! A record against the rules: its verdict, its positions, and what would mend it.

mod accelerator;
mod address;
mod anglicorum;
mod annotations;
mod check;
mod expand;
mod fix;
mod follow;
pub(crate) mod frames;
pub(crate) mod guess;
mod locate;
pub(crate) mod messages;
mod numbering;
mod plays;
mod recorder;
pub(crate) mod referee;
mod remarks;
mod report;
mod solitaire;
mod state;
#[cfg(test)]
mod tests;
mod walk;
mod written;

pub use address::Address;
pub use anglicorum::TurnInProgress;
pub(crate) use frames::Unplayable;
pub use frames::{Frame, Replay};
pub use plays::LegalPlay;
pub use report::Report;
pub use state::GameState;

pub(crate) use check::CheckBuffers;
pub(crate) use follow::Follower;
pub(crate) use numbering::Counting;
pub(crate) use referee::Action;
