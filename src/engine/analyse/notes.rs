//! Tells what an earlier analysis wrote from what a person did.

use crate::edit::wordings::Wordings;
use crate::engine::analyse::messages::{Note, Tenths};
use crate::notation::Comment;
use crate::notation::tree::Variation;

pub(super) struct OwnNotes {
    all: Wordings,
    /// Those that go on a variation which the analysis added.
    on_variations: Wordings,
}

impl OwnNotes {
    pub(super) fn new(caveats: impl Iterator<Item = String>) -> Self {
        Self {
            all: Wordings::of(&Note::samples()).and(caveats),
            on_variations: Wordings::of(&[Note::Better(Tenths::default())]),
        }
    }

    pub(super) fn has(&self, comment: &Comment) -> bool {
        self.all.has(comment)
    }

    /// Whether an analysis added this variation, and nobody has added to it since.
    pub(super) fn has_variation(&self, line: &Variation) -> bool {
        let ([], [turn]) = (&line.comments[..], &line.turns[..]) else { return false };
        turn.variations.is_empty()
            && matches!(&turn.comments[..], [only] if self.on_variations.has(only))
    }
}
