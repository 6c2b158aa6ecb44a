//! Other people's layouts, turned into the notation with a map to the author's spans.
//!
//! An importer stands before the grammar, so nothing behind it knows of other layouts. `choose` says
//! when one is tried and when it is believed. `quoted`, `scoresheet` and `solitaire` each make a
//! `transcript`, whose `roles` account for every sign. A `frame` tells them a damaged line from a
//! heading, and `relocate` moves the report on the notation back to the author's text.

mod choose;
mod frame;
mod hints;
mod messages;
mod numerals;
mod quoted;
mod relocate;
mod roles;
mod scoresheet;
mod solitaire;
mod transcript;
mod wide;
mod word_list;

pub use roles::{Role, RoleSpan};

pub(crate) use choose::import;
pub(crate) use solitaire::drawn_pegs;
pub(crate) use transcript::Transcript;
