//! Diagrams as SVG. It has no style sheet and no ids, so any program can print it or embed it.

pub(super) mod attempt;
pub(super) mod block;
pub(super) mod face;
pub(super) mod inline;
mod lanes;
pub(super) mod layout;
mod men;
mod overlay;
mod panel;
pub(super) mod pegs;
mod picture;
mod shapes;
pub(super) mod tables;
mod traces;

pub(super) use picture::Picture;
