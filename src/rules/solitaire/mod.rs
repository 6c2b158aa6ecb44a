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
mod jump;
mod position;

pub use board::{Board, Hole};
pub use goal::{Goal, Problem};
pub use jump::Jump;
pub use position::{NoSuchHole, Position};

pub(crate) use board::{HoleSet, Orientation};
pub(crate) use jump::Fault;
