//! From the bytes of a file to its text, and back without loss.
//!
//! Everything else in the library works on UTF-8 with LF line ends and no byte-order marks. The
//! [`Decoder`] makes that text, and notes in a [`Form`] what it changed on the way.

mod decode;
mod differences;
mod document;
mod form;
mod messages;
mod report;
mod saved;
#[cfg(test)]
mod tests;

pub use saved::{EncodingGuess, SavedText};

pub(crate) use decode::Decoder;
pub(crate) use document::{Document, DocumentHelp};
pub(crate) use form::Form;
pub(crate) use saved::as_read;
