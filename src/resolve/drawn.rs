//! A `Start` or a `Goal` that is a picture.

use super::tag_set::TagSet;
use super::{DefaultTags, Holes, TagName};
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::import::solitaire::messages::{DrawnTag, ImportHelp};
use crate::import::{self, Drawn};
use crate::notation::tree::Tag;
use crate::notation::{PlaceName, Places, Span, TagNode, Word};
use crate::rules::solitaire::{Board, Position};

pub(super) struct TagPicture {
    pub(super) tag: TagName,
    pub(super) drawn: Drawn,
    span: Span,
}

impl TagPicture {
    /// Those that a record has or takes by default.
    pub(super) fn all(text: &str, nodes: &[TagNode], defaults: &DefaultTags) -> Vec<Self> {
        let tags = TagSet::new(text, nodes, defaults, &mut Findings::default());
        let picture = |tag| {
            Some(Self { tag, drawn: import::drawn(&tags.value(tag)?)?, span: tags.span(tag) })
        };
        [TagName::Start, TagName::Goal].into_iter().filter_map(picture).collect()
    }

    /// The tag as the notation writes it.
    pub(super) fn written(&self, holes: Holes, board: Board) -> Tag {
        let name = |hole| holes.name(hole, board).unwrap_or(PlaceName::square(hole));
        // A peg where the board has no hole is named, so that it is refused.
        let layout = match self.drawn.pegs.without(board.hole_set()).is_empty() {
            true => Places::of_pegs_briefly(&Position::on(board, self.drawn.pegs), name),
            false => Places::of_holes(self.drawn.pegs & Board::French.hole_set(), name),
        };
        Tag { name: self.tag.word().to_owned(), value: layout.to_string() }
    }

    pub(super) fn warning(&self) -> Diagnostic {
        let message = DrawnTag { tag: self.tag.word(), peg: self.drawn.peg_sign.clone() };
        Diagnostic::new(Code::Imported, self.span, message).with_help(ImportHelp::Format)
    }
}
