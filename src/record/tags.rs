//! A record's tags, whoever gave them.

use super::{Checker, Record};
use crate::TextEdit;
use crate::diagnostic::Findings;
use crate::notation::{Syntax, Word};
use crate::resolve::{MigratedTag, TagName, read, tag_migration};

/// One tag of a record.
///
/// ```
/// use lympold::{Record, TagOrigin};
///
/// let record: Record = "[Title \"Two jumps\"]\nd2-d4, f3-d3".parse()?;
/// let tags = record.tags();
/// assert!(tags.iter().map(|tag| tag.name()).eq(["Title", "Game", "Board", "Start"]));
/// assert_eq!((tags[3].value(), tags[3].origin()), ("all but d4", TagOrigin::Inferred));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    name: String,
    value: String,
    origin: TagOrigin,
}

/// Where a [`Tag`] comes from.
///
/// ```
/// use lympold::{Record, TagOrigin};
///
/// let tags = "665: 1/18".parse::<Record>()?.tags();
/// assert_eq!((tags[0].name(), tags[0].origin()), ("Game", TagOrigin::Inferred));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TagOrigin {
    /// The record's own text.
    Written,
    /// The [`DefaultTags`](crate::DefaultTags) that it was read with.
    Default,
    /// The rest of the record, as a note of its report says.
    Inferred,
}

impl Tag {
    fn new(name: &str, value: &str, origin: TagOrigin) -> Self {
        let name = TagName::named(name).map_or(name, |known| known.word()).to_owned();
        Self { name, value: value.to_owned(), origin }
    }

    /// Its name, in English if it is a known one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its value, as it was given.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// Where it comes from.
    pub const fn origin(&self) -> TagOrigin {
        self.origin
    }
}

impl Record {
    /// Its own tags in their order, then the defaults that it takes, then those that are inferred.
    /// If its tags are wrong, just those that could be read.
    pub fn tags(&self) -> Vec<Tag> {
        let written = self.tags_as_notation();
        let (_, Some(imported)) = Checker::new().follow(self, &mut ()) else { return written };
        let mut tags = imported.tags_as_notation();
        for tag in
            tags.iter_mut().filter(|tag| tag.origin == TagOrigin::Written && !written.contains(tag))
        {
            tag.origin = TagOrigin::Inferred;
        }
        tags
    }

    /// The same with no importer tried.
    pub(crate) fn tags_as_notation(&self) -> Vec<Tag> {
        let (text, mut syntax) = (self.text(), Syntax::default());
        let resolved = read(&self.source(), &self.defaults, &mut syntax, &mut Findings::default());
        match resolved {
            Ok(resolved) => (resolved.tags(text, &syntax, &self.defaults))
                .map(|tag| Tag::new(tag.name, &tag.value, tag.origin))
                .collect(),
            Err(_) => (syntax.tags.iter())
                .map(|tag| Tag::new(tag.name.text(text), &tag.value(text), TagOrigin::Written))
                .collect(),
        }
    }

    /// The edits that rename its tags which only happen to have French names, and quote the values of
    /// unknown ones, if it can then be read.
    pub(crate) fn tag_migration(&self) -> Vec<(TextEdit, MigratedTag)> {
        tag_migration(&self.source(), &self.defaults)
    }
}
