//! What is wrong with a record's tags, and what is assumed in their place.
//!
//! A `&'static str` here is the name or a value of a known tag, and a `String` is the record's text.

mod en;
mod fr;

use crate::notation::PlaceName;
use crate::notation::messages::SyntaxMessage;
use crate::rules::Game;
use crate::rules::anglicorum::Side;
use crate::rules::solitaire::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TagMessage {
    UnknownGame(String),
    UnknownVersion(String),
    WrongValue {
        tag: &'static str,
        value: String,
    },
    /// The same of a tag that is given outside a record, with what it may be.
    WrongDefaultValue {
        tag: &'static str,
        value: String,
        choices: Choices,
    },
    GivenTwice(String),
    OfTheOtherGame {
        tag: &'static str,
        game: Game,
    },
    Unknown(String),
    /// It stands under the turns of one record, and belongs to the next.
    Misplaced(String),
    NotAName(String),
    ValueHasLineEnd(String),
    GameAmongTags,
    ProblemWithStartOrGoal,
    ProblemOnEnglishBoard,
    GameNeeded,
    HolesNeeded(Vec<&'static str>),
    BadPosition {
        tag: &'static str,
        why: BadPosition,
    },
    BadCheckpoint(BadPosition),
    /// A `Sketch` stands beside this tag, or else beside turns.
    SketchInAGame(Option<&'static str>),
    /// A `Sketch` that may be older than sketches.
    NoSketch(BadPosition),
    CheckpointInSketch,
    /// The label of an arrow or a highlight, and its places.
    BadOverlay(&'static str, String, BadPosition),
    Inferred {
        tag: &'static str,
        value: String,
        reason: Reason,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TagHelp {
    Values { tag: &'static str, choices: Choices },
    DidYouMean(&'static str),
    MoveAboveTurns,
    SketchApart,
    WriteSketch(Game),
    AddGame,
    AddHoles(Vec<&'static str>),
}

/// The values that a tag may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choices {
    Words(Vec<&'static str>),
    /// The results of this game, or of either.
    Results(Option<Game>),
}

/// Why a tag that a record lacks is taken to have its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    OnlyGameWithTag(&'static str),
    StartIsOfThatGame,
    SketchIsOfThatGame,
    FirstTurnHasRoll,
    FirstTurnHasNoRoll,
    PointsAreLetters,
    JumpsFit,
    JumpsFitPerhapsTurned,
    PositionsFit,
    FrenchHolesUnused,
    GameEndsThere,
    BothBoardsFit,
    JumpsSolveIt,
    FirstJumpLandsThere,
    NoJumpShowsStart,
}

/// Why a text gives no position. Places have the names that the text gave them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadPosition {
    Unreadable(SyntaxMessage),
    WrongCount(Side, usize),
    SharedPoint { red: PlaceName, white: PlaceName },
    OwnHalfPile(Side, PlaceName),
    BothOff,
    PileTooHigh(PlaceName),
    NamedTwice(PlaceName),
    NoSuchHole(Board, PlaceName),
    NoPeg,
    CrookedRange(PlaceName, PlaceName),
}

impl BadPosition {
    /// Whether the text is no position at all, and not one that the rules exclude.
    pub(crate) const fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::CrookedRange(..))
    }
}
