//! Solutions and boards of solitaire, in any layout.
//!
//! The pictures are taken out, and the rest is cut into tokens. There may be several *arrangements* of
//! those, several ways to pick *atoms* from them, several *namings* of holes, and several *forms* of a
//! jump. For each that gives a *pattern* of jumps, a search picks the moves; the rules score them; and
//! whatever stands *aside* must then be accounted for.

mod arrangement;
mod aside;
mod atoms;
mod belief;
mod boards;
mod candidates;
mod captions;
mod chance;
mod choose;
mod counters;
mod course;
mod directions;
mod edges;
mod form;
mod habits;
mod interleaved;
mod interpretation;
mod manner;
mod naming;
mod nodes;
mod numbering;
mod own;
mod pattern;
mod picture;
mod placing;
mod search;
mod squares;
mod stream;
mod token;
mod transcript;
mod transposed;

pub(crate) use boards::{Drawn, drawn};
pub(super) use choose::import;
