//! A position to search for.

use std::str::FromStr;

use crate::Error;
use crate::import::drawn_pegs;
use crate::notation::{Listing, parse};
use crate::resolve::{Points, Sketched, places};
use crate::rules::anglicorum::{Side, Sketch};
use crate::rules::solitaire::{self, Board, HoleSet, Orientation};
use crate::rules::{Game, Position};

/// Some men of Ludus Anglicorum, or all the pegs of solitaire in any of eight orientations.
///
/// It parses from a [`Sketch`] in numbers or letters; from a list of pegs or `all but` some, which
/// is taken on either board; or from a picture with `/` between its rows.
///
/// ```
/// use lympold::archive::Pattern;
///
/// let pattern: Pattern = "c4 d4".parse()?;
/// assert!(pattern.fits(&"d4 d5".parse()?));
/// assert!(!pattern.fits(&"c4 d4 g4".parse()?));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Shape);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Shape {
    Men(Sketch),
    /// Every way that it can lie, on each board that can hold it.
    Pegs(Vec<solitaire::Position>),
}

impl Pattern {
    /// Whether `position` has at least its men, or just its pegs.
    #[inline]
    pub fn fits(&self, position: &Position) -> bool {
        match (&self.0, position) {
            (Shape::Men(sketch), Position::Anglicorum(men)) => sketch.is_within(men),
            (Shape::Pegs(ways), Position::Solitaire(pegs)) => ways.contains(pegs),
            _ => false,
        }
    }

    /// The same of a sketch.
    pub(super) fn fits_sketch(&self, shown: &Sketched) -> bool {
        match (&self.0, shown) {
            (Shape::Men(wanted), Sketched::Men(men)) => Side::BOTH
                .into_iter()
                .all(|side| wanted.piles(side).all(|(place, count)| count <= men.men(side, place))),
            (_, Sketched::Pegs(pegs)) => self.fits(&(*pegs).into()),
            _ => false,
        }
    }

    pub(super) const fn game(&self) -> Game {
        match self.0 {
            Shape::Men(_) => Game::Anglicorum,
            Shape::Pegs(_) => Game::Solitaire,
        }
    }

    fn of_pegs(positions: impl IntoIterator<Item = solitaire::Position>) -> Self {
        let turned = |position: solitaire::Position| {
            Orientation::all().map(move |way| {
                solitaire::Position::on(position.board(), way.apply(position.peg_set()))
            })
        };
        Self(Shape::Pegs(positions.into_iter().flat_map(turned).collect()))
    }

    fn on_either_board(pegs: HoleSet) -> Self {
        let boards = BOARDS.into_iter().filter(|board| pegs.without(board.hole_set()).is_empty());
        Self::of_pegs(boards.map(|board| solitaire::Position::on(board, pegs)))
    }
}

const BOARDS: [Board; 2] = [Board::French, Board::English];

impl From<Sketch> for Pattern {
    fn from(sketch: Sketch) -> Self {
        Self(Shape::Men(sketch))
    }
}

/// Its pegs are sought on either board.
impl From<solitaire::Position> for Pattern {
    fn from(position: solitaire::Position) -> Self {
        Self::on_either_board(position.peg_set())
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if parse::game_of_position(text) == Some(Game::Anglicorum) {
            let list = places::list(text, Game::Anglicorum, Listing::Sketch).map_err(Error::new)?;
            let [numbered, lettered] = [Points::Numbers, Points::Letters]
                .map(|points| places::sketched_men(&list, points));
            return lettered.or(numbered).map(Self::from).map_err(Error::new);
        }
        match BOARDS.map(|board| solitaire::Position::parse(text, board)) {
            [Err(error), _] => {
                drawn_pegs(text).map(|(pegs, _)| Self::on_either_board(pegs)).ok_or(error)
            }
            positions => Ok(Self::of_pegs(positions.into_iter().flatten())),
        }
    }
}
