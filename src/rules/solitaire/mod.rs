//! Peg solitaire on the French board of 37 holes and the English board of 33.
//!
//! ```
//! use lympold::solitaire::Problem;
//!
//! let start = Problem::Croix.start();
//! let jumps: Vec<String> = start.jumps().map(|jump| jump.to_string()).collect();
//! assert!(jumps.contains(&"d5-d7".to_owned()));
//! ```

mod board;
mod goal;
mod hole;
mod jump;
mod orientation;
mod position;

pub use board::Board;
pub use goal::{Goal, Problem};
pub use hole::Hole;
pub use jump::Jump;
pub use position::{NoSuchHole, Position};

pub(crate) use hole::HoleSet;
pub(crate) use jump::Fault;
pub(crate) use orientation::Orientation;
