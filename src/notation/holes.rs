//! The ways to name the holes of a solitaire board.

use super::name::{NameKind, PlaceName};
use super::parse::Expected;
use super::words::{Word, worded};
use crate::rules::solitaire::{Board, Hole, HoleSet};

/// How a record or a diagram names the holes of solitaire: the `Holes` tag.
///
/// ```
/// use lympold::{Holes, Word};
///
/// assert_eq!(Holes::from_word("row-column"), Some(Holes::RowColumn));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Holes {
    /// `a1` at the top left to `g7`.
    #[default]
    Algebraic,
    /// `a1` at the bottom left to `g7`.
    Chess,
    /// From 1, in reading order.
    Numbered,
    /// From 0, in reading order.
    Numbered0,
    /// Two digits from 1: the row from the top, then the column.
    RowColumn,
    /// Two digits from 1: the column, then the row from the bottom.
    ColumnRow,
    /// Small letters from the top and capitals from the bottom, with `x` in the centre.
    Letters,
}

worded! {
    Holes {
        Algebraic = "algebraic" | "algébrique" | "algébriques",
        Chess = "chess" | "échecs",
        Numbered = "numbered" | "numéros" | "numérotés",
        Numbered0 = "numbered0",
        RowColumn = "row-column" | "ligne-colonne",
        ColumnRow = "column-row" | "colonne-ligne",
        Letters = "letters" | "lettres",
    }
}

/// The French board's holes, in reading order.
const LETTERS: &[u8; 37] = b"abcydefzghijklmnopxPONMLKJIHGZFEDYCBA";

/// For every name, the set of its square, which is empty if it has none.
pub(crate) type Meanings = [HoleSet; 256];

/// For each system and each board: the squares that names stand for, and the holes.
static MEANINGS: [[[Meanings; 2]; 2]; 7] = {
    const fn both(holes: Holes, board: Board) -> [Meanings; 2] {
        [holes.invert(board, HoleSet(u64::MAX)), holes.invert(board, board.hole_set())]
    }
    let mut meanings = [[[[HoleSet::EMPTY; 256]; 2]; 2]; 7];
    let mut row = 0;
    while row < Holes::WORDS.len() {
        let holes = Holes::WORDS[row].0;
        meanings[holes as usize] = [both(holes, Board::French), both(holes, Board::English)];
        row += 1;
    }
    meanings
};

impl Holes {
    /// The name of a square. Systems that count holes have none for a square that is no hole.
    pub(crate) const fn name(self, hole: Hole, board: Board) -> Option<PlaceName> {
        let (column, row) = (hole.column(), hole.row());
        Some(
            match (self, rank(hole, board), rank(hole, Board::French), Hole::new(column, 6 - row)) {
                (Self::Algebraic, ..) => PlaceName::square(hole),
                (Self::Chess, .., Some(flipped)) => PlaceName::square(flipped),
                (Self::Numbered, Some(rank), ..) => PlaceName::number(rank + 1),
                (Self::Numbered0, Some(rank), ..) => PlaceName::number(rank),
                (Self::RowColumn, ..) => PlaceName::number(10 * (row + 1) + column + 1),
                (Self::ColumnRow, ..) => PlaceName::number(10 * (column + 1) + 7 - row),
                (Self::Letters, _, Some(rank), _) => PlaceName::letter(LETTERS[rank as usize]),
                _ => return None,
            },
        )
    }

    /// The square that `name` stands for, even if the board has no hole there.
    pub(crate) fn hole(self, name: PlaceName, board: Board) -> Option<Hole> {
        MEANINGS[self as usize][board as usize][0][name.index()].iter().next()
    }

    /// The meanings of the names of the board's holes.
    pub(crate) fn meanings(self, board: Board) -> &'static Meanings {
        &MEANINGS[self as usize][board as usize][1]
    }

    /// Whether `name` is written in this system, even if the board lacks its hole.
    pub(crate) fn reads(self, name: PlaceName) -> bool {
        self.hole(name, Board::French).is_some()
            || matches!(
                (self, name.kind()),
                (Self::Numbered | Self::Numbered0, NameKind::Number(_))
            )
    }

    /// What a hole looks like, for a message.
    pub(crate) const fn sample(self) -> Expected {
        match self {
            Self::Algebraic | Self::Chess => Expected::Square,
            Self::Numbered | Self::Numbered0 => Expected::NumberedHole,
            Self::RowColumn | Self::ColumnRow => Expected::TwoDigitHole,
            Self::Letters => Expected::LetteredHole,
        }
    }

    const fn invert(self, board: Board, within: HoleSet) -> Meanings {
        let mut meanings = [HoleSet::EMPTY; 256];
        let mut square = 0;
        while let Some(hole) = Hole::new(square % 7, square / 7) {
            if let Some(name) = self.name(hole, board) {
                meanings[name.index()] = HoleSet(HoleSet::only(hole).0 & within.0);
            }
            square += 1;
        }
        meanings
    }
}

/// How many holes of `board` come before this one in reading order.
const fn rank(hole: Hole, board: Board) -> Option<u8> {
    let earlier = HoleSet(board.hole_set().0 & (HoleSet::only(hole).0 - 1));
    if board.has(hole) { Some(earlier.len() as u8) } else { None }
}
