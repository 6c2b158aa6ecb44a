//! A second engine, as simple as can be. It follows the rule pages line by line, and shares no
//! logic with `rules`. Its boards can hold anything, so they also carry other engines' answers.

mod anglicorum;
mod arrangement;
mod solitaire;
#[cfg(feature = "cli")]
mod turns;

pub(super) use anglicorum::{BAR, Men, OFF};
#[cfg(feature = "cli")]
pub(super) use arrangement::square;
pub(super) use arrangement::{Arrangement, pips, place, place_number};
pub(super) use solitaire::{Pegs, Square, squares};
