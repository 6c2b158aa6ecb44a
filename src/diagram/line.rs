//! A line of play, and the way to it from the main line.

use super::variation::VariationName;
use crate::diagnostic::Branch;
use crate::message::{Labelled, Language, Message};
use crate::notation::{Numbered, tree};
use crate::replay::frames::PlayedLine;
use crate::replay::{Frame, Replay};

pub(super) struct LineOfPlay<'a> {
    /// The position that it starts from, then one for each turn that could be played.
    pub(super) frames: &'a [Frame],
    /// The same, with its places in the text.
    pub(super) played: &'a PlayedLine,
    /// All its turns, whether or not they could be played.
    pub(super) written: &'a tree::Variation,
    /// Empty for the main line.
    pub(super) path: Vec<Branch>,
}

impl<'a> LineOfPlay<'a> {
    pub(super) fn main(replay: &'a Replay) -> Self {
        let (played, written) = (&replay.line, &replay.draft.tree.line);
        Self { frames: &played.frames, played, written, path: Vec::new() }
    }

    /// The line that `path` leads to, if play gets there.
    pub(super) fn at(replay: &'a Replay, path: &[Branch]) -> Option<Self> {
        path.iter().try_fold(Self::main(replay), |line, branch| {
            let fork = line.frames.iter().find(|frame| frame.number + 1 == branch.turn)?;
            line.variations(fork).nth(branch.index.checked_sub(1)?)
        })
    }

    /// `text`, after the name of the variation if this is one.
    pub(super) fn label(&self, text: String, language: Language) -> String {
        match &*self.path {
            [] => text,
            path => Labelled(VariationName(path), &text).words(language),
        }
    }

    /// The turn that is written after `frame`, one of its own.
    pub(super) fn turn_after(&self, frame: &Frame) -> Option<&'a tree::Turn> {
        self.written.turns.get(frame.number - self.frames.first()?.number)
    }

    /// The turn at which play stops, if one is written after the last position.
    pub(super) fn first_unplayed(&self) -> Option<Numbered<'a>> {
        let last = self.frames.last()?;
        let turn = self.turn_after(last)?.written();
        Some(Numbered { game: last.setup.game(), number: last.number + 1, turn })
    }

    /// The lines that part from this one at `fork`, one of its frames.
    pub(super) fn variations(&self, fork: &'a Frame) -> impl Iterator<Item = Self> {
        let written = self.turn_after(fork).into_iter().flat_map(|turn| &turn.variations);
        (1..).zip(&fork.variations).zip(written).map(|((index, played), written)| {
            let branch = Branch { turn: fork.number + 1, index };
            let path = self.path.iter().copied().chain([branch]).collect();
            Self { frames: &played.frames, played, written, path }
        })
    }
}
