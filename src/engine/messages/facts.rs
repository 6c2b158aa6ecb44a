//! The messages about the engine.

use crate::rules::anglicorum::Side;

pub(crate) enum EngineMessage {
    PlaysNoSolitaire,
    /// Each tag of the reading that it was not trained for, as a record writes it.
    NotTrainedFor(Vec<String>),
}

/// A hint. A `turn` has its roll, and a `chance` is that of a win, from 0 to 1.
pub(crate) enum Suggestion {
    Win(String),
    Play { turn: String, side: Side, chance: f64 },
    Throw { side: Side, chance: f64 },
}
