//! What the search for a win in Ludus Anglicorum found.

mod en;
mod facts;
mod fr;

pub(crate) use facts::{ChanceError, ChanceText, Goal, WinText};
