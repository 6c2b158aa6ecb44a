//! The messages of the search for a win. Turns are written as the record writes them.

use crate::rules::Outcome;
use crate::rules::anglicorum::{Roll, Side};
use crate::solver::messages::Shortage;

pub(crate) enum ChanceError {
    NotAnglicorum,
    TooManyTurns { most: usize },
}

/// A fraction, with how much it is.
pub(crate) enum ChanceText {
    Percent(String, f64),
    Tiny(String),
    NearlyCertain(String),
}

/// The win that was asked about.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(crate) side: Side,
    pub(crate) is_figure: bool,
    pub(crate) turns: usize,
}

pub(crate) enum WinText {
    Unknown(Goal, Shortage),
    Forced(Goal),
    NotForced(Goal),
    NoChance(Goal),
    Chance(Goal, String),
    Over(Outcome),
    NoFigure,
    NotCertain,
    Sooner(usize),
    Spoiler(Roll),
    Defence { mover: Side, turn: String },
    WinsFirst { mover: Side, turn: String },
    Call { mover: Side, turn: String },
    Table { mover: Side, side: Side },
}
