//! The solitaire solver.

mod chances;
mod finishes;
mod shortest;
mod solve;
