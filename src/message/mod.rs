//! The means of saying things: languages, their grammar, and text that is safe to show.
//!
//! Each feature declares what it says in a `messages.rs` of its own, with [`messages!`].

pub(crate) mod en;
pub(crate) mod fr;
mod label;
mod language;
mod phrase;
mod table;
pub mod text;

pub use language::{Language, Localize};

pub(crate) use en::English;
pub(crate) use fr::French;
pub(crate) use label::Labelled;
pub(crate) use phrase::{Message, Phrase, localized, sentence};
pub(crate) use table::messages;
pub(crate) use text::{printable, quoted};
