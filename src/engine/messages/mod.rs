//! What the engine for Ludus Anglicorum says of itself.

mod en;
mod facts;
mod fr;

pub(crate) use facts::{EngineMessage, Suggestion};
