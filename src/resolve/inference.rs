//! The one rule for what is assumed: each assumption that can change an answer is kept here, and
//! so is said, and can be made again when the record changes.

use rustc_hash::FxHashMap;

use super::tag::TagName;
use crate::diagnostic::{Code, Diagnostic};
use crate::message::Phrase;
use crate::notation::{Span, Word};
use crate::resolve::messages::{Reason, TagMessage};

/// A tag that a record lacks, and the value that it is taken to have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Inference {
    pub(crate) tag: TagName,
    pub(crate) value: String,
    reason: Reason,
}

impl Inference {
    pub(super) fn new(tag: TagName, value: impl Into<String>, reason: Reason) -> Self {
        Self { tag, value: value.into(), reason }
    }

    /// Whether the value is the default, for want of any sign. The canonical form leaves it out.
    pub(crate) const fn is_by_default(&self) -> bool {
        matches!(self.reason, Reason::BothBoardsFit | Reason::NoJumpShowsStart)
    }

    pub(crate) fn note(&self, span: Span) -> Diagnostic {
        Diagnostic::new(Code::Inferred, span, self.message())
    }

    fn message(&self) -> Phrase {
        let (tag, value, reason) = (self.tag.word(), self.value.clone(), self.reason);
        TagMessage::Inferred { tag, value, reason }.into()
    }
}

/// The messages of the inferences made so far. There are few, and untagged records repeat them.
#[derive(Debug, Default)]
pub(crate) struct InferenceMessages(FxHashMap<Inference, Phrase>);

impl InferenceMessages {
    /// As [`Inference::note`].
    pub(super) fn note(&mut self, inference: &Inference, span: Span) -> Diagnostic {
        let message = self.0.get(inference).cloned().unwrap_or_else(|| {
            self.0.entry(inference.clone()).or_insert(inference.message()).clone()
        });
        Diagnostic::new(Code::Inferred, span, message)
    }
}

/// What comes to light while a setup is worked out, short of making the record unreadable.
#[derive(Debug, Default)]
pub(super) struct Notes {
    pub(super) inferred: Vec<Inference>,
    pub(super) impossible: Option<Diagnostic>,
}

impl Notes {
    pub(super) fn infer(&mut self, tag: TagName, value: impl Into<String>, reason: Reason) {
        self.inferred.push(Inference::new(tag, value, reason));
    }
}
