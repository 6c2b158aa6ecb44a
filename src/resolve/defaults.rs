//! Tags given from outside, for records that lack them.

use super::TagName;
use super::messages::{Choices, TagMessage};
use crate::Error;
use crate::message::{Language, Message};
use crate::notation::Word;
use crate::notation::parse::is_tag_name;
use crate::notation::tree::Tag;

/// Tags for the records that lack them, as `--tag` gives.
///
/// ```
/// use lympold::{DefaultTags, Reader};
///
/// let mut tags = DefaultTags::new();
/// tags.add("dice", "Two-and-Six")?;
/// assert_eq!(tags.get("Dice"), Some("two-and-six"));
///
/// let mut records = Reader::with_defaults(&b"65: 1/18"[..], tags);
/// assert!(records.next().expect("a record")?.check().is_legal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DefaultTags {
    pub(crate) tags: Vec<Tag>,
}

impl DefaultTags {
    pub(crate) const NONE: &'static Self = &Self::new();

    /// No tags.
    pub const fn new() -> Self {
        Self { tags: Vec::new() }
    }

    /// Adds a tag, in its canonical spelling.
    ///
    /// # Errors
    ///
    /// If no record could have that tag with that value, or it is there with another value.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Error> {
        check_writable(name, value)?;
        let (name, value) = match TagName::named(name) {
            Some(known) => {
                let canonical = known.canonical(value).ok_or_else(|| {
                    let (tag, choices) = (known.name_like(name), Choices::of(known, None));
                    Error::new(TagMessage::WrongDefaultValue { tag, value: value.into(), choices })
                })?;
                (known.word(), canonical)
            }
            None => (name, value.to_owned()),
        };
        match self.get(name) {
            Some(earlier) if earlier != value => {
                return Err(Error::new(TagMessage::GivenTwice(name.to_owned())));
            }
            Some(_) => {}
            None => self.tags.push(Tag { name: name.to_owned(), value }),
        }
        Ok(())
    }

    /// The value of the tag with this name, in any letter case and in English or French.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| TagName::same(&tag.name, name)).map(|tag| &*tag.value)
    }

    /// Each name and value, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// Whether it has no tag.
    pub const fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    /// The name of each tag that has no meaning and does not say so with `X-`, with the known name
    /// that it is probably a misspelling of.
    #[doc(hidden)]
    pub fn unknown(&self) -> impl Iterator<Item = (&str, Option<&'static str>)> {
        let is_unknown =
            |name: &&str| TagName::named(name).is_none() && !TagName::is_reserved_for_users(name);
        self.iter().map(|(name, _)| name).filter(is_unknown).map(|name| (name, TagName::near(name)))
    }

    /// A note on each tag that is [`unknown`](Self::unknown), which says that it changes no rule.
    #[doc(hidden)]
    pub fn notes(&self, language: Language) -> impl Iterator<Item = String> {
        let note = |(name, near): (&str, _)| TagMessage::KeptAsText { name: name.into(), near };
        self.unknown().map(note).map(move |note| note.words(language))
    }

    /// For a caller whose answer would seem to hold under a rule that it never applied.
    ///
    /// # Errors
    ///
    /// If a tag is [`unknown`](Self::unknown).
    #[doc(hidden)]
    pub fn refuse_unknown(&self) -> Result<(), Error> {
        let Some((name, near)) = self.unknown().next() else { return Ok(()) };
        Err(Error::new(TagMessage::ChangesNoRule { name: name.into(), near }))
    }
}

/// Refuses a tag that could not be written on its line and read again.
pub(crate) fn check_writable(name: &str, value: &str) -> Result<(), Error> {
    if !is_tag_name(name) {
        Err(Error::new(TagMessage::NotAName(name.to_owned())))
    } else if value.contains(['\n', '\r', '\u{feff}']) {
        Err(Error::new(TagMessage::ValueHasLineEnd(name.to_owned())))
    } else {
        Ok(())
    }
}
