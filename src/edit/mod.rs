//! Changes to a record. The author's text is the record, so each change is a splice of that text.
//!
//! ```text
//! text -> Outline -+-> Plan -> Splicer -> Patch -> edits -> new text, which must read as planned
//!         Command -+           Style -^
//! ```
//!
//! An [`Editor`] runs a [`Command`]. The `play`, `annotate` and `tags` modules say what each command
//! means, as a `Plan` of turns, comments, variations and tags that come and go. Then `splice` finds
//! their places, `style` spells the new ones, and `patch` sees to the whitespace between them.

mod advice;
mod annotate;
mod command;
mod editor;
mod edits;
pub(crate) mod goal;
pub(crate) mod messages;
mod outline;
mod patch;
mod plan;
mod planner;
mod play;
mod revision;
mod splice;
mod style;
mod tags;
mod typing;
mod upkeep;
pub(crate) mod wordings;

pub use advice::Hint;
pub use command::{Command, Done, Hand, Piece};
pub use editor::Editor;
pub use typing::{Attempt, Completions};

pub(crate) use command::Placement;
pub(crate) use edits::difference;
pub(crate) use revision::{Batch, Revision};
