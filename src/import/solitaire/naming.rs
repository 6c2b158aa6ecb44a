//! The ways in which authors name holes.

use std::sync::LazyLock;

use super::lexer::{Alphabet, Kind, Token};
use super::messages::Names;
use crate::notation::Holes;
use crate::rules::solitaire::{Board, Hole, Orientation};

#[derive(Clone, Debug)]
pub(super) struct Naming {
    pub(super) names: Names,
    /// The hole of each value. A pair has ten times its row plus its column.
    holes: [Option<Hole>; 128],
}

/// The letters of the French board in reading order, with `x` at the centre.
const MIRRORED_LETTERS: &str = "abcydefzghijklmnopxPONMLKJIHGZFEDYCBA";

impl Naming {
    /// Those that are written in `alphabet`, the likeliest first.
    pub(super) fn all(alphabet: Alphabet) -> &'static [Self] {
        static SQUARES: LazyLock<[Naming; 2]> =
            LazyLock::new(|| [1, 0].map(|first| Naming::new(Names::Squares(first))));
        static NUMBERS: LazyLock<Vec<Naming>> = LazyLock::new(|| {
            let digits = [1, 0].map(Names::Digits);
            let counted = [1, 0].into_iter().flat_map(|first| {
                [Board::English, Board::French].map(|board| Names::Counted(board, first))
            });
            let grids =
                [(7, 0), (7, 1), (8, 0), (9, 10)].map(|(width, first)| Names::Grid(width, first));
            let pairs = [0, 1, -3].map(Names::Pairs);
            digits.into_iter().chain(counted).chain(grids).chain(pairs).map(Naming::new).collect()
        });
        static LETTERS: LazyLock<[Naming; 3]> = LazyLock::new(|| {
            let [english, french] = [Board::English, Board::French].map(Names::Alphabet);
            [Names::MirroredLetters, english, french].map(Naming::new)
        });
        match alphabet {
            Alphabet::Squares | Alphabet::DigitFirstSquares => &*SQUARES,
            Alphabet::Numbers => &NUMBERS,
            Alphabet::JoinedNumbers => &NUMBERS[..6],
            Alphabet::Letters | Alphabet::JoinedLetters => &*LETTERS,
        }
    }

    fn new(names: Names) -> Self {
        let board = names.board().unwrap_or(Board::French);
        let values = (0..).zip(board.holes()).map(|(rank, hole)| {
            let (row, column) = (i32::from(hole.row()), i32::from(hole.column()));
            let value = match names {
                Names::Squares(first) => 10 * (row + first) + column,
                Names::Digits(first) => 10 * (row + first) + column + first,
                Names::Counted(_, first) => rank + first,
                Names::Grid(width, first) => width * row + column + first,
                Names::Pairs(_) | Names::Key(_) => 10 * row + column,
                Names::MirroredLetters => MIRRORED_LETTERS.as_bytes()[rank as usize].into(),
                Names::Alphabet(_) if rank < 26 => i32::from(b'a') + rank,
                Names::Alphabet(_) => i32::from(b'A') + rank - 26,
            };
            (value, hole)
        });
        Self::of_values(names, values)
    }

    pub(super) fn of_values(names: Names, values: impl Iterator<Item = (i32, Hole)>) -> Self {
        let mut holes = [None; 128];
        for (value, hole) in values {
            if let Some(slot) = holes.get_mut(value as usize) {
                *slot = Some(hole);
            }
        }
        Self { names, holes }
    }

    /// How many atoms name one hole.
    pub(super) const fn width(&self) -> usize {
        if matches!(self.names, Names::Pairs(_)) { 2 } else { 1 }
    }

    /// The hole that `atom` names, with `next` if it takes two.
    pub(super) fn hole(&self, atom: Token, next: Option<&Token>) -> Option<Hole> {
        let Kind::Name(mut value) = atom.kind else { return None };
        if let Names::Pairs(first) = self.names {
            let Kind::Name(column) = next?.kind else { return None };
            let half = |value: i32| value.checked_sub(first).filter(|half| (0..7).contains(half));
            value = 10 * half(value)? + half(column)?;
        }
        self.named(value)
    }

    pub(super) fn named(&self, value: i32) -> Option<Hole> {
        *self.holes.get(value as usize)?
    }

    /// Whether `value` is all or half of some name.
    pub(super) fn knows(&self, value: i32) -> bool {
        match self.names {
            Names::Pairs(first) => (first..first + 7).contains(&value),
            _ => self.named(value).is_some(),
        }
    }

    /// The values of the atoms that name `hole`.
    pub(super) fn values(&self, hole: Hole) -> Option<Vec<i32>> {
        let value = self.holes.iter().position(|&named| named == Some(hole))? as i32;
        Some(match self.names {
            Names::Pairs(first) => vec![value / 10 + first, value % 10 + first],
            _ => vec![value],
        })
    }

    /// How the author may have had the board. A square's letter is its column, and a count goes in
    /// reading order, so those are not turned to fit a picture.
    pub(super) fn orientations(&self) -> impl Iterator<Item = Orientation> {
        Orientation::all().filter(|&orientation| match self.names {
            Names::Pairs(_) | Names::Digits(_) | Names::Grid(..) => true,
            Names::Squares(_) => [Orientation::NONE, Orientation::FLIPPED].contains(&orientation),
            _ => orientation == Orientation::NONE,
        })
    }

    /// Our own system with the same names, if there is one.
    pub(super) fn system(&self, orientation: Orientation) -> Option<Holes> {
        let is_upright = orientation == Orientation::NONE;
        match self.names {
            Names::Squares(1) => Some(if is_upright { Holes::Algebraic } else { Holes::Chess }),
            Names::Counted(_, 1) => Some(Holes::Numbered),
            Names::Counted(_, 0) => Some(Holes::Numbered0),
            Names::Digits(1) | Names::Pairs(1) if is_upright => Some(Holes::RowColumn),
            Names::MirroredLetters => Some(Holes::Letters),
            _ => None,
        }
    }
}
