//! Tells the comments that an earlier run wrote from those of a person.

use crate::message::{Language, Message};
use crate::notation::{Comment, Word};

/// Comments are known by their whole wording. A label would claim any comment that happened to
/// begin with it, and lose what a person has added to one.
pub(crate) struct Wordings(Vec<String>);

impl Wordings {
    /// Those of the samples in every language, whatever their numbers.
    pub(crate) fn of(samples: &[impl Message]) -> Self {
        let said_in = |language| samples.iter().map(move |it| wording(&it.words(language)));
        Self(Language::all().flat_map(said_in).collect())
    }

    pub(crate) fn and(mut self, texts: impl Iterator<Item = String>) -> Self {
        self.0.extend(texts.map(|text| wording(&text)));
        self
    }

    pub(crate) fn has(&self, comment: &Comment) -> bool {
        comment.remark().is_some_and(|text| self.has_text(text))
    }

    /// Whether it is one that ends in a colon, with nothing but moves after that.
    pub(crate) fn has_with_moves(&self, comment: &Comment) -> bool {
        let is_move =
            |word: &str| word.contains('-') && word.split('-').all(|hole| hole.len() <= 2);
        let parts = comment.remark().and_then(|text| Some(text.split_at(text.find(':')? + 1)));
        parts
            .is_some_and(|(head, rest)| self.has_text(head) && rest.split_whitespace().all(is_move))
    }

    fn has_text(&self, text: &str) -> bool {
        self.0.contains(&wording(text))
    }
}

/// Without its numbers, and without the blanks that an editor may have changed.
fn wording(text: &str) -> String {
    text.chars().filter(|next| !next.is_ascii_digit() && !next.is_whitespace()).collect()
}
