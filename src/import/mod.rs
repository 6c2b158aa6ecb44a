//! Other people's layouts to the nodes that the parser gives, with spans into their text.
//!
//! Each importer is a folder with a function `import`, and `importers.rs` chooses between them.

mod imported;
mod importers;
pub(crate) mod scoresheet;
pub(crate) mod solitaire;

pub(crate) use imported::{ImportHints, Imported, Rejection};
pub(crate) use importers::import;
pub(crate) use solitaire::{Drawn, drawn};
