//! The fuzzer: its strategies, the bugs that it must find, and the commands round it.

#![cfg(feature = "fuzz")]

#[path = "../../examples/fuzz_engine.rs"]
mod example;
mod findings;
mod planted;
mod strategies;
mod test_engine;

#[cfg(feature = "cli")]
mod commands;
#[cfg(all(feature = "cli", unix))]
mod engine_play;
mod output;
#[cfg(all(feature = "cli", unix))]
mod processes;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod simulate;
#[cfg(all(feature = "cli", unix))]
mod tags;
#[cfg(all(feature = "cli", unix))]
mod unruly;
