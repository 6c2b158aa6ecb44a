//! Games played at random or by the engine, as records or as statistics.
//!
//! The dice are fair, and unless the [engine](crate::engine) plays, each move or jump is drawn
//! evenly from those open. A seed gives the same games on every target, but may give others in a
//! later release.
//!
//! ```
//! use lympold::Record;
//! use lympold::playout::RandomGames;
//!
//! let opening: Record = "[Game \"anglicorum\"]\n[Dice \"two-and-six\"]".parse()?;
//! let games = RandomGames::new(&opening, 7)?;
//! assert!(games.record(0)?.check().is_legal());
//! assert_eq!(games.simulate(0..20).games(), 20);
//! # Ok::<(), lympold::Error>(())
//! ```

mod games;
pub(crate) mod messages;
mod player;
mod simulation;
mod statistics;
mod stream;

pub use games::RandomGames;
pub use simulation::Simulation;
pub use statistics::{Bin, Distribution, OutcomeShare};
pub use stream::throw;
