//! Arithmetic on lists of edits. A list is in the order of its text, and its spans do not overlap.

use std::ops::Range;

use crate::diagnostic::TextEdit;

/// The shortest edit that puts `new` in the place of `span`, unless the text has it there already.
pub(crate) fn difference(text: &str, span: Range<usize>, new: &str) -> Option<TextEdit> {
    let old = &text[span.clone()];
    let same_start = common_length(old.chars(), new.chars());
    let same_end = common_length(old[same_start..].chars().rev(), new[same_start..].chars().rev());
    let replacement = &new[same_start..new.len() - same_end];
    (old != new).then(|| TextEdit::new(span.start + same_start..span.end - same_end, replacement))
}

fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}

/// The edits that bring `text` back after `edits` have changed it.
pub(super) fn invert(text: &str, edits: &[TextEdit]) -> Vec<TextEdit> {
    let (mut added, mut removed) = (0, 0);
    let inverse = |edit: &TextEdit| {
        let (start, length) = (edit.span().start + added - removed, edit.replacement().len());
        (added, removed) = (added + length, removed + edit.span().len());
        TextEdit::new(start..start + length, &text[edit.span()])
    };
    edits.iter().map(inverse).collect()
}

/// One list that makes `last` of `text`, as `first` and then `second` do.
pub(super) fn compose(
    text: &str,
    first: &[TextEdit],
    second: &[TextEdit],
    last: &str,
) -> Vec<TextEdit> {
    // Both the inverse of `first` and `second` are edits of the text in between. Each stretch of it
    // that they touch has one span in `text` and one in `last`.
    let backward = invert(text, first);
    let sides = backward.iter().map(|edit| (edit, 0)).chain(second.iter().map(|edit| (edit, 1)));
    let mut touched: Vec<_> = sides.collect();
    touched.sort_by_key(|(edit, _)| edit.span().start);

    let (mut touched, mut growth) = (touched.into_iter().peekable(), [0_isize; 2]);
    let mut composed = Vec::new();
    while let Some(start) = touched.peek().map(|(edit, _)| edit.span().start) {
        let (starts, mut end) = (growth.map(|grown| start.saturating_add_signed(grown)), start);
        while let Some((edit, side)) = touched.next_if(|(edit, _)| edit.span().start <= end) {
            end = end.max(edit.span().end);
            growth[side] += edit.replacement().len() as isize - edit.span().len() as isize;
        }
        let ends = growth.map(|grown| end.saturating_add_signed(grown));
        composed.extend(difference(text, starts[0]..ends[0], &last[starts[1]..ends[1]]));
    }
    composed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::seeded::seeded;

    fn apply(text: &str, edits: &[TextEdit]) -> String {
        edits.iter().rev().fold(text.to_owned(), |text, edit| edit.apply(&text).unwrap())
    }

    fn edits_of(text: &str, wishes: &[(Index, Index, String)]) -> Vec<TextEdit> {
        let place = |index: Index| text.floor_char_boundary(index.index(text.len() + 1));
        let mut ends: Vec<_> = wishes.iter().flat_map(|wish| [wish.0, wish.1].map(place)).collect();
        ends.sort_unstable();
        let edit =
            |(ends, wish): (&[usize], &(_, _, String))| TextEdit::new(ends[0]..ends[1], &wish.2);
        ends.chunks(2).zip(wishes).map(edit).collect()
    }

    fn wishes() -> impl Strategy<Value = Vec<(Index, Index, String)>> {
        prop::collection::vec((any::<Index>(), any::<Index>(), "[aé]{0,3}"), 0..4)
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn lists_compose_and_invert(text in "[abé]{0,12}", first in wishes(), second in wishes()) {
            let first = edits_of(&text, &first);
            let between = apply(&text, &first);
            let second = edits_of(&between, &second);
            let last = apply(&between, &second);
            prop_assert_eq!(apply(&text, &compose(&text, &first, &second, &last)), last);

            let back = invert(&text, &first);
            prop_assert_eq!(&apply(&between, &back), &text);
            prop_assert_eq!(compose(&text, &first, &back, &text), []);
        }
    }
}
