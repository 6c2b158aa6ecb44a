//! Everything that the library says to a person, as data, and its words in each language.
//!
//! Each topic has a folder: its messages in `mod.rs`, and their words in `en.rs` and `fr.rs`. Those
//! match on every message, so a missing translation does not compile.

pub(crate) mod analyse;
pub(crate) mod archive;
#[cfg(feature = "markdown")]
pub(crate) mod article;
pub(crate) mod chance;
pub(crate) mod diagram;
pub(crate) mod editor;
pub(crate) mod en;
pub(crate) mod engine;
pub(crate) mod fr;
pub(crate) mod import;
pub(crate) mod json;
mod label;
mod language;
pub(crate) mod page;
mod phrase;
pub(crate) mod print;
pub(crate) mod readings;
pub(crate) mod record;
pub(crate) mod repair;
pub(crate) mod scoresheet;
pub(crate) mod simulation;
pub(crate) mod solver;
pub(crate) mod syntax;
pub(crate) mod tags;
pub mod text;
pub(crate) mod turn;
pub(crate) mod workbench;
pub(crate) mod writing;

pub use language::{Language, Localize};

pub(crate) use en::English;
pub(crate) use fr::French;
pub(crate) use label::Labelled;
pub(crate) use phrase::{Message, Phrase, localized, sentence};
pub(crate) use text::{printable, quoted};
