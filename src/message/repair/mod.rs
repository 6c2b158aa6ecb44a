//! What repair did.
