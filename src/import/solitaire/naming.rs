//! The ways in which people name holes.

use super::picture::Key;
use super::token::Value;
use crate::import::solitaire::messages::Names;
use crate::notation::{Holes, PlaceName, Word};
use crate::rules::solitaire::{Board, Hole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Naming<'a> {
    /// One that the notation has.
    Own(Holes, Board),
    /// The same, with the two digits apart.
    OwnPair(Holes),
    /// Squares whose top row is 0.
    SquaresFromZero,
    /// The board's holes in reading order, through one alphabet and on into the other.
    Alphabet { board: Board, capitals_first: bool },
    /// Numbers along rows of `width`, with `first` at the top left of the seven-by-seven grid.
    Grid { width: i32, first: i32 },
    /// A row and a column, each from `first`.
    Pair { first: i32 },
    /// As a picture in the text shows.
    Key(&'a Key),
}

/// What kind of atoms a naming reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Squares,
    Numbers,
    Letters,
}

impl<'a> Naming<'a> {
    /// Those that the tags allow, the commonest first.
    pub(super) fn all(
        script: Script,
        holes: Option<Holes>,
        board: Option<Board>,
        key: Option<&'a Key>,
    ) -> Vec<Self> {
        let boards = || Board::all().filter(move |&it| board.is_none_or(|board| board == it));
        let own = |holes| match holes {
            Holes::Numbered | Holes::Numbered0 => {
                boards().map(|board| Self::Own(holes, board)).collect()
            }
            _ => vec![Self::Own(holes, Board::French)],
        };
        let pairs = [0, 1, -3, 2].map(|first| Self::Pair { first });
        let mut all: Vec<_> =
            key.map(Self::Key).into_iter().filter(|_| script != Script::Squares).collect();
        match (script, holes) {
            (Script::Squares, Some(Holes::Chess)) => all = own(Holes::Chess),
            (Script::Squares, Some(Holes::Algebraic)) => all = own(Holes::Algebraic),
            (Script::Squares, _) => {
                all = [own(Holes::Algebraic), vec![Self::SquaresFromZero]].concat()
            }
            (Script::Letters, Some(Holes::Letters)) => all = own(Holes::Letters),
            (Script::Letters, _) => {
                all.extend(own(Holes::Letters));
                for capitals_first in [false, true] {
                    all.extend(boards().map(|board| Self::Alphabet { board, capitals_first }));
                }
            }
            (Script::Numbers, Some(holes @ (Holes::Numbered | Holes::Numbered0))) => {
                all = [own(holes), pairs.into()].concat();
            }
            (Script::Numbers, Some(holes @ (Holes::RowColumn | Holes::ColumnRow))) => {
                all = [own(holes), vec![Self::OwnPair(holes)]].concat();
            }
            (Script::Numbers, _) => {
                all.extend(
                    [Holes::Numbered, Holes::Numbered0, Holes::RowColumn].into_iter().flat_map(own),
                );
                // The wider grids are those of programs that keep a border round the board.
                let grids = [(10, 0), (7, 0), (7, 1), (8, 0), (9, 10), (11, 24)];
                all.extend(grids.map(|(width, first)| Self::Grid { width, first }));
                all.extend(pairs);
            }
        }
        all
    }

    /// How many atoms a hole takes.
    pub(super) const fn width(self) -> usize {
        if matches!(self, Self::Pair { .. } | Self::OwnPair(_)) { 2 } else { 1 }
    }

    /// The square that the first of `values` name.
    pub(super) fn square(self, values: &[Value]) -> Option<Hole> {
        let at = |column: i32, row: i32| Hole::new(column.try_into().ok()?, row.try_into().ok()?);
        match (self, values) {
            (Self::Own(holes, board), &[value, ..]) => holes.hole(name(value)?, board),
            (Self::OwnPair(holes), &[Value::Number(a @ 0..=9), Value::Number(b @ 0..=9), ..]) => {
                holes.hole(PlaceName::number((10 * a + b) as u8), Board::French)
            }
            (Self::SquaresFromZero, &[Value::Square(column, row), ..]) => Hole::new(column, row),
            (Self::Alphabet { board, capitals_first }, &[Value::Letter(letter), ..]) => {
                let rank = usize::from(letter.to_ascii_lowercase() - b'a');
                board.holes().nth(if letter.is_ascii_uppercase() == capitals_first {
                    rank
                } else {
                    rank + 26
                })
            }
            (Self::Grid { width, first }, &[Value::Number(number), ..]) => {
                at((number - first).rem_euclid(width), (number - first).div_euclid(width))
            }
            (Self::Pair { first }, &[Value::Number(row), Value::Number(column), ..]) => {
                at(column - first, row - first)
            }
            (Self::Key(key), &[value, ..]) => key.hole(value),
            _ => None,
        }
    }

    /// The board that it counts the holes of.
    pub(super) const fn board(self) -> Option<Board> {
        match self {
            Self::Own(Holes::Numbered | Holes::Numbered0, board) | Self::Alphabet { board, .. } => {
                Some(board)
            }
            Self::Key(key) => key.board,
            _ => None,
        }
    }

    /// Whether it leaves open which way up the board lies.
    pub(super) const fn has_two_axes(self) -> bool {
        matches!(
            self,
            Self::Pair { .. } | Self::Grid { width: 10, .. } | Self::Own(Holes::RowColumn, _)
        )
    }

    /// How much better it must fit than a common one.
    pub(super) const fn rarity(self) -> i32 {
        match self {
            Self::Key(_) => -1,
            Self::SquaresFromZero
            | Self::Pair { first: 2 }
            | Self::Grid { width: 8 | 9 | 11, .. } => 12,
            _ => 0,
        }
    }

    /// The value of the `Holes` tag that asks for it.
    pub(super) const fn tag(self) -> Option<Holes> {
        match self {
            Self::Own(holes, _) | Self::OwnPair(holes) => Some(holes),
            Self::Pair { first: 1 } => Some(Holes::RowColumn),
            _ => None,
        }
    }

    pub(super) const fn names(self) -> Names {
        match self {
            Self::Own(Holes::Algebraic | Holes::Chess, _) => Names::Squares { first: 1 },
            Self::SquaresFromZero => Names::Squares { first: 0 },
            Self::Own(Holes::Numbered, board) => Names::Counted { board, first: 1 },
            Self::Own(Holes::Numbered0, board) => Names::Counted { board, first: 0 },
            Self::Own(Holes::Letters, _) => Names::MirroredLetters,
            Self::Own(..) | Self::OwnPair(_) => Names::Pairs { first: 1 },
            Self::Alphabet { board, .. } => Names::Alphabet(board),
            Self::Grid { width: 10, first } | Self::Pair { first } => Names::Pairs { first },
            Self::Grid { width, first } => Names::Grid { width, first },
            Self::Key(_) => Names::Key,
        }
    }
}

/// The notation's own name that is written in the same way.
pub(super) fn name(value: Value) -> Option<PlaceName> {
    match value {
        Value::Number(number @ 0..100) => Some(PlaceName::number(number as u8)),
        Value::Letter(letter) => Some(PlaceName::letter(letter)),
        Value::Square(column, row) => Hole::new(column, row.checked_sub(1)?).map(PlaceName::square),
        _ => None,
    }
}
