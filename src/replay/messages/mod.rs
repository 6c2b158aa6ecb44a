//! What is wrong with a turn, or with what a record says of its play.
//!
//! Places have the record's own names. A `String` here is notation.

mod en;
mod fr;

use crate::notation::{PlaceName, WrittenRoll};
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
    Backwards { side: Side, from: PlaceName, to: PlaceName },
    ImpossibleDistance { from: PlaceName, to: PlaceName, pips: u8, roll: Roll },
    DiceNotShared(Roll),
    NoMan(Side, PlaceName),
    MustEnter(Side, PlaceName),
    NotHome(Side, PlaceName),
    Blocked { side: Side, to: PlaceName, men: u8 },
    OwnHalfStack(Side, PlaceName),
    OwnEntry(Side, PlaceName),
    FarthestFirst { from: PlaceName, farthest: PlaceName, die: Die },
    DieTooLarge { from: PlaceName, farthest: PlaceName, die: Die },
    DieUnplayed(Side, Die),
    FewerDice { side: Side, used: usize, possible: usize },
    FalseHit { enemy: Side, at: PlaceName },
    AmbiguousRoute(PlaceName, PlaceName),
    UnmarkedHit(Side, PlaceName),
    NeedlessSic,

    NoSuchHole(Board, PlaceName),
    WrongMiddle { from: PlaceName, over: PlaceName, to: PlaceName },
    NotAJump { from: PlaceName, to: PlaceName },
    NoPeg(PlaceName),
    HoleOccupied { from: PlaceName, to: PlaceName },
    NothingToJump(PlaceName),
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
        from: PlaceName,
        towards: PlaceName,
    },
    Distances(Roll),
    EachDieOnce,
    OtherStepsTakeHim,
    MenAreOn(Side, Vec<PlaceName>),
    EnterFirst,
    Home(Side, PlaceName, PlaceName),
    /// A rule about a landing that the turn does not name.
    OnHisWay(PlaceName, Box<Self>),
    NoLandingOnTwo,
    PilesOnlyOn(Side, PlaceName, PlaceName),
    EntryPoints,
    FarthestPlays,
    LargeDieBearsOffFarthest,
    StillOpen {
        from: PlaceName,
        to: PlaceName,
    },
    MostDice,
    MeaningOfStar,
    NameTheLanding,
    MarkHit(PlaceName),
    MarkHitOnHisWay(PlaceName),
    WriteSic,
    Stands,
    CannotStand,
    RemoveSic,

    OnlyOnFrenchBoard,
    HolesOfBoard(usize),
    HoleBetween(PlaceName),
    NeverDiagonally,
    WriteEveryLanding,
    LandsTwoAway,
    StartsFromPeg,
    LandsInEmptyHole,
    JumpsNeighbour,
}
