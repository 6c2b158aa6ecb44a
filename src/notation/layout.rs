//! A position as it is written in a tag or a checkpoint, before its names have a meaning.

use std::fmt;

use arrayvec::ArrayVec;

use super::PlaceName;
use crate::rules::anglicorum::{self, Place, Side};
use crate::rules::solitaire::{self, Hole};

/// Room for more places than either board has.
pub(crate) type List = ArrayVec<Entry, 40>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) kind: LayoutKind,
    pub(crate) entries: List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LayoutKind {
    Men,
    Pegs,
    /// The holes that are empty.
    AllBut,
}

/// A pile of men, or a hole, which counts as one of Red's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) name: PlaceName,
    pub(crate) side: Side,
    pub(crate) men: u8,
}

impl Entry {
    pub(super) const fn hole(name: PlaceName) -> Self {
        Self { name, side: Side::Red, men: 1 }
    }
}

impl Layout {
    pub(crate) const fn new() -> Self {
        Self { kind: LayoutKind::Pegs, entries: List::new_const() }
    }

    pub(crate) fn of_men(
        position: &anglicorum::Position,
        name: impl Fn(Place, Side) -> PlaceName,
    ) -> Self {
        let piles = Side::BOTH
            .into_iter()
            .flat_map(|side| position.piles(side).map(move |pile| (side, pile)));
        let entries = piles.map(|(side, (at, men))| Entry { name: name(at, side), side, men });
        Self { kind: LayoutKind::Men, entries: entries.collect() }
    }

    pub(crate) fn of_pegs(
        position: &solitaire::Position,
        name: impl Fn(Hole) -> PlaceName,
    ) -> Self {
        Self {
            kind: LayoutKind::Pegs,
            entries: position.pegs().map(name).map(Entry::hole).collect(),
        }
    }

    /// The list of the pegs or of the empty holes, whichever is shorter.
    pub(crate) fn of_pegs_briefly(
        position: &solitaire::Position,
        name: impl Fn(Hole) -> PlaceName,
    ) -> Self {
        let vacancies = position.vacancies();
        if vacancies.is_empty() || vacancies.len() >= position.peg_set().len() {
            return Self::of_pegs(position, name);
        }
        Self {
            kind: LayoutKind::AllBut,
            entries: vacancies.iter().map(name).map(Entry::hole).collect(),
        }
    }

    pub(crate) fn piles(&self, side: Side) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.side == side)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = PlaceName> {
        self.entries.iter().map(|entry| entry.name)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = |label: &str, side| {
            let mut separator = label;
            self.piles(side).try_for_each(|Entry { name, men, .. }| {
                write!(f, "{}{name}", std::mem::replace(&mut separator, " "))?;
                if *men == 1 { Ok(()) } else { write!(f, "({men})") }
            })
        };
        match self.kind {
            LayoutKind::Men => list("red ", Side::Red).and_then(|()| list("; white ", Side::White)),
            LayoutKind::Pegs => list("", Side::Red),
            LayoutKind::AllBut => list("all but ", Side::Red),
        }
    }
}
