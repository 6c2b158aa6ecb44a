//! The lines of play of a record, and the one walk along a line.
//!
//! The steps of the workbench, the move list of a page and the figures of a sheet all follow
//! [`LineOfPlay::entries`], so they agree on the order of the turns, the faults and the variations.

use std::borrow::Cow;

use super::fault::FaultNote;
use super::messages::VariationName;
use crate::diagnostic::Branch;
use crate::message::{Labelled, Language, Message};
use crate::notation::{Comment, Numbered, tree};
use crate::replay::frames::PlayedLine;
use crate::replay::{Frame, Replay};

/// The main line of a record, or one of its variations.
pub(super) struct LineOfPlay<'a> {
    replay: &'a Replay,
    language: Language,
    /// The branches that lead to it. The main line has none.
    pub(super) path: Vec<Branch>,
    /// What is said before its first turn.
    pub(super) opening_comments: &'a [Comment],
    /// Its positions and its place in the text. Play never reaches a variation beyond a fault.
    pub(super) played: Option<&'a PlayedLine>,
    /// The turns that are written after its last position.
    unplayed: Cow<'a, [tree::Turn]>,
    /// Why play stops at its last position.
    pub(super) fault: Option<FaultNote>,
}

/// One thing on a line of play, with the variations that replace it.
pub(super) struct Entry<'a> {
    pub(super) kind: EntryKind<'a>,
    pub(super) variations: Vec<LineOfPlay<'a>>,
}

pub(super) enum EntryKind<'a> {
    /// The position that the line starts from.
    Start(&'a Frame),
    /// A turn that was played, as the position after it.
    Played(&'a Frame),
    /// The fault that stops play at the `last` position, with its turn if a turn is at fault.
    Fault { last: &'a Frame, note: &'a FaultNote, turn: Option<UnplayedTurn<'a>> },
    /// A turn beyond a fault.
    Unplayed(UnplayedTurn<'a>),
}

/// A turn that is written, and leads to no position.
#[derive(Clone, Copy)]
pub(super) struct UnplayedTurn<'a> {
    pub(super) numbered: Numbered<'a>,
    pub(super) comments: &'a [Comment],
}

impl<'a> LineOfPlay<'a> {
    /// The main line, whose faults and variations are put into words in `language`.
    pub(super) fn main(replay: &'a Replay, language: Language) -> Self {
        Self::new(replay, language, Vec::new(), &replay.line)
    }

    /// The line that `path` leads to, if play gets there.
    pub(super) fn at(replay: &'a Replay, path: &[Branch], language: Language) -> Option<Self> {
        let mut line = Self::main(replay, language);
        for &branch in path {
            line = line.played_variation(branch)?;
        }
        Some(line)
    }

    fn new(
        replay: &'a Replay,
        language: Language,
        path: Vec<Branch>,
        played: &'a PlayedLine,
    ) -> Self {
        let opening_comments = played.frames.first().map_or(&[][..], |start| &start.comments);
        let (played, unplayed) = (Some(played), Cow::Owned(replay.unplayed_turns(played)));
        let mut line =
            Self { replay, language, path, opening_comments, played, unplayed, fault: None };
        if let Some(last) = line.frames().last() {
            let next = line.unplayed_turn(line.first_unplayed()).map(|turn| turn.numbered);
            line.fault = FaultNote::of(replay.report(), &line.path, last, next, language);
        }
        line
    }

    /// All that stands on this line, in reading order: its start, the turns that were played, its
    /// fault, and the turns beyond that.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (frames, faulty_turn) = (self.frames(), self.faulty_turn());
        let start = frames.first().map(|start| (EntryKind::Start(start), None));
        let played =
            frames.iter().skip(1).map(|frame| (EntryKind::Played(frame), Some(frame.number())));
        let fault = frames.last().zip(self.fault.as_ref()).map(|(last, note)| {
            let number = faulty_turn.map(|turn| turn.numbered.number);
            (EntryKind::Fault { last, note, turn: faulty_turn }, number)
        });
        let unplayed =
            (self.first_unplayed() + usize::from(faulty_turn.is_some())..).map_while(|number| {
                Some((EntryKind::Unplayed(self.unplayed_turn(number)?), Some(number)))
            });
        let entries = start.into_iter().chain(played).chain(fault).chain(unplayed);
        entries.map(|(kind, number)| {
            let variations = number.map(|number| self.variations(number)).unwrap_or_default();
            Entry { kind, variations }
        })
    }

    pub(super) const fn is_main(&self) -> bool {
        self.path.is_empty()
    }

    /// The position that it starts from, then one for each turn that could be played.
    pub(super) fn frames(&self) -> &'a [Frame] {
        self.played.map_or(&[], |played| &played.frames)
    }

    /// The turn at fault, unless the fault lies in something else.
    pub(super) fn faulty_turn(&self) -> Option<UnplayedTurn<'_>> {
        let is_of_a_turn = self.fault.as_ref()?.is_of_a_turn;
        self.unplayed_turn(self.first_unplayed()).filter(|_| is_of_a_turn)
    }

    /// Puts the name of this line before `text`, if it is a variation.
    pub(super) fn label(&self, text: &str) -> String {
        match &*self.path {
            [] => text.to_owned(),
            path => Labelled(VariationName(path), text).words(self.language),
        }
    }

    /// Puts the name of this line before the headline of `fault`, if it is a variation.
    pub(super) fn label_fault(&self, fault: &FaultNote) -> FaultNote {
        let headline = self.label(&fault.headline);
        let shift = headline.len() - fault.headline.len();
        let wrong = fault.wrong.as_ref().map(|wrong| wrong.start + shift..wrong.end + shift);
        FaultNote { headline, wrong, ..fault.clone() }
    }

    /// The number of its first turn.
    fn first_number(&self) -> usize {
        self.path.last().map_or(1, |branch| branch.turn)
    }

    /// The number of the first turn that has no position.
    fn first_unplayed(&self) -> usize {
        self.frames().last().map_or(self.first_number(), |last| last.number() + 1)
    }

    fn unplayed_turn(&self, number: usize) -> Option<UnplayedTurn<'_>> {
        let turn = self.unplayed.get(number.checked_sub(self.first_unplayed())?)?;
        let numbered = Numbered { game: self.replay.setup().game(), number, turn: turn.written() };
        Some(UnplayedTurn { numbered, comments: &turn.comments })
    }

    /// The lines that replace the turn with this number.
    fn variations(&self, turn: usize) -> Vec<LineOfPlay<'_>> {
        let variation = |index| {
            let branch = Branch { turn, index };
            self.played_variation(branch).or_else(|| self.unplayed_variation(branch))
        };
        (1..).map_while(variation).collect()
    }

    fn played_variation(&self, branch: Branch) -> Option<Self> {
        let fork = self.frames().get(branch.turn.checked_sub(self.first_number())?)?;
        let played = fork.variations.get(branch.index.checked_sub(1)?)?;
        Some(Self::new(self.replay, self.language, self.path_to(branch), played))
    }

    fn unplayed_variation(&self, branch: Branch) -> Option<LineOfPlay<'_>> {
        let turn = self.unplayed.get(branch.turn.checked_sub(self.first_unplayed())?)?;
        let written = turn.variations.get(branch.index.checked_sub(1)?)?;
        Some(LineOfPlay {
            replay: self.replay,
            language: self.language,
            path: self.path_to(branch),
            opening_comments: &written.comments,
            played: None,
            unplayed: Cow::Borrowed(&written.turns),
            fault: None,
        })
    }

    fn path_to(&self, branch: Branch) -> Vec<Branch> {
        self.path.iter().copied().chain([branch]).collect()
    }
}
