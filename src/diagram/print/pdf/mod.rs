//! Sheets as a PDF: shapes as vectors, and text as text.

mod content;
mod file;
mod fonts;
mod objects;
mod pages;

pub(super) use file::document;
