//! A diagram's own words.
