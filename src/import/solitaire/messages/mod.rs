//! How a text that is not in the notation was read, or why it was not.

mod en;
mod facts;
mod fr;

pub(crate) use facts::{
    Decider, DrawnTag, How, ImportHelp, Jumps, Names, Parts, Pictures, Refused,
};
