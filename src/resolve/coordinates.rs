//! The ways to name places, and the name of a place in each.

use super::{Holes, Points, Setup};
use crate::notation::PlaceName;
use crate::rules::anglicorum::Side;

/// The names to use in either game. `None` keeps the record's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub(crate) points: Option<Points>,
    pub(crate) holes: Option<Holes>,
}

impl Coordinates {
    /// Those of a record with no `Points` or `Holes` tag, and of all JSON.
    pub(crate) const STANDARD: Self =
        Self { points: Some(Points::Numbers), holes: Some(Holes::Algebraic) };
}

impl Setup {
    pub(crate) fn with(self, coordinates: Coordinates) -> Self {
        let mut changed = self;
        match &mut changed {
            Self::Anglicorum(setup) => setup.points = coordinates.points.unwrap_or(setup.points),
            Self::Solitaire(setup) => setup.holes = coordinates.holes.unwrap_or(setup.holes),
        }
        changed
    }

    /// What `target`, the same setup in other coordinates, calls the place that this one calls `name`.
    pub(crate) fn translate(
        &self,
        name: PlaceName,
        side: Side,
        target: &Self,
    ) -> Option<PlaceName> {
        match (self, target) {
            _ if name == PlaceName::GAP => Some(name),
            (Self::Anglicorum(from), Self::Anglicorum(to)) => {
                Some(to.points.name(from.points.place(name, side)?, side))
            }
            (Self::Solitaire(from), Self::Solitaire(to)) if from.holes != to.holes => {
                to.holes.name(from.hole(name)?, to.board)
            }
            _ => Some(name),
        }
    }
}
