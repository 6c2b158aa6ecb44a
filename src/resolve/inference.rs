//! The one rule for what is assumed: each assumption that can change an answer is kept here, and
//! so is said, and can be made again when the record changes.

use super::tag::TagName;
use crate::diagnostic::{Code, Diagnostic};
use crate::message::tags::{Reason, TagMessage};
use crate::notation::{Span, Word};

/// A tag that a record lacks, and the value that it is taken to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub(crate) tag: TagName,
    pub(crate) value: String,
    reason: Reason,
}

impl Inference {
    /// Whether the value is the default, for want of any sign. The canonical form leaves it out.
    pub(crate) const fn is_by_default(&self) -> bool {
        matches!(self.reason, Reason::BothBoardsFit | Reason::NoJumpShowsStart)
    }

    pub(crate) fn note(&self, span: Span) -> Diagnostic {
        let (tag, value, reason) = (self.tag.word(), self.value.clone(), self.reason);
        Diagnostic::new(Code::Inferred, span, TagMessage::Inferred { tag, value, reason })
    }
}

/// What comes to light while a setup is worked out, short of making the record unreadable.
#[derive(Debug, Default)]
pub(super) struct Notes {
    pub(super) inferred: Vec<Inference>,
    pub(super) impossible: Option<Diagnostic>,
}

impl Notes {
    pub(super) fn infer(&mut self, tag: TagName, value: impl ToString, reason: Reason) {
        self.inferred.push(Inference { tag, value: value.to_string(), reason });
    }
}
