//! The engine's view of a record: what each play cost, and which would have been better.

mod analyser;
mod annotate;
mod game;
pub(crate) mod messages;
mod notes;
mod ranking;
mod summary;
mod turn;

pub use analyser::Analyser;
pub use game::GameAnalysis;
pub use ranking::Ranking;
pub use summary::SideSummary;
pub use turn::TurnAnalysis;

pub use crate::engine::analyse::messages::Mark;
