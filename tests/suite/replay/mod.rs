//! Replaying records against the rules.

mod cases;
mod misplays;
mod partial;
