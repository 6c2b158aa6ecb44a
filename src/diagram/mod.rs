//! Diagrams of positions.

mod ascii;
mod fault;
mod figure;
mod line;
mod options;
mod scene;
mod sheet;
mod words;

pub use options::{Language, Options};
pub use sheet::Sheet;

pub(crate) use ascii::Ink;
pub(crate) use sheet::Selection;

use crate::replay::Frame;
use crate::resolve::Setup;
use crate::rules::Position;

/// The bare board, in the record's coordinates, for a diagnostic.
pub(crate) fn board(position: Position, setup: &Setup) -> String {
    ascii::bare_board(&scene::Scene::new(position, setup, None))
}

/// One whole ASCII diagram, for a prompt.
pub(crate) fn frame_text(frame: &Frame, colour: bool) -> String {
    let ink = if colour { Ink::Colour } else { Ink::Plain };
    Sheet::of_frame(frame, Options::new()).text(ink)
}
