//! Tests of each feature, through the library and the program.

mod archive;
mod bin;
mod coach;
mod diagram;
mod docs;
mod edit;
mod engine;
mod import;
mod json;
mod markdown;
mod notation;
mod program;
mod record;
mod released;
mod repair;
mod replay;
mod resolve;
mod rules;
mod solver;
mod strategies;
mod workbench;
