//! Between the reference boards, the positions of `rules` and their text.

use std::fmt;

use super::anglicorum::{BAR, Men, OFF};
use super::solitaire::{Pegs, Square, squares};
use crate::fuzz::question::Variant;
use crate::message::English;
use crate::notation::Listing;
use crate::resolve::places;
use crate::resolve::{Holes, Points};
use crate::rules::Position;
use crate::rules::anglicorum::{self, ImpossiblePosition, Place, Point, Reading, Roll, Side};
use crate::rules::solitaire::{self, Hole};

/// What an engine calls a position. Unlike a [`Position`], it may be an impossible one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Arrangement {
    Men(Men),
    Pegs(Pegs),
}

impl Arrangement {
    /// Reads it in the default coordinates, or says why that cannot be done.
    pub(crate) fn parse(text: &str, variant: Variant) -> Result<Self, String> {
        let layout = || match places::list(text, variant.game(), Listing::Position) {
            Ok(list) if list.runs.iter().all(|run| run.linked.is_empty()) => Ok(list),
            Ok(_) => Err("an engine lists every place, and no range".to_owned()),
            Err(why) => Err(why.english()),
        };
        match variant {
            Variant::Anglicorum(_) => {
                let (layout, mut men) = (layout()?, Men::default());
                for (side, piles) in [(Side::Red, &mut men.red), (Side::White, &mut men.white)] {
                    let own = layout.runs.iter().filter(|run| run.side == Some(side));
                    for (name, count) in own.map(|run| (run.first, run.men)) {
                        let place = Points::Numbers.place(name, side);
                        let place = place.ok_or_else(|| format!("`{name}` is no point"))?;
                        let pile = &mut piles[place_number(place)];
                        *pile = pile.saturating_add(count);
                    }
                }
                Ok(Self::Men(men))
            }
            Variant::Solitaire(..) if text.trim().is_empty() => Ok(Self::Pegs(Pegs::default())),
            Variant::Solitaire(board, _) => {
                let layout = layout()?;
                let all_but = layout.is_all_but;
                let mut pegs = Pegs::default();
                board.holes().for_each(|hole| pegs.set(square(hole), u8::from(all_but)));
                for name in layout.names() {
                    let hole = Holes::Algebraic.hole(name, board);
                    let at = square(hole.ok_or_else(|| format!("`{name}` is not from a1 to g7"))?);
                    pegs.set(at, if all_but { 0 } else { pegs.at(at).saturating_add(1) });
                }
                Ok(Self::Pegs(pegs))
            }
        }
    }

    /// On how many places it differs from `other`.
    pub(crate) fn distance(&self, other: &Self) -> usize {
        match (self, other) {
            (Self::Men(one), Self::Men(other)) => {
                let piles =
                    one.red.iter().zip(&other.red).chain(one.white.iter().zip(&other.white));
                piles.filter(|(one, other)| one != other).count()
            }
            (Self::Pegs(one), Self::Pegs(other)) => {
                squares().filter(|&square| one.at(square) != other.at(square)).count()
            }
            _ => usize::MAX,
        }
    }
}

impl From<Position> for Arrangement {
    fn from(position: Position) -> Self {
        match position {
            Position::Anglicorum(position) => Self::Men(position.into()),
            Position::Solitaire(position) => Self::Pegs(position.into()),
        }
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Men(men) => {
                for (side, title) in [(Side::Red, "red"), (Side::White, "; white")] {
                    f.write_str(title)?;
                    men.piles(side).try_for_each(|(place, count)| match count {
                        1 => write!(f, " {place}"),
                        _ => write!(f, " {place}({count})"),
                    })?;
                }
                Ok(())
            }
            Self::Pegs(pegs) if *pegs == Pegs::default() => f.write_str("no pegs"),
            Self::Pegs(pegs) => {
                let each_peg = squares().flat_map(|at| (0..pegs.at(at)).map(move |_| at));
                let holes = each_peg.filter_map(|(column, row)| Hole::new(column as u8, row as u8));
                f.write_str(&holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

impl Men {
    /// The men of `side`, in its direction of travel.
    fn piles(self, side: Side) -> impl Iterator<Item = (Place, u8)> {
        let piles = self.seen_by(side).red.into_iter().enumerate();
        piles.filter(|&(_, count)| count > 0).map(move |(at, count)| (place(at, side), count))
    }

    pub(crate) fn position(
        self,
        reading: Reading,
    ) -> Result<anglicorum::Position, ImpossiblePosition> {
        anglicorum::Position::new(self.piles(Side::Red), self.piles(Side::White), reading)
    }
}

impl From<anglicorum::Position> for Men {
    fn from(position: anglicorum::Position) -> Self {
        let mut men = Self::default();
        for (side, piles) in [(Side::Red, &mut men.red), (Side::White, &mut men.white)] {
            position.piles(side).for_each(|(place, count)| piles[place_number(place)] = count);
        }
        men
    }
}

impl From<solitaire::Position> for Pegs {
    fn from(position: solitaire::Position) -> Self {
        let mut pegs = Self::default();
        position.pegs().for_each(|hole| pegs.set(square(hole), 1));
        pegs
    }
}

/// The place that is `at` on a board [seen by](Men::seen_by) `side`.
pub(crate) fn place(at: usize, side: Side) -> Place {
    let number = if side == Side::Red { at } else { OFF.saturating_sub(at) };
    match Point::new(number as u8) {
        Some(point) => Place::Point(point),
        None if at == BAR => Place::Bar,
        None => Place::Off,
    }
}

/// The index of a place in [`Men`].
pub(crate) const fn place_number(place: Place) -> usize {
    match place {
        Place::Bar => BAR,
        Place::Point(point) => point.number() as usize,
        Place::Off => OFF,
    }
}

pub(crate) fn pips(roll: Roll) -> [usize; 3] {
    roll.dice().map(|die| die.pips().into())
}

pub(crate) const fn square(hole: Hole) -> Square {
    (hole.column() as usize, hole.row() as usize)
}
