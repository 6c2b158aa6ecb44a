//! Gives a written position its meaning.

use super::points::Points;
use crate::notation::messages::{Found, SyntaxMessage};
use crate::notation::parse::{self, Expected};
use crate::notation::{Holes, Layout, LayoutKind, PlaceName};
use crate::resolve::messages::BadPosition;
use crate::rules::Game;
use crate::rules::anglicorum::{self, ImpossiblePosition, Place, Point, Reading, Side, Track};
use crate::rules::solitaire::{self, Board, HoleSet};

pub(crate) fn layout(text: &str, game: Game) -> Result<Layout, BadPosition> {
    parse::layout(text, game).map_err(|error| BadPosition::Unreadable(error.message(text)))
}

pub(super) fn foreign(name: PlaceName, expected: Expected) -> BadPosition {
    BadPosition::Unreadable(SyntaxMessage::Expected(expected, Found::Token(name.to_string())))
}

pub(super) fn shared_point(point: Point, points: Points) -> BadPosition {
    let [red, white] = Side::BOTH.map(|side| points.name(Place::Point(point), side));
    BadPosition::SharedPoint { red, white }
}

pub(crate) fn men(
    layout: &Layout,
    points: Points,
    reading: Reading,
) -> Result<anglicorum::Position, BadPosition> {
    men_without_piles_on(anglicorum::Position::pileless(reading), layout, points)
}

pub(super) fn men_without_piles_on(
    no_piles: Track,
    layout: &Layout,
    points: Points,
) -> Result<anglicorum::Position, BadPosition> {
    if let Some(name) = layout.names().find(|&name| !points.reads(name)) {
        return Err(foreign(name, points.sample()));
    }
    let piles = |side| {
        layout.piles(side).filter_map(move |pile| Some((points.place(pile.name, side)?, pile.men)))
    };
    anglicorum::Position::without_piles_on(no_piles, piles(Side::Red), piles(Side::White))
        .map_err(|why| impossible(why, points))
}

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

#[inline]
pub(crate) fn pegs(
    layout: &Layout,
    holes: Holes,
    board: Board,
) -> Result<solitaire::Position, BadPosition> {
    if let Some(name) = layout.names().find(|&name| !holes.reads(name)) {
        return Err(foreign(name, holes.sample()));
    }
    let mut named = HoleSet::EMPTY;
    for name in layout.names() {
        named = match holes.hole(name, board).filter(|&hole| board.has(hole)) {
            Some(hole) if !named.contains(hole) => named | HoleSet::only(hole),
            Some(_) => return Err(BadPosition::NamedTwice(name)),
            None => return Err(BadPosition::NoSuchHole(board, name)),
        };
    }
    let position = match layout.kind {
        LayoutKind::AllBut => solitaire::Position::all_but(board, named),
        _ => solitaire::Position::on(board, named),
    };
    if position.peg_set().is_empty() {
        return Err(BadPosition::NoPeg);
    }
    Ok(position)
}
