//! `lympold find` and `lympold list`, which go through an archive in the same way.

mod filter;
pub(super) mod find;
pub(super) mod list;
mod search;
