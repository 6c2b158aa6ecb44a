//! Gives a parsed record its meaning: its tags, what is inferred in their place, and its coordinates.
//!
//! `read` parses a record and works out its `Setup`. A `ParsedRecord` keeps the text, the syntax and
//! that setup together. A `Draft` is an owned copy, for whatever writes a whole record anew, and
//! for the search of `repair`.

mod defaults;
mod draft;
mod hidden;
mod inference;
pub(crate) mod messages;
mod overlay;
mod parsed;
pub(crate) mod places;
mod read;
mod respell;
mod setup;
mod site;
mod sketch;
mod tag_fix;
mod tag_set;
mod vocabulary;

pub use crate::notation::{Holes, Points};
pub use defaults::DefaultTags;
pub use site::Site;
pub use tag_fix::MigratedTag;

pub(crate) use crate::notation::{StatedResult, TagName, Version};
pub(crate) use defaults::check_writable;
pub(crate) use draft::Draft;
pub(crate) use inference::{Inference, InferenceMessages, misshapen_jumps};
pub(crate) use overlay::Overlay;
pub(crate) use parsed::{ParsedRecord, Resolved};
pub(crate) use places::named_pegs;
pub(crate) use read::read;
pub(crate) use setup::{AnglicorumSetup, Coordinates, Setup, SolitaireSetup};
pub(crate) use sketch::Sketched;
pub(crate) use tag_fix::{MigratedText, tag_migration, text_with_migrated_tags};
pub(crate) use vocabulary::{check_comments, check_names};
