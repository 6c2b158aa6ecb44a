//! An engine for Ludus Anglicorum: it estimates each side's chances, and ranks the plays of a roll.
//!
//! It is a small network that learnt by playing against itself, and whose weights are built in.
//! The race at the end of a game is computed instead, from a table that is filled as it is needed.
//! Each chance that it gives comes from games that the network plays out, on every thread of the
//! current rayon pool if there is the feature `parallel`. It gives the same answers on every target.
//!
//! ```
//! use lympold::Record;
//! use lympold::engine::Engine;
//!
//! let record: Record = "[Start \"red 19 24 off(13); white 1 off(14)\"]".parse()?;
//! let game = record.replay()?.last().state();
//! let best = Engine::new().best(&game, "621".parse()?)?;
//! assert_eq!(best.after().outcome().to_string(), "red by bear-off");
//! assert_eq!(best.estimate().win(), 1.0);
//! # Ok::<(), lympold::Error>(())
//! ```

mod analysis;
mod annotate;
mod baseline;
mod choice;
mod estimate;
mod evaluator;
mod inputs;
mod level;
pub(crate) mod messages;
mod network;
mod player;
mod race;
mod ranked_play;
mod ranking;
mod ratings;
mod rollout;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "train"))]
mod train;
mod turn;

pub use analysis::{Analyser, GameAnalysis, SideSummary};
pub use baseline::baseline;
pub use estimate::Estimate;
pub use level::Level;
pub use messages::Mark;
pub use player::{Advice, Engine};
pub use ranked_play::RankedPlay;
pub use ranking::Ranking;
pub use ratings::{Rating, Ratings};
#[cfg(any(test, feature = "train"))]
pub use train::train;
pub use turn::TurnAnalysis;
