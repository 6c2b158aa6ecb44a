//! Gives a parsed record its meaning: its tags, what is inferred in their place, and its coordinates.

mod anglicorum;
mod coordinates;
mod defaults;
mod draft;
mod drawn;
mod french_tags;
mod infer;
mod inference;
mod known;
mod overlay;
pub(crate) mod places;
mod points;
pub(crate) mod position;
mod read;
mod resolved;
mod result;
mod second_reading;
mod setup;
mod sketch;
mod solitaire;
mod tag;
mod tag_set;
mod translate;
mod verify;
mod version;
mod vocabulary;

pub use crate::notation::Holes;
pub(crate) use anglicorum::AnglicorumSetup;
pub(crate) use coordinates::Coordinates;
pub use defaults::DefaultTags;

pub(crate) use draft::Draft;
pub(crate) use infer::either_board;
pub(crate) use inference::{Inference, InferenceMessages};
pub(crate) use overlay::{Overlay, Site};
pub use points::Points;
pub(crate) use read::read;
pub(crate) use resolved::Resolved;
pub(crate) use result::StatedResult;
pub(crate) use setup::Setup;
pub(crate) use sketch::Sketched;
pub(crate) use solitaire::SolitaireSetup;
pub(crate) use tag::{TagName, Version};
pub(crate) use vocabulary::{check_comments, check_names, stop_spans};
