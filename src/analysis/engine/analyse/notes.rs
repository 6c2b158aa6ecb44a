//! Tells what an earlier analysis wrote from what a person did.

use crate::message::analyse::{Note, Tenths};
use crate::message::{Language, Message};
use crate::notation::tree::Line;
use crate::notation::{Comment, Word};

/// An analysis knows its comments by their whole wording. A label would claim any comment that
/// happened to begin with it, and lose what a person has added to one.
pub(super) struct OwnNotes {
    all: Vec<String>,
    /// Those that go on a variation which the analysis added.
    on_variations: Vec<String>,
}

impl OwnNotes {
    pub(super) fn new(caveats: impl Iterator<Item = String>) -> Self {
        let wordings = |notes: &[Note]| -> Vec<_> {
            let said_in = |language| notes.iter().map(move |note| wording(&note.words(language)));
            Language::all().flat_map(said_in).collect()
        };
        let mut all = wordings(&Note::samples());
        all.extend(caveats.map(|caveat| wording(&caveat)));
        Self { all, on_variations: wordings(&[Note::Better(Tenths::default())]) }
    }

    pub(super) fn has(&self, comment: &Comment) -> bool {
        is_among(comment, &self.all)
    }

    /// Whether an analysis added this variation, and nobody has added to it since.
    pub(super) fn has_variation(&self, line: &Line) -> bool {
        let ([], [turn]) = (&line.comments[..], &line.turns[..]) else { return false };
        turn.variations.is_empty()
            && matches!(&turn.comments[..], [only] if is_among(only, &self.on_variations))
    }
}

fn is_among(comment: &Comment, wordings: &[String]) -> bool {
    comment.remark().is_some_and(|text| wordings.contains(&wording(text)))
}

/// Without its numbers, and without the blanks that an editor may have changed.
fn wording(text: &str) -> String {
    text.chars().filter(|next| !next.is_ascii_digit() && !next.is_whitespace()).collect()
}
