//! Changes to a record, each an edit of its text that can be undone.

mod attempt;
mod completion;
mod document;
mod history;
mod turns;

pub use attempt::Attempt;
pub use completion::Completions;
pub use document::Editor;
