//! Tests of reading, checking, writing and mending, through the library and the program.

mod cases;
mod commands;
mod convert;
mod corpus;
mod docs;
mod fmt;
mod library;
mod limits;
mod program;
mod properties;
mod reader;
mod record;
mod repair;
mod strategies;
