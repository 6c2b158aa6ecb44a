//! A record's text together with its syntax and its setup.

use std::borrow::Cow;

use super::{DefaultTags, Draft, Resolved, Setup, TagName};
use crate::Error;
use crate::notation::Syntax;
use crate::record::messages::RecordError;

/// A record that has been read once, so that nothing behind it needs to parse it again.
#[derive(Debug)]
pub(crate) struct ParsedRecord {
    pub(crate) text: String,
    /// Its spans are bytes of `text`.
    pub(crate) syntax: Syntax,
    /// The tags that it was read with, whether or not it takes them.
    pub(crate) defaults: DefaultTags,
    pub(crate) resolved: Resolved,
}

impl ParsedRecord {
    pub(crate) const fn setup(&self) -> &Setup {
        &self.resolved.setup
    }

    /// The value of a tag as it was given: in the text, as a default, by an import or by inference.
    pub(crate) fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut tags = self.resolved.tags(&self.text, &self.syntax, &self.defaults);
        tags.find(|tag| TagName::same(tag.name, name)).map(|tag| tag.value)
    }

    /// Whether the text lacks this tag, so that its value is only assumed.
    pub(crate) fn infers(&self, tag: TagName) -> bool {
        self.resolved.inferred.iter().any(|inference| inference.tag == tag)
    }

    /// Refuses a sketch, for whatever needs a game.
    pub(crate) fn ensure_game(&self) -> Result<(), Error> {
        match self.resolved.sketch {
            Some(_) => Err(Error::new(RecordError::IsASketch)),
            None => Ok(()),
        }
    }

    /// Copies the record into the form from which canonical text and JSON are written.
    pub(crate) fn draft(&self) -> Draft {
        Draft::new(&self.text, &self.syntax, &self.defaults, &self.resolved)
    }
}
