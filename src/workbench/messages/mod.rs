//! The words that only a workbench has: a form of tags, and files that it opens.

mod en;
mod fr;

use crate::engine::messages::Tenths;
use crate::message::Phrase;
use crate::notation::{Holes, TagName};
use crate::resolve::Points;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding};

/// What a form calls a tag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FieldLabel(pub(crate) TagName);

/// What a form calls a value.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Dice(Dice),
    DiceUse(DiceUse),
    BearOff(BearOff),
    Entry(Entry),
    Lympolding(Lympolding),
    Points(Points),
    Holes(Holes),
}

/// Both players, for want of a title.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pairing<'a>(pub(crate) &'a str, pub(crate) &'a str);

/// What a job says of one play or turn.
pub(crate) enum Finding {
    Worth { chance: Tenths, cost: Option<Tenths>, is_played: bool },
    Better { turn: String, cost: Tenths },
    LostHere,
}

/// Why a file is not opened, or what was done to open it.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    TooLarge {
        mebibytes: usize,
    },
    Binary,
    WebPage,
    Remediable {
        why: Phrase,
        remedy: Phrase,
    },
    MoreLeftOut(usize),
    Recoded {
        line: u64,
    },
    FromJson,
    UnknownFields(Vec<String>),
    LeftOut {
        line: u64,
        why: Phrase,
    },
    #[cfg(feature = "markdown")]
    FromArticle,
}
