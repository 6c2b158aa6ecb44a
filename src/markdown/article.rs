//! An article, and the records in it.

use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::block::{Block, scan};
use super::front_matter::FrontMatter;
use super::messages::ArticleMessage;
use crate::Error;
use crate::encoding::SavedText;
use crate::message::{Language, Localize, Message};
use crate::notation::Word;
use crate::record::Record;
use crate::resolve::DefaultTags;

/// A text in Markdown. Each fenced block of `lym` in it is read as a file of records would be.
///
/// ```
/// use lympold::Verdict;
/// use lympold::markdown::Article;
///
/// let text = "Red runs 1/18.\n\n~~~lym\n665: 1/18\n~~~\n\n~~~text\nno record\n~~~\n";
/// let records: Vec<_> = Article::read(text.as_bytes())?.records().collect();
/// assert_eq!((records.len(), records[0].first_line()), (1, 4));
/// assert_eq!(records[0].check().verdict(), Verdict::Legal);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Article {
    pub(super) saved: SavedText,
    pub(super) blocks: Vec<Block>,
    pub(super) defaults: Arc<DefaultTags>,
    warnings: Vec<Warning>,
}

impl Article {
    /// Whether a file of this name is an article: it ends in `.md` or `.markdown`, in any letter case.
    #[doc(hidden)]
    pub fn is_named(path: impl AsRef<Path>) -> bool {
        let extension = path.as_ref().extension().unwrap_or_default();
        ["md", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Reads all of `input` into memory, in any encoding that the notation takes.
    ///
    /// # Errors
    ///
    /// Those of the input, or one of the kind `InvalidData` that holds an [`Error`] if some of its
    /// bytes do not decode.
    pub fn read(mut input: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        let saved = SavedText::decode(&bytes);
        saved
            .ensure_decoded()
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        let (blocks, found) = scan(saved.text());
        let guessed = saved.guess().map(|guess| (guess.line, ArticleMessage::Recoded));
        let warning = |(line, message)| Warning { line, message };
        let mut warnings: Vec<_> = found.into_iter().chain(guessed).map(warning).collect();
        warnings.sort_by_key(Warning::line);
        Ok(Self { saved, blocks, defaults: Arc::default(), warnings })
    }

    /// Gives `defaults` to the records that lack them.
    #[must_use]
    pub fn with_defaults(self, defaults: impl Into<Arc<DefaultTags>>) -> Self {
        Self { defaults: defaults.into(), ..self }
    }

    /// The language that its front matter gives as `lang`, if the library speaks that.
    pub fn language(&self) -> Option<Language> {
        Language::from_word(
            FrontMatter::of(self.saved.text()).field("lang")?.split(['-', '_']).next()?,
        )
    }

    /// Whether it has a block of `lym`.
    #[doc(hidden)]
    pub const fn has_blocks(&self) -> bool {
        !self.blocks.is_empty()
    }

    /// Its records, whose diagnostics have the lines and columns of the article. With no block it
    /// has an empty one, as an empty file does.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let empty = (!self.has_blocks()).then(|| Record::written(""));
        self.blocks.iter().flat_map(|block| block.records(&self.defaults)).chain(empty)
    }

    /// What is amiss outside its records, in the order of the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The blocks, unless one of them may have swallowed some prose.
    pub(super) fn replaceable_blocks(&self) -> Result<&[Block], Error> {
        match self.blocks.iter().find(|block| !block.is_closed) {
            Some(block) => Err(Error::new(ArticleMessage::CloseFirst(block.lines.start + 1))),
            None => Ok(&self.blocks),
        }
    }
}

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
    line: u64,
    message: ArticleMessage,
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
