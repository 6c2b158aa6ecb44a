//! The edits that undo and redo.

use crate::diagnostic::TextEdit;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub(super) to_undo: Vec<Revision>,
    pub(super) to_redo: Vec<Revision>,
}

/// The way to another state of the editor.
#[derive(Clone, Debug)]
pub(super) struct Revision {
    pub(super) edit: TextEdit,
    /// The text does not show it, since an inferred start is written out.
    pub(super) infers_start: bool,
}

/// The shortest single edit that makes `new` of `old`.
pub(crate) fn difference(old: &str, new: &str) -> TextEdit {
    let start = common_length(old.chars(), new.chars());
    let end = common_length(old[start..].chars().rev(), new[start..].chars().rev());
    TextEdit::new(start..old.len() - end, &new[start..new.len() - end])
}

fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}
