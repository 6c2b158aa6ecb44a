//! Gives a list of places its meaning.

use super::SolitaireSetup;
use super::points::Points;
use super::position::{foreign, shared_point};
use crate::notation::{Listing, Places, Run, parse};
use crate::resolve::messages::BadPosition;
use crate::rules::Game;
use crate::rules::anglicorum::{Place, Point, Side, Sketch};
use crate::rules::solitaire::Hole;

pub(crate) fn list(text: &str, game: Game, listing: Listing) -> Result<Places, BadPosition> {
    parse::places(text, game, listing).map_err(|error| BadPosition::Unreadable(error.message(text)))
}

pub(crate) fn men(list: &Places, points: Points) -> Result<Sketch, BadPosition> {
    let mut sketch = Sketch::default();
    for run in &list.runs {
        let side = run.side.unwrap_or(Side::Red);
        for place in point_range(run, points, side)? {
            sketch
                .add(side, place, run.men)
                .ok_or_else(|| BadPosition::PileTooHigh(points.name(place, side)))?;
        }
    }
    sketch.shared_point().map_or(Ok(sketch), |point| Err(shared_point(point, points)))
}

/// The places that a run names, as `side` counts.
pub(super) fn named(run: &Run, points: Points, side: Side) -> Result<Vec<Place>, BadPosition> {
    let place = |&name| points.place(name, side).ok_or_else(|| foreign(name, points.sample()));
    run.names.iter().map(place).collect()
}

/// The same, with the points between the two ends of a range.
pub(super) fn point_range(
    run: &Run,
    points: Points,
    side: Side,
) -> Result<Vec<Place>, BadPosition> {
    let ends = named(run, points, side)?;
    match *ends {
        [Place::Point(one), Place::Point(other)] => {
            let range = one.min(other)..=one.max(other);
            Ok(Point::all().filter(|point| range.contains(point)).map(Place::Point).collect())
        }
        // Under `own`, 25 and 0 are no points.
        [first, _] => {
            let name = run.names[usize::from(matches!(first, Place::Point(_)))];
            Err(foreign(name, parse::Expected::PointInRange))
        }
        _ => Ok(ends),
    }
}

/// The holes that a run names.
pub(super) fn holes(run: &Run, setup: &SolitaireSetup) -> Result<Vec<Hole>, BadPosition> {
    let hole = |&name| match setup.hole(name).filter(|&hole| setup.board.has(hole)) {
        Some(hole) => Ok(hole),
        None if setup.holes.reads(name) => Err(BadPosition::NoSuchHole(setup.board, name)),
        None => Err(foreign(name, setup.holes.sample())),
    };
    run.names.iter().map(hole).collect()
}

/// The same, with the holes between the two ends of a range. It runs along a row or a column, and
/// so means the same however the holes are named.
pub(super) fn hole_range(run: &Run, setup: &SolitaireSetup) -> Result<Vec<Hole>, BadPosition> {
    let ends = holes(run, setup)?;
    let [one, other] = *ends else { return Ok(ends) };
    if one.row() != other.row() && one.column() != other.column() {
        return Err(BadPosition::CrookedRange(run.names[0], run.names[1]));
    }
    let is_between = |hole: Hole, along: fn(Hole) -> u8| {
        (along(one).min(along(other))..=along(one).max(along(other))).contains(&along(hole))
    };
    let is_within = |&hole: &Hole| is_between(hole, Hole::row) && is_between(hole, Hole::column);
    Ok(setup.board.holes().filter(is_within).collect())
}
