//! Property-based fuzzing of rules engines.
