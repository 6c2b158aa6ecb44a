//! A label, a colon and some text. French puts a blank before the colon.

use super::en::English;
use super::fr::French;

/// The text is in words already.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Labelled<'a, L>(pub(crate) L, pub(crate) &'a str);

impl<L: English> English for Labelled<'_, L> {
    fn english(&self) -> String {
        format!("{}: {}", self.0.english(), self.1)
    }
}

impl<L: French> French for Labelled<'_, L> {
    fn french(&self) -> String {
        format!("{}\u{a0}: {}", self.0.french(), self.1)
    }
}
