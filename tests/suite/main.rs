//! Tests of reading, checking, writing and mending, through the library and the program.

mod analyse;
mod archive;
mod assumptions;
mod cases;
mod chances;
mod commands;
mod convert;
mod corpus;
mod docs;
mod editor;
mod files;
mod fmt;
mod french;
mod import;
mod library;
mod limits;
mod markdown;
mod misplays;
mod opponent;
mod overlays;
mod partial;
#[cfg(feature = "print")]
mod print;
mod program;
mod properties;
mod reader;
mod record;
mod released;
mod repair;
mod scoresheet;
mod shortest;
mod sketches;
mod spellings;
mod strategies;
mod workbench;
