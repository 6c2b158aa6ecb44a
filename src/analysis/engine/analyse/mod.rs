//! The engine's view of a record: what each play cost, and which would have been better.

mod analyser;
mod annotate;
mod game;
mod notes;
mod ranking;
mod summary;
mod turn;

pub use analyser::Analyser;
pub use game::GameAnalysis;
pub use ranking::Ranking;
pub use summary::SideSummary;
pub use turn::TurnAnalysis;

pub use crate::message::analyse::Mark;
