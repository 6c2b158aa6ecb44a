//! Works out the tags that a record lacks.

mod game;
mod points;
mod solitaire;

pub(super) use game::game;
pub(super) use points::points;
pub(super) use solitaire::{coordinates, is_playable, misshapen, problem, sound_turns, vacancy};

pub(crate) use solitaire::JUMPS_TO_TELL_THE_BOARD;
