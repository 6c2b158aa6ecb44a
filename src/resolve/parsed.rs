//! A record's text together with its syntax and its setup.

use std::borrow::Cow;

use super::inference::{Inference, InferenceMessages};
use super::sketch::Sketched;
use super::tag_set::TagSet;
use super::{DefaultTags, Draft, Setup, StatedResult, TagName};
use crate::diagnostic::Findings;
use crate::encoding::Form;
use crate::notation::tree::Tag;
use crate::notation::{Body, Span, Syntax, Word};
use crate::record::messages::RecordError;
use crate::{Error, TagOrigin};

/// A record that can be played, at least up to a syntax error. Whether it is legal is still open.
#[derive(Clone, Debug)]
pub(crate) struct Resolved {
    pub(crate) setup: Setup,
    /// The `Result` tag, and where its value stands.
    pub(crate) result: Option<(StatedResult, Span)>,
    pub(crate) inferred: Vec<Inference>,
    /// What it shows, if it is a sketch and so has no game to play.
    pub(crate) sketch: Option<Box<Sketched>>,
}

/// A tag that applies to a record, whoever gave it.
pub(crate) struct AppliedTag<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: Cow<'a, str>,
    pub(crate) origin: TagOrigin,
}

impl Resolved {
    /// The record's own tags in their order, then the defaults that it takes, then those that an
    /// import settles, then the inferred ones.
    pub(crate) fn tags<'a>(
        &'a self,
        text: &'a str,
        syntax: &'a Syntax,
        defaults: &'a DefaultTags,
    ) -> impl Iterator<Item = AppliedTag<'a>> {
        let written = syntax.tags.iter().map(|node| AppliedTag {
            name: node.name.text(text),
            value: node.value(text),
            origin: TagOrigin::Written,
        });
        let given = |origin| {
            move |tag: &'a Tag| AppliedTag { name: &tag.name, value: (&tag.value).into(), origin }
        };
        let own = TagSet::new(text, &syntax.tags, defaults, &mut Findings::default());
        let defaults = (defaults.tags.iter())
            .filter(move |tag| own.takes_default(&tag.name, self.setup.game()));
        let inferred = self.inferred.iter().map(|inference| AppliedTag {
            name: inference.tag.word(),
            value: Cow::Borrowed(&inference.value),
            origin: TagOrigin::Inferred,
        });
        written.chain(defaults.map(given(TagOrigin::Default))).chain(inferred)
    }

    /// Adds a note for each tag that was inferred.
    pub(crate) fn note_inferences(
        &self,
        body: &Body,
        text: &str,
        messages: &mut InferenceMessages,
        findings: &mut Findings,
    ) {
        for inference in &self.inferred {
            let span = body.turns().next().map_or_else(|| Span::first_line(text), |turn| turn.play);
            findings.add(messages.note(inference, span));
        }
    }
}

/// A record that has been read once, so that nothing behind it needs to parse it again.
#[derive(Debug)]
pub(crate) struct ParsedRecord {
    pub(crate) text: String,
    /// How the text was saved.
    pub(crate) form: Form,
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

    /// The value of a tag as it was given: in the text, as a default or by inference.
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
