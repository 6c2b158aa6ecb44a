//! What is wrong with a turn, or with what a record says of its play.
//!
//! Places have the record's own names. A `String` here is notation.

mod en;
mod fr;

use crate::notation::{Name, WrittenRoll};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Die, Roll, Side};
use crate::rules::solitaire::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FaultMessage {
    Gap,
    WrongNumber { due: i64, written: u32 },
    WrongCheckpoint,
    WrongResult { stated: String, outcome: Outcome },

    GameOver(Outcome),
    WrongSide { to_play: Side },
    BadRoll(WrittenRoll),
    Backwards { side: Side, from: Name, to: Name },
    ImpossibleDistance { from: Name, to: Name, pips: u8, roll: Roll },
    DiceNotShared(Roll),
    NoMan(Side, Name),
    MustEnter(Side, Name),
    NotHome(Side, Name),
    Blocked { side: Side, to: Name, men: u8 },
    OwnHalfStack(Side, Name),
    OwnEntry(Side, Name),
    FarthestFirst { from: Name, farthest: Name, die: Die },
    DieTooLarge { from: Name, farthest: Name, die: Die },
    DieUnplayed(Side, Die),
    FewerDice { side: Side, used: usize, possible: usize },
    FalseHit { enemy: Side, at: Name },
    AmbiguousRoute(Name, Name),
    UnmarkedHit(Side, Name),
    NeedlessSic,

    NoSuchHole(Board, Name),
    WrongMiddle { from: Name, over: Name, to: Name },
    NotAJump { from: Name, to: Name },
    NoPeg(Name),
    HoleOccupied { from: Name, to: Name },
    NothingToJump(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FaultHelp {
    Repair,
    TurnMissingOrRepeated,
    PositionIs(String),
    WriteResignation(String),
    WriteAgreement,
    LastTurnsMissing,
    LastPositionGives(Outcome),

    NoTurnAfterEnd,
    WritePass(Side),
    NoSuchFace(u8),
    TwoDiceAndASix,
    ThreeDice,
    ThreeDiceOrTag,
    Direction {
        side: Side,
        from: Name,
        towards: Name,
    },
    Distances(Roll),
    EachDieOnce,
    OtherStepsTakeHim,
    MenAreOn(Side, Vec<Name>),
    EnterFirst,
    Home(Side, Name, Name),
    /// A rule about a landing that the turn does not name.
    OnHisWay(Name, Box<Self>),
    NoLandingOnTwo,
    PilesOnlyOn(Side, Name, Name),
    EntryPoints,
    FarthestPlays,
    LargeDieBearsOffFarthest,
    StillOpen {
        from: Name,
        to: Name,
    },
    MostDice,
    MeaningOfStar,
    NameTheLanding,
    MarkHit(Name),
    MarkHitOnHisWay(Name),
    WriteSic,
    Stands,
    CannotStand,
    RemoveSic,

    OnlyOnFrenchBoard,
    HolesOfBoard(usize),
    HoleBetween(Name),
    NeverDiagonally,
    WriteEveryLanding,
    LandsTwoAway,
    StartsFromPeg,
    LandsInEmptyHole,
    JumpsNeighbour,
}
