//! What an importer is told, and what it answers.

use crate::message::Phrase;
use crate::notation::tree::Tag;
use crate::notation::{Body, Holes, Span};
use crate::rules::Game;
use crate::rules::solitaire::{Board, HoleSet};

/// What a record's tags and the notation's own parser have found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ImportHints {
    /// Where the text below the tags starts.
    pub(crate) start: usize,
    pub(crate) game: Option<Game>,
    /// Whether a roll may leave out its six.
    pub(crate) has_two_dice: bool,
    pub(crate) holes: Option<Holes>,
    pub(crate) board: Option<Board>,
    pub(crate) pegs: Option<HoleSet>,
    /// Where the parser first stumbled, if it did.
    pub(crate) fault: Option<Span>,
    /// How many of the jumps that it read have not the shape of one.
    pub(crate) misshapen: usize,
    /// How many turns of solitaire it read that have that shape.
    pub(crate) sound_turns: usize,
    /// Whether it read a turn of Ludus Anglicorum with its three dice, or with its side.
    pub(crate) has_rolls: bool,
}

/// How well the rules bear a reading out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proof {
    Plausible,
    BeyondChance,
}

#[derive(Debug)]
pub(crate) struct Imported {
    pub(crate) body: Body,
    /// The tags that the reading settles, with `Game`. The record's own come before them.
    pub(crate) tags: Vec<Tag>,
    /// How the text was read, and the part of it that shows this.
    pub(crate) how: Phrase,
    pub(crate) sample: Span,
}

/// Why a text of the importer's kind cannot be taken.
#[derive(Debug)]
pub(crate) struct Rejection {
    pub(crate) game: Game,
    /// Whether it can be read in two ways, and not in none.
    pub(crate) is_ambiguous: bool,
    pub(crate) span: Span,
    pub(crate) why: Phrase,
    pub(crate) help: Phrase,
}
