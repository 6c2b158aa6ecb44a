//! What the solver found. A turn is counted from 1, and turn 0 is the start.

mod en;
mod facts;
mod fr;

pub use facts::Shortage;
pub(crate) use facts::{
    Comparison, HintMessage, ProofMessage, SolverError, SolverHeading, SolverHeadline, SolverRemark,
};
