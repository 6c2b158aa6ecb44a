//! Changes to a record, each an edit of its text that can be undone.

mod annotate;
mod attempt;
mod branch;
mod completion;
mod document;
mod history;
mod marks;
pub(crate) mod messages;
mod prune;
mod revise;
mod sketch;
mod tags;
mod tree;
mod turns;
pub(crate) mod wordings;

pub use attempt::Attempt;
pub use completion::Completions;
pub use document::Editor;
pub use sketch::Piece;

pub(crate) use history::difference;
