//! What the built-in fonts cannot show.

use std::collections::BTreeSet;

use crate::diagram::print_messages::PrintMessage;
use crate::message::{Language, Localize, Message};

/// The characters that a PNG or a PDF shows as `�`. Its words are a warning that names them.
///
/// The fonts have the Latin, Greek and Cyrillic alphabets and many signs. Scripts that run from right
/// to left are not set. The text of a PDF still has every character, for searching and copying.
///
/// ```
/// # #[cfg(feature = "print")] {
/// use lympold::diagram::{Options, Sheet};
/// use lympold::{Language, Localize, Record};
///
/// let replay = "d2-d4 {diagram: þ, ȝ, œ and 棋}".parse::<Record>()?.replay()?;
/// let pdf = Sheet::of_replay(&replay, Options::new()).to_pdf()?;
/// assert!(pdf.missing().iter().eq(['棋']));
/// assert!(pdf.missing().localize(Language::English).contains("U+68CB"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingCharacters(BTreeSet<char>);

impl MissingCharacters {
    /// Whether all the text is shown.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each of them once, in order.
    pub fn iter(&self) -> impl Iterator<Item = char> {
        self.0.iter().copied()
    }
}

impl Extend<char> for MissingCharacters {
    fn extend<I: IntoIterator<Item = char>>(&mut self, characters: I) {
        self.0.extend(characters);
    }
}

impl Localize for MissingCharacters {
    fn localize(&self, language: Language) -> String {
        PrintMessage::Missing(self.iter().collect()).words(language)
    }
}
