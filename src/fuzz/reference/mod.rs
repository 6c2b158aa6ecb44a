//! A second engine, as simple as can be. It follows the rule pages line by line, and shares no
//! logic with `rules`. Its boards can hold anything, so they also carry other engines' answers.

mod anglicorum;
mod arrangement;
mod solitaire;

pub(super) use anglicorum::{BAR, Men, OFF};
pub(super) use arrangement::{Arrangement, pips, place, place_number, square};
pub(super) use solitaire::{Pegs, Square, squares};
