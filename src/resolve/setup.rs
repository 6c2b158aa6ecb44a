//! Everything that a record's tags settle, for either game.

use super::{AnglicorumSetup, SolitaireSetup};
use crate::notation::{Layout, PlaceName};
use crate::resolve::messages::BadPosition;
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setup {
    Anglicorum(AnglicorumSetup),
    Solitaire(SolitaireSetup),
}

impl Setup {
    pub(crate) const fn game(&self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(_) => Game::Solitaire,
        }
    }

    /// Who plays first, in a game that has sides.
    pub(crate) const fn first(&self) -> Option<Side> {
        if let Self::Anglicorum(setup) = self { Some(setup.first) } else { None }
    }

    /// Whether `name` is a gap, or is written in the record's coordinates.
    pub(super) fn reads(&self, name: PlaceName) -> bool {
        name == PlaceName::GAP
            || match self {
                Self::Anglicorum(setup) => setup.points.reads(name),
                Self::Solitaire(setup) => setup.holes.reads(name),
            }
    }

    /// Reads a position in the record's own coordinates.
    pub(crate) fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        match self {
            Self::Anglicorum(setup) => setup.read_position(text).map(Position::Anglicorum),
            Self::Solitaire(setup) => setup.read_position(text).map(Position::Solitaire),
        }
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &Position) -> Layout {
        match (self, position) {
            (Self::Anglicorum(setup), Position::Anglicorum(men)) => setup.layout(men),
            (Self::Solitaire(setup), Position::Solitaire(pegs)) => setup.layout(pegs),
            (_, Position::Anglicorum(men)) => {
                Layout::of_men(men, |place, _| PlaceName::place(place))
            }
            (_, Position::Solitaire(pegs)) => Layout::of_pegs(pegs, PlaceName::square),
        }
    }

    /// `None` if the record starts from an impossible position.
    pub(crate) fn start(&self) -> Option<Position> {
        match self {
            Self::Anglicorum(setup) => setup.start.map(Position::Anglicorum),
            Self::Solitaire(setup) => setup.start.map(Position::Solitaire),
        }
    }
}
