//! A list of places as it is written in a position, a sketch, an arrow or a highlight, before its
//! names have a meaning.

use std::fmt;

use super::{OverlayKind, PlaceName, Word};
use crate::message::{French, Language};
use crate::rules::Game;
use crate::rules::anglicorum::{self, Place, Side, Sketch};
use crate::rules::solitaire::{self, Hole, HoleSet};

/// `red 13-17(2) 20; white bar`, `18/19 bar/19`, `c3-e3 d4` or `all but c1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places {
    pub(crate) runs: Vec<Run>,
    /// Whether it lists the holes that are empty.
    pub(crate) is_all_but: bool,
    /// Whether its runs are the ways of arrows in Ludus Anglicorum, which are written with `/`.
    has_slashes: bool,
}

/// One place, the two ends of a range, or the places that an arrow passes through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// The last side that was named before it.
    pub(crate) side: Option<Side>,
    pub(crate) first: PlaceName,
    /// The places that are linked to the first. A lone place has none, and so allocates nothing.
    pub(crate) linked: Vec<PlaceName>,
    /// How many men each place has.
    pub(crate) men: u8,
}

/// What a list is for, which decides what it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    /// A `Start`, a `Goal` or a checkpoint.
    Position,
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

impl Run {
    /// The run through `names`. With none, it is a gap.
    pub(crate) fn new(side: Option<Side>, names: impl IntoIterator<Item = PlaceName>) -> Self {
        let mut names = names.into_iter();
        let first = names.next().unwrap_or(PlaceName::GAP);
        Self { side, first, linked: names.collect(), men: 1 }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = PlaceName> {
        std::iter::once(self.first).chain(self.linked.iter().copied())
    }
}

impl Places {
    /// A position lists at most this many places and ranges, which is more than either board has.
    pub(crate) const LONGEST_POSITION: usize = 40;

    pub(crate) fn new(runs: Vec<Run>, game: Game, listing: Listing) -> Self {
        let has_slashes = (game, listing) == (Game::Anglicorum, Listing::Arrows);
        Self { runs, is_all_but: false, has_slashes }
    }

    pub(crate) fn of_men(
        position: &anglicorum::Position,
        name: impl Fn(Place, Side) -> PlaceName,
    ) -> Self {
        let piles = Side::BOTH
            .into_iter()
            .flat_map(|side| position.piles(side).map(move |pile| (side, pile)));
        let run = |(side, (at, men))| Run { men, ..Run::new(Some(side), [name(at, side)]) };
        Self { runs: piles.map(run).collect(), ..Self::default() }
    }

    /// Writes a range for three or more like piles in a row.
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
            let run = |places: &[Place], men| Run {
                men,
                ..Run::new(Some(side), places.iter().map(|&place| name(place, side)))
            };
            for row in rows {
                match *row {
                    [(first, men), _, .., (last, _)] => runs.push(run(&[first, last], men)),
                    _ => runs.extend(row.iter().map(|&(place, men)| run(&[place], men))),
                }
            }
        }
        Self { runs, ..Self::default() }
    }

    pub(crate) fn of_holes(holes: HoleSet, name: impl Fn(Hole) -> PlaceName) -> Self {
        let runs = holes.iter().map(|hole| Run::new(None, [name(hole)])).collect();
        Self { runs, ..Self::default() }
    }

    /// Lists the pegs or the empty holes, whichever are fewer.
    pub(crate) fn of_pegs_briefly(
        position: &solitaire::Position,
        name: impl Fn(Hole) -> PlaceName,
    ) -> Self {
        let (pegs, vacancies) = (position.peg_set(), position.vacancies());
        let is_all_but = !vacancies.is_empty() && vacancies.len() < pegs.len();
        Self { is_all_but, ..Self::of_holes(if is_all_but { vacancies } else { pegs }, name) }
    }

    /// Every name that is written, which leaves out the places within a range.
    pub(crate) fn names(&self) -> impl Iterator<Item = PlaceName> {
        self.runs.iter().flat_map(Run::names)
    }

    /// Its text with the words of `language`. The canonical form has the English ones.
    pub(crate) fn text(&self, language: Language) -> String {
        fmt::from_fn(|f| self.write(f, language == Language::French)).to_string()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, is_french: bool) -> fmt::Result {
        if self.runs.is_empty() {
            return f.write_str(if is_french { "vide" } else { "empty" });
        }
        if self.is_all_but {
            f.write_str(if is_french { "tout sauf " } else { "all but " })?;
        }
        let (link, mut last_side) = (if self.has_slashes { "/" } else { "-" }, None);
        for (index, run) in self.runs.iter().enumerate() {
            let new_side = run.side.filter(|&side| last_side.replace(side) != Some(side));
            if index > 0 {
                f.write_str(if new_side.is_some() { "; " } else { " " })?;
            }
            match new_side {
                Some(side) if is_french => write!(f, "{} ", side.french().to_lowercase())?,
                Some(side) => write!(f, "{} ", side.word())?,
                None => {}
            }
            for (index, name) in run.names().enumerate() {
                f.write_str(if index == 0 { "" } else { link })?;
                match name {
                    PlaceName::BAR if is_french => f.write_str("bord"),
                    PlaceName::OFF if is_french => f.write_str("sortis"),
                    _ => f.write_str(name.text()),
                }?;
            }
            if run.men != 1 {
                write!(f, "({})", run.men)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, false)
    }
}
