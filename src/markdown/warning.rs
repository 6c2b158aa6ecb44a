//! What is amiss in an article, outside its records.

use std::fmt;

use crate::markdown::messages::ArticleMessage;
use crate::message::{Language, Localize, Message};

/// Something in an article that may hide a record or spoil its prose.
///
/// ```
/// use lympold::markdown::Article;
///
/// let article = Article::read("Prose.\n\n~~~lym\nd2-d4\n".as_bytes())?;
/// let warning = &article.warnings()[0];
/// assert_eq!((warning.line(), &*warning.to_string()), (3, "this `lym` block is never closed"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: u64,
    pub(super) message: ArticleMessage,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }
}

impl Localize for Warning {
    fn localize(&self, language: Language) -> String {
        self.message.words(language)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Language::English))
    }
}
