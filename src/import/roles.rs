//! What each sign of an imported text was taken for.

use std::ops::Range;

use serde::Serialize;

use crate::diagnostic::Location;
use crate::notation::{Span, is_space};

/// The part that a piece of an imported text plays in the way that it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Role {
    /// A hole, a direction, a step or a pass.
    Move,
    /// The dice of a turn.
    Dice,
    /// The number of a move.
    Counter,
    /// The side or the name of who makes a move.
    Player,
    /// What the layout puts round every move: links, brackets, labels, times, margins, a header.
    Sign,
    /// A picture of the board, with its labels.
    Picture,
    /// What became a tag: the players, the date, the start or the result.
    Tag,
    /// Text that is in the notation already, and was copied as it stands.
    Notation,
    /// What stands where a move could, and is none. Replay stops there.
    Gap,
    /// A heading, a remark or a closing line. It is kept as a comment.
    Aside,
}

/// A piece of an imported text, and what it was taken for.
///
/// ```
/// use lympold::{Record, Role};
///
/// let record: Record = "Found: d2 => d4; f3 => d3".parse()?;
/// let report = record.check();
/// let moves = report.roles().iter().filter(|piece| piece.role == Role::Move);
/// assert!(moves.map(|piece| &record.text()[piece.span.clone()]).eq(["d2", "d4", "f3", "d3"]));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoleSpan {
    /// What it was taken for.
    pub role: Role,
    /// Its bytes in [`Record::text`](crate::Record::text).
    pub span: Range<usize>,
    /// Where it starts in its file.
    pub start: Location,
    /// Where the next character would stand.
    pub end: Location,
}

/// Pieces of a text, in order, that hold each of its signs exactly once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roles(Vec<(Span, Role)>);

impl Roles {
    /// Fails with the first part of `text` that has no role or two. Whitespace needs none.
    pub(super) fn new(text: &str, mut pieces: Vec<(Span, Role)>) -> Result<Self, Span> {
        pieces.retain(|(span, _)| !span.text(text).chars().all(is_space));
        pieces.sort_unstable_by_key(|&(span, _)| span);
        let (mut end, last) = (0, Span::new(text.len(), text.len()));
        for span in pieces.iter().map(|&(span, _)| span).chain([last]) {
            if span.start < end {
                return Err(span);
            }
            let between = Span { start: end, end: span.start };
            if !between.text(text).chars().all(is_space) {
                return Err(between);
            }
            end = span.end;
        }
        Ok(Self(pieces))
    }

    /// `moved` must keep the spans in order, with nothing more between them.
    pub(super) fn moved(self, moved: impl Fn(Span) -> Span) -> Self {
        Self(self.iter().map(|(span, role)| (moved(span), role)).collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Span, Role)> {
        self.0.iter().copied()
    }
}

/// Whether the words at `span` stand apart from the move on their line, as no slip in it would: beyond
/// a tab or two blanks, or beyond one if they refer to a page or the like, as `p. 14` does.
pub(super) fn is_margin_note(text: &str, span: Span) -> bool {
    let (before, note) = (&text[..span.range().start], span.text(text));
    let opens_line =
        before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n');
    let blanks = match opens_line {
        true => text[span.range().end..].split(|sign| !matches!(sign, ' ' | '\t')).next(),
        false => before.rsplit(|sign| !matches!(sign, ' ' | '\t')).next(),
    };
    let is_reference = note.split_once('.').is_some_and(|(word, number)| {
        word.chars().all(char::is_alphabetic) && number.trim_start().starts_with(char::is_numeric)
    });
    let has_word = note.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 2);
    note.starts_with(char::is_alphabetic)
        && blanks
            .is_some_and(|blanks| !blanks.is_empty() && (is_reference || has_word && blanks != " "))
}
