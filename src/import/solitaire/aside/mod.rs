//! Accounts for all that stands between the moves. It is the usual filler, or words to keep as a
//! comment, or a damaged jump; and what might be a jump is never dropped.

mod account;
mod dangling;
mod fragment;
mod gap;
mod lookalike;
mod remnant;
mod stray;

pub(super) use account::account;
