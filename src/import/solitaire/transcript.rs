//! A game as it was read: its moves with their places in the text, and what else the text gives.

use super::form::Hop;
use crate::notation::{PlaceName, Span};
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Orientation};

/// A written hole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    pub(super) hole: Option<Hole>,
    /// How it is written, if the notation can write that.
    pub(super) name: Option<PlaceName>,
    /// Whether it is jumped over.
    pub(super) over: bool,
    pub(super) span: Span,
}

impl Mention {
    pub(super) const fn new(hole: Option<Hole>, span: Span) -> Self {
        Self { hole, name: None, over: false, span }
    }
}

/// The jumps of one peg.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) mentions: Vec<Mention>,
}

impl Chain {
    /// A move of which nothing can be read.
    pub(super) fn illegible(span: Span) -> Self {
        Self { mentions: vec![Mention::new(None, span)] }
    }

    pub(super) fn span(&self) -> Span {
        super::token::cover(self.mentions.iter().map(|mention| mention.span))
    }

    /// A move that cannot be read at all has one.
    pub(super) fn hops(&self) -> impl Iterator<Item = Hop> {
        let landings =
            self.mentions.iter().filter(|mention| !mention.over).map(|mention| mention.hole);
        let later = landings.clone().skip(1).chain((self.mentions.len() == 1).then_some(None));
        landings.zip(later).map(|(from, to)| Hop { from, to })
    }
}

/// The author's own number for a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveNumber {
    /// Where the move starts in the text.
    pub(super) of: u32,
    pub(super) number: u32,
    pub(super) span: Span,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    pub(super) moves: Vec<Chain>,
    pub(super) numbers: Vec<MoveNumber>,
    pub(super) board: Option<Board>,
    pub(super) start: Option<HoleSet>,
    pub(super) goal: Option<HoleSet>,
    /// Words that were set aside, and pictures to check play by, each after so many moves.
    pub(super) comments: Vec<(usize, Span)>,
    pub(super) checks: Vec<(usize, Span, HoleSet)>,
}

/// The pegs after a jump, and whether it was legal.
pub(super) fn play(pegs: HoleSet, jump: Jump) -> (HoleSet, bool) {
    let landing = HoleSet::only(jump.to());
    (pegs.without(jump.holes()) | landing, pegs & jump.holes() == jump.holes() ^ landing)
}

/// The same moves on a board that lies otherwise.
pub(super) fn turned(moves: &[Chain], orientation: Orientation) -> Vec<Chain> {
    let mention = |mention: &Mention| Mention {
        hole: mention.hole.and_then(|hole| orientation.hole(hole)),
        ..*mention
    };
    moves.iter().map(|it| Chain { mentions: it.mentions.iter().map(mention).collect() }).collect()
}
