//! The words of diagrams: on the board, around it and for screen readers.

mod en;
mod fr;

use crate::notation::PlaceName;
use crate::rules::Game;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::solitaire::Problem;

/// A word or a few, to stand on a board, in a legend or in a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Side(Side),
    /// The letter that stands for a side's man.
    Man(Side),
    Bar,
    Off,
    JustMoved,
    PointLeft,
    Hit,
    Peg,
    EmptyHole,
    HoleLeft,
    PegTaken,
    PegLanded,
    Arrows,
    Highlighted,
    Holes,
    Goal,
    Player,
    Date,
    Source,
    Game(Game),
    Problem(Problem),
    /// The position that a line starts from, after this many turns.
    Start(usize),
    Variation,
    Record(u64),
    Sketch,
    Sketches(usize),
}

/// A sentence on how the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    ToPlay(Side),
    Won(Side, Win),
    Lympolded { loser: Side, first: PlaceName, last: PlaceName },
    Drawn,
    DrawnByAgreement,
    Pegs(usize),
    Solved { pegs: usize },
    Stuck { pegs: usize },
}

/// What kind of thing stops a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    IllegalTurn,
    IllegibleTurn,
    NotPlayed,
    WrongCheckpoint,
    WrongResult,
    Unreadable,
    /// The line itself goes on past it.
    UnreadableVariation,
}

/// A sentence that offers these steps in place of an illegal turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Suggestion<'a>(pub(crate) &'a str);

/// A sentence on where men or pegs stand, for a screen reader.
#[derive(Clone, Debug)]
pub(crate) enum Whereabouts {
    Men(Side, Vec<Pile>),
    Pegs(Vec<PlaceName>),
    Nowhere,
}

/// So many men in one place.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pile {
    OnTheBar(u8),
    On(u8, PlaceName),
    Off(u8),
}

/// A picture or a page has reached its limit, of this many bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overflow {
    /// A sentence in the document.
    CutShort(usize),
    Refused(usize),
}

/// The problems have French names in either language.
const fn problem_name(problem: Problem) -> &'static str {
    match problem {
        Problem::Croix => "La Croix",
        Problem::Octogone => "L'Octogone",
        Problem::Triolet => "Le Triolet",
        Problem::Lecteur => "Le Lecteur et ses auditeurs",
    }
}

/// `a, b, c`.
fn with_commas<T>(items: &[T], words: impl Fn(&T) -> String) -> String {
    items.iter().map(words).collect::<Vec<_>>().join(", ")
}

/// A number of bytes in megabytes, if that is exact.
fn megabytes(bytes: usize) -> Option<usize> {
    bytes.is_multiple_of(1_000_000).then_some(bytes / 1_000_000)
}
