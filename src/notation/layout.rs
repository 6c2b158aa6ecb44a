//! A position as it is written in a tag or a checkpoint, before its names have a meaning.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Name, Word};
use crate::rules::anglicorum::{self, Place, Side};
use crate::rules::solitaire::{self, Hole};

/// Room for more places than either board has.
pub(crate) type List<T> = ArrayVec<T, 64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Red's piles, then White's.
    Men([List<(Name, u8)>; 2]),
    Pegs {
        all_but: bool,
        holes: List<Name>,
    },
}

impl Layout {
    pub(crate) fn of_men(
        position: &anglicorum::Position,
        name: impl Fn(Place, Side) -> Name,
    ) -> Self {
        let piles = |side| position.piles(side).map(|(at, men)| (name(at, side), men)).collect();
        Self::Men(Side::BOTH.map(piles))
    }

    pub(crate) fn of_pegs(position: &solitaire::Position, name: impl Fn(Hole) -> Name) -> Self {
        Self::Pegs { all_but: false, holes: position.pegs().map(name).collect() }
    }

    /// The list of the pegs or of the empty holes, whichever is shorter.
    pub(crate) fn of_pegs_briefly(
        position: &solitaire::Position,
        name: impl Fn(Hole) -> Name,
    ) -> Self {
        let vacancies = position.vacancies();
        if vacancies.is_empty() || vacancies.len() >= position.peg_set().len() {
            return Self::of_pegs(position, name);
        }
        Self::Pegs { all_but: true, holes: vacancies.iter().map(name).collect() }
    }

    /// Empty for pegs.
    pub(crate) fn piles(&self, side: Side) -> &[(Name, u8)] {
        match self {
            Self::Men(sides) => &sides[side as usize],
            Self::Pegs { .. } => &[],
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        let holes = match self {
            Self::Men(_) => &[][..],
            Self::Pegs { holes, .. } => holes,
        };
        let piles = self.piles(Side::Red).iter().chain(self.piles(Side::White));
        holes.iter().copied().chain(piles.map(|&(name, _)| name))
    }

    /// Visits each name, with the side whose it is. Pegs count as Red's.
    pub(crate) fn each_name_mut(&mut self, visit: &mut impl FnMut(&mut Name, Side)) {
        match self {
            Self::Men(sides) => {
                for (side, piles) in Side::BOTH.into_iter().zip(sides) {
                    piles.iter_mut().for_each(|(name, _)| visit(name, side));
                }
            }
            Self::Pegs { holes, .. } => holes.iter_mut().for_each(|name| visit(name, Side::Red)),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Men(sides) => {
                for (side, piles) in Side::BOTH.into_iter().zip(sides) {
                    write!(f, "{}{}", if side == Side::Red { "" } else { "; " }, side.word())?;
                    for &(name, men) in piles {
                        if men == 1 { write!(f, " {name}") } else { write!(f, " {name}({men})") }?;
                    }
                }
                Ok(())
            }
            Self::Pegs { all_but, holes } => {
                let mut separator = if *all_but { "all but " } else { "" };
                holes.iter().try_for_each(|name| {
                    write!(f, "{}{name}", std::mem::replace(&mut separator, " "))
                })
            }
        }
    }
}
