//! Pictures of boards, in whatever signs.

mod find;
mod key;
mod rows;
mod shape;
mod signs;

pub(super) use find::Gallery;
pub(super) use key::Key;
pub(super) use signs::Pegs;
