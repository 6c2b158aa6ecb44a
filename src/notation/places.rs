//! The places that a sketch, an arrow or a highlight lists, before their names have a meaning.

use std::fmt;

use super::{OverlayKind, PlaceName, Word};
use crate::rules::anglicorum::{Place, Side, Sketch};

/// `red 13-17(2) 20; white bar`, `18/19 bar/19` or `c3-e3 d4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    pub(crate) runs: Vec<Run>,
    /// Whether its runs are the ways of arrows in Ludus Anglicorum, which are written with `/`.
    pub(crate) has_slashes: bool,
}

/// One place, the two ends of a range, or the stops of an arrow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// The last that was named before it.
    pub(crate) side: Option<Side>,
    pub(crate) names: Vec<PlaceName>,
    /// How many men each place has.
    pub(crate) men: u8,
}

/// What a list is for, which decides what it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    Sketch,
    Arrows,
    Highlights,
}

impl From<OverlayKind> for Listing {
    fn from(kind: OverlayKind) -> Self {
        match kind {
            OverlayKind::Arrow => Self::Arrows,
            OverlayKind::Highlight => Self::Highlights,
        }
    }
}

impl Places {
    /// A sketch with nothing on the board.
    pub(super) const EMPTY: &str = "empty";

    /// With a range for three or more like piles in a row.
    pub(crate) fn of_sketch(sketch: &Sketch, name: impl Fn(Place, Side) -> PlaceName) -> Self {
        let mut runs = Vec::new();
        for side in Side::BOTH {
            let piles: Vec<_> = sketch.piles(side).collect();
            let rows = piles.chunk_by(|&pile, &next| match (pile, next) {
                ((Place::Point(at), men), (Place::Point(next), more)) => {
                    men == more && at.number().abs_diff(next.number()) == 1
                }
                _ => false,
            });
            let run = |places: &[Place], men| {
                let names = places.iter().map(|&place| name(place, side)).collect();
                Run { side: Some(side), names, men }
            };
            for row in rows {
                match *row {
                    [(first, men), _, .., (last, _)] => runs.push(run(&[first, last], men)),
                    _ => runs.extend(row.iter().map(|&(place, men)| run(&[place], men))),
                }
            }
        }
        Self { runs, has_slashes: false }
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.runs.is_empty() {
            return f.write_str(Self::EMPTY);
        }
        let (link, mut side) = (if self.has_slashes { "/" } else { "-" }, None);
        for (index, run) in self.runs.iter().enumerate() {
            let new_side = run.side.filter(|&named| side.replace(named) != Some(named));
            if index > 0 {
                f.write_str(if new_side.is_some() { "; " } else { " " })?;
            }
            new_side.map_or(Ok(()), |side| write!(f, "{} ", side.word()))?;
            for (index, name) in run.names.iter().enumerate() {
                write!(f, "{}{name}", if index == 0 { "" } else { link })?;
            }
            if run.men != 1 {
                write!(f, "({})", run.men)?;
            }
        }
        Ok(())
    }
}
