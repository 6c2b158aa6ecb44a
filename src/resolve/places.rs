//! Gives a list of places its meaning: a position, a sketch, or the places of a mark.

use super::messages::BadPosition;
use crate::notation::messages::{Found, SyntaxMessage};
use crate::notation::parse::{self, Expected};
use crate::notation::{Holes, Listing, PlaceName, Places, Points, Run};
use crate::rules::Game;
use crate::rules::anglicorum::{self, ImpossiblePosition, Place, Point, Side, Sketch, Track};
use crate::rules::solitaire::{self, Board, Hole, HoleSet};

pub(crate) fn list(text: &str, game: Game, listing: Listing) -> Result<Places, BadPosition> {
    parse::places(text, game, listing).map_err(|error| BadPosition::Unreadable(error.message(text)))
}

/// A position of Ludus Anglicorum, which may have no pile on `no_piles`.
pub(crate) fn men(
    list: &Places,
    points: Points,
    no_piles: Track,
) -> Result<anglicorum::Position, BadPosition> {
    let piles = piles(list, points)?;
    let of = |wanted| {
        let own = piles.iter().filter(move |&&(side, ..)| side == wanted);
        own.map(|&(_, place, men)| (place, men))
    };
    anglicorum::Position::without_piles_on(no_piles, of(Side::Red), of(Side::White))
        .map_err(|why| impossible(why, points))
}

/// A sketch of Ludus Anglicorum.
pub(crate) fn sketched_men(list: &Places, points: Points) -> Result<Sketch, BadPosition> {
    let mut sketch = Sketch::default();
    for (side, place, men) in piles(list, points)? {
        sketch
            .add(side, place, men)
            .ok_or_else(|| BadPosition::PileTooHigh(points.name(place, side)))?;
    }
    sketch.shared_point().map_or(Ok(sketch), |point| Err(shared_point(point, points)))
}

/// Each pile of a list of men, with its ranges written out.
pub(super) fn piles(list: &Places, points: Points) -> Result<Vec<(Side, Place, u8)>, BadPosition> {
    let mut piles = Vec::with_capacity(list.runs.len());
    for run in &list.runs {
        let side = run.side.unwrap_or(Side::Red);
        piles.extend(point_range(run, points, side)?.map(|place| (side, place, run.men)));
    }
    Ok(piles)
}

/// The place that `name` stands for, as `side` counts.
pub(super) fn place(name: PlaceName, points: Points, side: Side) -> Result<Place, BadPosition> {
    points.place(name, side).ok_or_else(|| foreign(name, points.sample()))
}

/// The one place of `run`, or the points of its range in the order in which `side` passes them.
pub(super) fn point_range(
    run: &Run,
    points: Points,
    side: Side,
) -> Result<impl Iterator<Item = Place> + use<>, BadPosition> {
    let first = place(run.first, points, side)?;
    let (lone, low, high) = match run.linked.last() {
        None => (Some(first), 1, 0),
        Some(&last) => match (first, place(last, points, side)?) {
            (Place::Point(one), Place::Point(other)) => {
                (None, one.min(other).number(), one.max(other).number())
            }
            // Under `own`, 25 and 0 are no points.
            (Place::Point(_), _) => return Err(foreign(last, Expected::PointInRange)),
            _ => return Err(foreign(run.first, Expected::PointInRange)),
        },
    };
    let numbers = (low..=high).map(move |at| if side == Side::Red { at } else { low + high - at });
    Ok(lone.into_iter().chain(numbers.filter_map(Point::new).map(Place::Point)))
}

/// The pegs that `text` names, if it is a position of solitaire in those names.
pub(crate) fn named_pegs(text: &str, holes: Holes, board: Board) -> Option<HoleSet> {
    let list = list(text, Game::Solitaire, Listing::Position).ok()?;
    Some(pegs(&list, holes, board).ok()?.peg_set())
}

/// A position of solitaire. Ranges may cross each other, but no hole is named twice on its own.
#[inline]
pub(crate) fn pegs(
    list: &Places,
    holes: Holes,
    board: Board,
) -> Result<solitaire::Position, BadPosition> {
    if let Some(name) = list.names().find(|&name| !holes.reads(name)) {
        return Err(foreign(name, holes.sample()));
    }
    let (mut lone, mut in_ranges) = (HoleSet::EMPTY, HoleSet::EMPTY);
    for run in &list.runs {
        let covered = hole_range(run, holes, board)?;
        if !run.linked.is_empty() {
            in_ranges = in_ranges | covered;
        } else if (lone & covered).is_empty() {
            lone = lone | covered;
        } else {
            return Err(BadPosition::NamedTwice(run.first));
        }
    }
    let position = match list.is_all_but {
        true => solitaire::Position::all_but(board, lone | in_ranges),
        false => solitaire::Position::on(board, lone | in_ranges),
    };
    if position.peg_set().is_empty() { Err(BadPosition::NoPeg) } else { Ok(position) }
}

/// The hole of `board` that `name` stands for.
pub(super) fn hole(name: PlaceName, holes: Holes, board: Board) -> Result<Hole, BadPosition> {
    match holes.hole(name, board).filter(|&hole| board.has(hole)) {
        Some(hole) => Ok(hole),
        None if holes.reads(name) => Err(BadPosition::NoSuchHole(board, name)),
        None => Err(foreign(name, holes.sample())),
    }
}

/// The one hole of `run`, or the holes of its range. A range runs along a row or a column, and so
/// means the same however the holes are named.
pub(super) fn hole_range(run: &Run, holes: Holes, board: Board) -> Result<HoleSet, BadPosition> {
    let one = hole(run.first, holes, board)?;
    let Some(&last) = run.linked.last() else { return Ok(HoleSet::only(one)) };
    let other = hole(last, holes, board)?;
    if one.row() != other.row() && one.column() != other.column() {
        return Err(BadPosition::CrookedRange(run.first, last));
    }
    let is_between = |hole: Hole, along: fn(Hole) -> u8| {
        (along(one).min(along(other))..=along(one).max(along(other))).contains(&along(hole))
    };
    let is_within = |&hole: &Hole| is_between(hole, Hole::row) && is_between(hole, Hole::column);
    Ok(board.holes().filter(is_within).fold(HoleSet::EMPTY, |set, hole| set | HoleSet::only(hole)))
}

/// Says why a position is impossible, with the record's own names for its points.
pub(crate) fn impossible(why: ImpossiblePosition, points: Points) -> BadPosition {
    match why {
        ImpossiblePosition::WrongCount(side, men) => BadPosition::WrongCount(side, men),
        ImpossiblePosition::SharedPoint(point) => shared_point(point, points),
        ImpossiblePosition::OwnHalfPile(side, point) => {
            BadPosition::OwnHalfPile(side, points.name(Place::Point(point), side))
        }
        ImpossiblePosition::BothOff => BadPosition::BothOff,
    }
}

fn shared_point(point: Point, points: Points) -> BadPosition {
    let [red, white] = Side::BOTH.map(|side| points.name(Place::Point(point), side));
    BadPosition::SharedPoint { red, white }
}

/// The fault of a name that the record's coordinates do not have.
fn foreign(name: PlaceName, expected: Expected) -> BadPosition {
    BadPosition::Unreadable(SyntaxMessage::Expected(expected, Found::Token(name.to_string())))
}
