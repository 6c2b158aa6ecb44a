//! Where a record's tags and comments stand in its text.

use std::ops::Range;

use super::Record;
use crate::diagnostic::Findings;
use crate::import::{Role, RoleSpan};
use crate::notation::Syntax;
use crate::resolve::read;

/// What some bytes of a record are, for an editor that colours them.
///
/// ```
/// use lympold::{Record, SpanKind};
///
/// let record: Record = "[Title \"Far\"]\n665: 1/18 {Bold.}".parse()?;
/// assert_eq!(record.spans(), [(0..13, SpanKind::Tag), (24..31, SpanKind::Comment)]);
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum SpanKind {
    /// A tag, with its brackets.
    Tag,
    /// A comment or a mark, with its braces or its opening sign.
    Comment,
    /// In an import: what was read as a move, or as its dice.
    Move,
    /// In an import: a picture of the board.
    Picture,
    /// In an import: what stands in the place of a move, and is none.
    Gap,
    /// In an import: what was set aside.
    Aside,
}

impl Record {
    /// The bytes of each tag and comment that can be read, in the order of the text.
    #[doc(hidden)]
    pub fn spans(&self) -> Vec<(Range<usize>, SpanKind)> {
        let report = self.check();
        if !report.roles().is_empty() {
            let coloured = |piece: &RoleSpan| match piece.role {
                Role::Tag => Some((piece.span.clone(), SpanKind::Tag)),
                Role::Move | Role::Dice => Some((piece.span.clone(), SpanKind::Move)),
                Role::Picture => Some((piece.span.clone(), SpanKind::Picture)),
                Role::Gap => Some((piece.span.clone(), SpanKind::Gap)),
                Role::Aside => Some((piece.span.clone(), SpanKind::Aside)),
                _ => None,
            };
            return report.roles().iter().filter_map(coloured).collect();
        }
        let mut syntax = Syntax::default();
        _ = read(&self.source(), &self.defaults, &mut syntax, &mut Findings::default());
        let tags = syntax.tags.iter().map(|tag| (tag.span.range(), SpanKind::Tag));
        let comments = syntax.body.comments();
        let comments = comments.map(|comment| (comment.span.range(), SpanKind::Comment));
        let mut spans: Vec<_> = tags.chain(comments).filter(|(span, _)| !span.is_empty()).collect();
        spans.sort_by_key(|(span, _)| span.start);
        spans
    }
}
