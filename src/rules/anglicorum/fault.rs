//! The ways in which a turn can break the rules. A fault carries its facts, and no words.

use super::{Die, Move, Place, Side};
use crate::rules::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    GameOver(Outcome),
    WrongSide {
        to_play: Side,
    },
    BadRoll,
    WrongDirection {
        from: Place,
        to: Place,
    },
    WrongDistance,
    NoMan {
        from: Place,
    },
    MustEnter {
        from: Place,
    },
    NotHome {
        straggler: Place,
    },
    Blocked {
        to: Place,
        men: u8,
    },
    OwnHalfStack {
        to: Place,
    },
    OwnEntry {
        to: Place,
    },
    /// The die belongs to the man on `farthest`.
    FarthestFirst {
        from: Place,
        farthest: Place,
        die: Die,
    },
    /// The die is larger than needed, and a man stands farther back.
    DieTooLarge {
        from: Place,
        farthest: Place,
        die: Die,
    },
    DieUnplayed {
        playable: Move,
    },
    FewerDiceThanPossible {
        used: usize,
        possible: usize,
    },
    FalseHit {
        at: Place,
    },
    /// Two of the places that one route hits and another does not.
    AmbiguousRoute {
        hits: [Place; 2],
    },
}

impl Fault {
    /// Of several faults of one die, the one with the lowest rank is reported.
    pub(super) const fn rank(self) -> u8 {
        match self {
            Self::NoMan { .. } => 0,
            Self::MustEnter { .. } => 1,
            Self::NotHome { .. } => 2,
            Self::Blocked { .. } => 3,
            Self::OwnHalfStack { .. } | Self::OwnEntry { .. } => 4,
            _ => 5,
        }
    }
}

/// A fault, and the part of the claim that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    pub(crate) fault: Fault,
    /// The label that the claim gave to the landing at fault, if a single one is.
    pub(crate) landing: Option<u32>,
}

impl From<Fault> for Breach {
    fn from(fault: Fault) -> Self {
        Self { fault, landing: None }
    }
}
