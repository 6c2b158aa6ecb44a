//! What tags mean, and what is assumed without them.

mod assumptions;
mod french_tags;
mod ranges;
mod sketches;
