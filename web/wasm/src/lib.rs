//! The binding of `lympold::workbench` for a web page. It only converts: offsets to UTF-16, values
//! to plain objects, and refusals to strings, which are thrown.

mod board;
mod boundary;
mod command;
mod files;
mod focus;
mod job;
mod offsets;
mod text;
mod view;
mod words;
