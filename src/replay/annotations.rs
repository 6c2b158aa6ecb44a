//! What a record says of one position: its comments, captions, arrows and highlights.

use super::frames::Frame;
use crate::notation::{Comment, OverlayKind};
use crate::resolve::Overlay;
use crate::rules::anglicorum::Side;

impl Frame {
    /// Its comments, without marks and checkpoints.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(Comment::remark).map(str::trim)
    }

    /// The caption of each diagram mark here, which may be empty.
    pub fn captions(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(Comment::caption)
    }

    /// The places of each `{arrow: ...}` here, in the record's coordinates.
    pub fn arrows(&self) -> impl Iterator<Item = &str> {
        self.lists(OverlayKind::Arrow)
    }

    /// The places of each `{highlight: ...}` here, in the record's coordinates.
    pub fn highlights(&self) -> impl Iterator<Item = &str> {
        self.lists(OverlayKind::Highlight)
    }

    /// The side whose count its marks follow, under `Points "own"`: the one that has just played.
    fn namer(&self) -> Side {
        let mover = self.played.as_ref().and_then(|turn| turn.written.side);
        mover.or(self.next_side).or(self.setup.first()).unwrap_or(Side::Red)
    }

    pub(crate) fn overlay(&self) -> Overlay {
        Overlay::of(&self.comments, &self.setup, self.namer())
    }

    fn lists(&self, wanted: OverlayKind) -> impl Iterator<Item = &str> {
        self.comments.iter().filter_map(move |comment| match comment {
            Comment::Overlay(kind, list) if *kind == wanted => Some(&**list),
            _ => None,
        })
    }
}
