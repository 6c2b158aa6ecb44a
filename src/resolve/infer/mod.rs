//! Works out the tags that a record lacks.

mod board;
mod game;
mod points;
mod solitaire;

pub(crate) use board::either_board;
pub(super) use game::game;
pub(super) use points::points;
pub(super) use solitaire::{coordinates, is_playable, misshapen, problem, sound_turns, vacancy};
