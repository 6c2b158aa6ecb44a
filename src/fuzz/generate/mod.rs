//! Draws questions at which a rule decides the answer. Random play seldom gets to those.

mod endings;
mod mix;
mod scenes;
mod sketch;
mod solitaire;

pub(super) use mix::question;
