//! What random games came to.

mod en;
mod facts;
mod fr;
mod numbers;

pub(crate) use facts::{PlayoutError, Policy, SimulationText};
pub(crate) use numbers::{decimal, grouped, percent};
