//! The messages of the importer of solitaire.

use crate::notation::Span;
use crate::rules::solitaire::Board;

#[derive(Clone, Debug)]
pub(crate) struct How {
    pub(crate) jumps: Option<Jumps>,
    pub(crate) pictures: Option<Pictures>,
}

#[derive(Clone, Debug)]
pub(crate) struct Jumps {
    pub(crate) names: Names,
    pub(crate) parts: Parts,
    /// The first move, as the author writes it and as we do.
    pub(crate) first: (String, String),
}

/// How the author names holes. `first` is the number that he counts from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Names {
    Squares { first: i32 },
    Counted { board: Board, first: i32 },
    Grid { width: i32, first: i32 },
    Pairs { first: i32 },
    MirroredLetters,
    Alphabet(Board),
    Key,
}

/// What he writes of a jump.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parts {
    Ends,
    LandingFirst,
    WithMiddle,
    Direction,
}

#[derive(Clone, Debug)]
pub(crate) struct Pictures {
    pub(crate) count: usize,
    pub(crate) first: Span,
    /// The sign of a peg.
    pub(crate) peg: String,
}

/// A `Start` or a `Goal` that is a picture.
#[derive(Clone, Debug)]
pub(crate) struct DrawnTag {
    pub(crate) tag: &'static str,
    pub(crate) peg: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Refused {
    Unexplained(String),
    TwoReadings([Names; 2]),
    BrokenPicture,
    PictureDoesNotFollow,
}

#[derive(Clone, Debug)]
pub(crate) enum ImportHelp {
    Format,
    MendOrRemove,
    AddTag(Decider),
    DrawBoard,
    PasteOneBoard,
}

/// The tag that would tell two readings apart.
#[derive(Clone, Debug)]
pub(crate) enum Decider {
    /// With the values that ask for one of them.
    Holes(Vec<&'static str>),
    Board,
    Start,
}
