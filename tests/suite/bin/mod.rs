//! What belongs to the program alone: its arguments, its files and its prompt.

mod commands;
mod files;
mod fmt;
mod french;
mod opponent;
mod record;
