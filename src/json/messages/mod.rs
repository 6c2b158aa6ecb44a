//! Why JSON is not a record, or a record cannot become JSON.

mod en;
mod fr;

/// What is wrong with a piece of JSON as a whole.
#[derive(Clone, Debug)]
pub(crate) enum JsonFault {
    /// `detail` is the JSON library's own account, which only English can use.
    Syntax {
        column: usize,
        near: String,
        detail: String,
    },
    CutShort,
    TooDeep {
        variations: usize,
    },
    TooLong {
        mebibytes: usize,
    },
    NotAnObject {
        beginning: String,
    },
    UnclosedArray,
    NoRecord,
    SeveralRecords,
    Version {
        found: String,
        latest: u64,
    },
    /// In a file, an unreadable text would not stay a record of its own.
    NotOneRecord,
    /// Only the beginning of the record was kept, so it cannot be written.
    Oversized {
        mebibytes: usize,
    },
}

/// What is wrong with one field.
#[derive(Clone, Debug)]
pub(crate) struct BadField {
    /// Such as `turns[0].roll`.
    pub(crate) path: String,
    pub(crate) turn: Option<usize>,
    pub(crate) fault: FieldFault,
}

#[derive(Clone, Debug)]
pub(crate) enum FieldFault {
    Missing,
    Repeated,
    Expected {
        shape: Shape,
        found: String,
    },
    /// It is worked out from the tags, and says something else.
    AgainstTags,
    /// It is worked out from a checkpoint's text, and says something else.
    AgainstCheckpoint,
    NotAPlace {
        found: String,
    },
    NotOneStep,
    TooFewPlaces,
    OnlyInAnglicorum,
    OnlyInSolitaire,
    OnlyInCheckpoint,
    MisplacedOver,
    MarkedGap,
    BlanksAround,
    /// A variation cannot stand there among the comments of its turn.
    OutOfOrder,
    BesideUnreadable,
}

/// What a field should hold.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Object,
    Array,
    Text,
    Boolean,
    Integer { least: u8, most: u8 },
    OneOf(Vec<&'static str>),
    Roll,
    Count,
    Position,
    SomeTurns,
}
