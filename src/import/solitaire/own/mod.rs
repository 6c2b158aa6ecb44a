//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

mod contest;
mod frame;
mod spelling;

pub(super) use contest::prevails;
