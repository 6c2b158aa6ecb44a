//! The version of the notation that a record needs.

use super::{Draft, StatedResult, TagName, Version};
use crate::notation::Word;
use crate::notation::tree::Tag;
use crate::rules::Outcome;

impl Draft {
    /// The lowest that holds the whole record, so that older programs read all that they can.
    pub(crate) fn version(&self) -> Version {
        let result = self.tree.tag(TagName::Result.word()).and_then(StatedResult::parse);
        let is_agreed = result == Some(StatedResult::Outcome(Outcome::DrawByAgreement));
        let is_new = is_agreed || self.sketch.is_some() || self.tree.line.has_sic_or_overlay();
        if is_new { Version::Two } else { Version::One }
    }

    /// Puts `[Notation "2"]` first if the record needs it, and takes it away if not.
    pub(super) fn state_version(&mut self) {
        let (name, two) = (TagName::Notation.word(), Version::Two.word());
        let is_needed = self.version() == Version::Two;
        self.tree.tags.retain(|tag| tag.name != name || !is_needed && tag.value != two);
        if is_needed {
            self.tree.tags.insert(0, Tag { name: name.to_owned(), value: two.to_owned() });
        }
    }
}
