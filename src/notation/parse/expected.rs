//! What a parser can miss. `message::syntax` has the words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    SomethingElse,

    TagName,
    TagValue,
    TagBracket,
    TagQuoteAndBracket,
    LineEndAfterTag,
    /// Of a `{` whose comment runs to the end of the record.
    CommentEnd,
    CommentEndBeforeAnother,

    Turn,
    TurnBeforeVariation,
    NoDeeperVariation,
    NothingAfterEnd,
    TablesTurn,
    SideOrRoll,
    Roll,
    StepOrPass,
    StepOrTurn,
    Jump,

    Place,
    NumberedPoint,
    LetteredPoint,
    OwnPoint,
    Hole,
    Square,
    NumberedHole,
    TwoDigitHole,
    LetteredHole,

    ManLanding,
    PegLanding,
    PegLandingAfterOver,
    SameLink,
    Count,
    BlankAfterStep,

    FirstSide,
    PlaceOrOtherSide,
    NumberOfMen,
    But,
    NoMorePlaces,
    PointInRange,
    ArrowEnd,
    AnotherPlace,
}

/// What a bracket opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Comment,
    Variation,
    /// A parenthesis that only groups.
    Group,
}
