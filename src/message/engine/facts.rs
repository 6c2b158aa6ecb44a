//! The messages about the engine.

pub(crate) enum EngineMessage {
    PlaysNoSolitaire,
    /// Each tag of the reading that it was not trained for, as a record writes it.
    NotTrainedFor(Vec<String>),
}
