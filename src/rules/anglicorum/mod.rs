//! Ludus Anglicorum: positions, rolls, readings and the plays they allow.
//!
//! Red starts on point 1 and moves up; White starts on 24 and moves down.
//!
//! ```
//! use lympold::anglicorum::{Position, Reading, Roll, Side};
//!
//! let roll = Roll::new([6, 6, 5]).expect("three dice");
//! let plays = Position::opening().plays(Side::Red, roll, Reading::default());
//! assert_eq!(plays.len(), 3);
//! assert!(plays.iter().any(|play| play.to_string() == "1/7/12 1/7"));
//! ```

mod claim;
mod dice;
mod distance;
mod ending;
mod fast;
mod fault;
mod misplay;
mod moving;
mod partial;
mod place;
mod play;
mod position;
mod reading;
mod track;

pub use dice::{Die, Roll};
pub use ending::Win;
pub use place::{Move, Place, Point, Side};
pub use play::Play;
pub use position::{ImpossiblePosition, Position, Sketch};
pub use reading::{BearOff, Dice, DiceUse, EarlyWin, Entry, Lympolding, Reading};

pub(crate) use claim::{Claim, Route};
pub(crate) use distance::DiceNeeded;
pub(crate) use fast::FastTurn;
pub(crate) use fault::{Breach, Fault};
pub(crate) use misplay::{Misplay, Shift, Way};
pub(crate) use partial::PartialPlay;
pub(crate) use play::State;
pub(crate) use track::{Progress, Track};
