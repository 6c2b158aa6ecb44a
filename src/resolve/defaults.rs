//! Tags given from outside, for records that lack them.

use super::tag::{TagName, check_writable};
use crate::Error;
use crate::notation::Word;
use crate::notation::tree::Tag;
use crate::resolve::messages::TagMessage;

/// Tags that are lent to the records that lack them, as `--tag` does.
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
        let (name, value) = match TagName::named(name).map(|tag| (tag.word(), tag.canonical(value)))
        {
            Some((tag, Ok(canonical))) => (tag, canonical),
            Some((tag, Err(choices))) => {
                let value = value.to_owned();
                return Err(Error::new(TagMessage::WrongDefaultValue { tag, value, choices }));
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

    /// The value of the tag with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(|tag| &*tag.value)
    }

    /// Each name and value, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// Whether it has no tag.
    pub const fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    /// Each of its tags that is unknown but nearly a known one, with that one.
    pub fn misspelt(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let unknown = self.tags.iter().filter(|tag| TagName::named(&tag.name).is_none());
        unknown.filter_map(|tag| Some((&*tag.name, TagName::near(&tag.name)?.word())))
    }
}
