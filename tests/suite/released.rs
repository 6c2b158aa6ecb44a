//! What a release offered is still there.
