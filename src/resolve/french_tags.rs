//! Tags with French names. They were once unknown tags, which any record could have, so one is in
//! force only where it makes sense, and never makes a record unreadable.

use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::notation::messages::SyntaxMessage;
use crate::notation::{TagName, TagNode, Word};

/// A set of known tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TagNames(u32);

impl TagNames {
    pub(super) const ALL: Self = Self(u32::MAX);

    pub(super) const fn with(self, tag: TagName) -> Self {
        Self(self.0 | 1 << tag as u8)
    }

    pub(super) const fn without(self, tag: TagName) -> Self {
        Self(self.0 & !(1 << tag as u8))
    }

    const fn has(self, tag: TagName) -> bool {
        self.0 >> tag as u8 & 1 == 1
    }
}

/// Puts in force each French tag that is `allowed`, has a right value and is not given otherwise.
/// Warns of the others, unless they only repeat what is in force.
#[inline]
pub(super) fn adopt(text: &str, tags: &mut [TagNode], allowed: TagNames, findings: &mut Findings) {
    if tags.iter().any(|tag| TagName::named(tag.name.text(text)).is_none()) {
        adopt_among_unknown(text, tags, allowed, findings);
    }
}

fn adopt_among_unknown(
    text: &str,
    tags: &mut [TagNode],
    allowed: TagNames,
    findings: &mut Findings,
) {
    let mut in_force = [None; TagName::COUNT];
    for (index, node) in tags.iter().enumerate() {
        if let Some(tag) = TagName::named(node.name.text(text)) {
            in_force[tag as usize].get_or_insert(index);
        }
    }
    for index in 0..tags.len() {
        let name = tags[index].name;
        let Some(tag) = TagName::in_french(name.text(text)) else { continue };
        let value = |index: usize| tag.canonical(&tags[index].value(text));
        let has_effect = match in_force[tag as usize] {
            Some(other) => tag.is_free_text() || value(other) == value(index),
            None if allowed.has(tag) && value(index).is_ok() => {
                (in_force[tag as usize], tags[index].stands_for) = (Some(index), Some(tag));
                true
            }
            None => false,
        };
        if !has_effect {
            findings.add_with(Code::UnknownTag, || {
                let message = SyntaxMessage::TagSetAside(name.text(text).to_owned(), tag.word());
                Diagnostic::new(Code::UnknownTag, name, message)
            });
        }
    }
}
