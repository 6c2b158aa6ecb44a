//! Gathers the pieces of a change into edits, and sees to the whitespace and line ends around them.

use std::ops::Range;

use super::edits::difference;
use super::outline::{Meaning, Outline};
use crate::diagnostic::TextEdit;
use crate::notation::parse::{is_blank, is_space};

/// Some new text.
pub(super) struct Piece {
    pub(super) text: String,
    pub(super) meaning: Option<Meaning>,
    /// Whether it would swallow whatever followed it on its line, as a `#` comment does.
    pub(super) ends_line: bool,
}

impl Piece {
    pub(super) fn new(text: impl Into<String>, meaning: Meaning) -> Self {
        Self { meaning: Some(meaning), ..Self::signs(text) }
    }

    /// Text that means nothing by itself.
    pub(super) fn signs(text: impl Into<String>) -> Self {
        Self { text: text.into(), meaning: None, ends_line: false }
    }
}

struct Entry {
    span: Range<usize>,
    piece: Piece,
    /// Whether the record's own text stays, so that the piece only says what it means.
    is_kept: bool,
}

/// What becomes of each part of a record. Parts may be noted in any order, but insertions at one
/// place come out in the order in which they were made.
pub(super) struct Patch<'a> {
    outline: &'a Outline,
    entries: Vec<Entry>,
    removals: Vec<Range<usize>>,
}

impl<'a> Patch<'a> {
    pub(super) const fn new(outline: &'a Outline) -> Self {
        Self { outline, entries: Vec::new(), removals: Vec::new() }
    }

    pub(super) fn keep(&mut self, span: Range<usize>, meaning: Meaning, ends_line: bool) {
        let piece = Piece { ends_line, ..Piece::new("", meaning) };
        self.entries.push(Entry { span, piece, is_kept: true });
    }

    pub(super) fn replace(&mut self, span: Range<usize>, piece: Piece) {
        self.entries.push(Entry { span, piece, is_kept: false });
    }

    /// Replaces a part of a turn, or deletes whole turns. A group that only begins or ends there
    /// keeps its parenthesis.
    pub(super) fn respell(&mut self, span: Range<usize>, text: String) {
        let text = text + &self.outline.unpaired_parentheses(&span);
        self.replace(span, Piece::signs(text));
    }

    pub(super) fn insert(&mut self, at: usize, piece: Piece) {
        self.replace(at..at, piece);
    }

    /// Deletes something with the blanks that set it apart, or with its line if it had one to itself.
    pub(super) fn remove(&mut self, span: Range<usize>) {
        self.removals.push(span);
    }

    /// Where the line of `at` starts, if only blanks come between.
    pub(super) fn line_start(&self, at: usize) -> Option<usize> {
        let before = self.outline.text()[..at].trim_end_matches(is_blank);
        (before.is_empty() || before.ends_with('\n')).then_some(before.len())
    }

    /// Where the line of `at` ends, if only blanks come between.
    pub(super) fn line_end(&self, at: usize) -> Option<usize> {
        let text = self.outline.text();
        let after = text[at..].trim_start_matches(is_blank);
        (after.is_empty() || after.starts_with('\n')).then_some(text.len() - after.len())
    }

    /// A line end and the indent of what stands at `at` if that starts its line, and else a blank.
    pub(super) fn gap_before(&self, at: usize) -> String {
        let indent = self.line_start(at).map(|start| &self.outline.text()[start..at]);
        indent.map_or_else(|| " ".to_owned(), |indent| format!("\n{indent}"))
    }

    /// The edits, and all that the new text should say.
    pub(super) fn finish(mut self) -> (Vec<TextEdit>, Vec<Meaning>) {
        self.widen_removals();
        let (text, mut entries) = (self.outline.text(), std::mem::take(&mut self.entries));
        entries.sort_by_key(|entry| (entry.span.start, entry.is_kept || !entry.span.is_empty()));

        let mut changes = Changes::default();
        let (mut meanings, mut end) = (Vec::new(), 0);
        let (mut in_comment, mut on_tag_line) = (false, false);
        for Entry { span, piece, is_kept } in entries {
            let Piece { text: mut new, meaning, ends_line } = piece;
            let mut start = span.start.max(end);
            if in_comment && (is_kept || start > end) {
                in_comment = false;
                if self.line_end(end).is_none() {
                    changes.add(end..end, "\n");
                }
            }
            if in_comment && !new.is_empty() && !new.starts_with('\n') {
                new = format!(
                    "\n{}",
                    new.trim_start_matches(|next| is_space(next) || ",;.".contains(next))
                );
            }
            // A comment of several lines cannot begin on the line of a tag.
            on_tag_line &= !text[end..start].contains('\n') && !new.starts_with('\n');
            if on_tag_line && new.contains('\n') && matches!(meaning, Some(Meaning::Comment(_))) {
                new = format!("\n{}", new.trim_start());
            }
            on_tag_line = match meaning {
                Some(Meaning::Tag(_)) => !new.ends_with('\n'),
                Some(Meaning::Turn(_)) => false,
                _ => on_tag_line && !new.contains('\n'),
            };
            // The blanks at the end of a line stay on that line.
            if span.is_empty() && new.starts_with('\n') {
                start = self.line_end(start).unwrap_or(start);
            }
            end = span.end.max(start);
            if !is_kept {
                changes.add(start..end, &new);
            }
            in_comment = ends_line || in_comment && new.is_empty();
            meanings.extend(meaning);
        }
        let adds_last_line = |(span, new): &(Range<usize>, String)| {
            span.start == text.len() && new.starts_with('\n')
        };
        if in_comment && self.line_end(end).is_none()
            || changes.0.last().is_some_and(adds_last_line)
        {
            changes.add(end..end, "\n");
        }
        let edits = changes.0.into_iter().filter_map(|(span, new)| difference(text, span, &new));
        (edits.collect(), meanings)
    }

    fn widen_removals(&mut self) {
        let (text, mut spans) = (self.outline.text(), std::mem::take(&mut self.removals));
        spans.sort_by_key(|span| span.start);
        // Things that go from one line go together, so that they leave no empty line behind.
        spans.dedup_by(|next, span| {
            let is_beside = text[span.end..next.start].chars().all(is_blank);
            if is_beside {
                span.end = next.end;
            }
            is_beside
        });
        let mut tail = text.trim_end_matches(is_space).len();
        for Range { start, end } in spans.into_iter().rev() {
            let before = text[..start].trim_end_matches(is_space).len();
            let span = match (self.line_start(start), self.line_end(end)) {
                // The empty lines above the record's last ones would be left dangling.
                (Some(_), Some(line_end)) if end >= tail && before > 0 => {
                    let span = self.line_end(before).unwrap_or(before)..line_end;
                    tail = before;
                    span
                }
                (Some(line_start), Some(line_end)) => line_start..text.len().min(line_end + 1),
                (Some(_), None) => {
                    start..text.len() - text[end..].trim_start_matches(is_blank).len()
                }
                // Its neighbours must not touch.
                (None, None)
                    if !text[end..].starts_with(|next| is_blank(next) || ",;.)".contains(next)) =>
                {
                    self.replace(start..end, Piece::signs(if before == start { " " } else { "" }));
                    continue;
                }
                (None, _) => text[..start].trim_end_matches(is_blank).len()..end,
            };
            self.respell(span, String::new());
        }
    }
}

/// Spans of the old text in its order, each with its new text. No two of them touch.
#[derive(Default)]
struct Changes(Vec<(Range<usize>, String)>);

impl Changes {
    fn add(&mut self, span: Range<usize>, new: &str) {
        match self.0.last_mut() {
            Some((last, text)) if last.end == span.start => {
                last.end = span.end;
                text.push_str(new);
            }
            _ => self.0.push((span, new.to_owned())),
        }
    }
}
