//! A line of play, and the way to it from the main line.

use super::Language;
use crate::diagnostic::Branch;
use crate::replay::{Frame, Replay};

pub(super) struct Line<'a> {
    /// The position that it starts from, then one for each turn that could be played.
    pub(super) frames: &'a [Frame],
    /// The turns from its first fault on.
    pub(super) unplayed: &'a [String],
    /// Empty for the main line.
    pub(super) path: Vec<Branch>,
}

impl<'a> Line<'a> {
    pub(super) fn main(replay: &'a Replay) -> Self {
        Self { frames: replay.frames(), unplayed: &replay.line.unplayed, path: Vec::new() }
    }

    /// `text`, marked as being about a variation if this is one.
    pub(super) fn label(&self, text: String, language: Language) -> String {
        if self.path.is_empty() { text } else { language.labelled(language.variation(), &text) }
    }

    /// The lines that part from this one at `fork`, one of its frames.
    pub(super) fn variations(&self, fork: &'a Frame) -> impl Iterator<Item = Self> {
        (1..).zip(&fork.variations).map(|(index, line)| {
            let branch = Branch { turn: fork.number + 1, index };
            let path = self.path.iter().copied().chain([branch]).collect();
            Self { frames: &line.frames, unplayed: &line.unplayed, path }
        })
    }
}
