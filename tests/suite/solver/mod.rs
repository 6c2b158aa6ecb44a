//! The solitaire solver.

mod chances;
mod shortest;
mod solve;
