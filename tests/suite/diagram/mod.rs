//! Diagrams, as text and as pictures.

mod overlays;
#[cfg(feature = "print")]
mod print;
mod show;
