//! Changes to a record, as splices of its text.

mod editor;
mod revisions;
mod splices;
