//! What random games came to.
