//! A list of places as it is written in a position, a sketch, an arrow or a highlight, before its
//! names have a meaning.

use std::borrow::Borrow;

use super::write::write_count;
use super::{OverlayKind, PlaceName, Word};
use crate::message::{French, Language};
use crate::rules::anglicorum::{self, Place, Side, Sketch};
use crate::rules::solitaire::{self, Hole, HoleSet};
use crate::rules::{Game, Position};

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

    const fn lone(side: Option<Side>, first: PlaceName, men: u8) -> Self {
        Self { side, first, linked: Vec::new(), men }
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
        Self { runs: runs_of_men(position, name).collect(), ..Self::default() }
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
        Self { runs: runs_of_holes(holes, name).collect(), ..Self::default() }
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
        let mut text = String::new();
        self.write_in(language, &mut text);
        text
    }

    pub(super) fn write(&self, output: &mut String) {
        self.write_in(Language::English, output);
    }

    fn write_in(&self, language: Language, output: &mut String) {
        let is_french = language == Language::French;
        if self.runs.is_empty() {
            return output.push_str(if is_french { "vide" } else { "empty" });
        }
        if self.is_all_but {
            output.push_str(if is_french { "tout sauf " } else { "all but " });
        }
        write_runs(self.runs.iter(), if self.has_slashes { '/' } else { '-' }, is_french, output);
    }
}

impl Position {
    /// As it displays. A table has one in each row, so no list is made on the way.
    pub(crate) fn text(&self) -> String {
        /// No position is longer than this by much.
        const ROOM: usize = 120;
        let mut text = String::with_capacity(ROOM);
        match self {
            Self::Anglicorum(men) => {
                write_runs(runs_of_men(men, |at, _| PlaceName::place(at)), '-', false, &mut text);
            }
            Self::Solitaire(pegs) => {
                write_runs(runs_of_holes(pegs.peg_set(), PlaceName::square), '-', false, &mut text);
            }
        }
        text
    }
}

fn runs_of_men(
    position: &anglicorum::Position,
    name: impl Fn(Place, Side) -> PlaceName,
) -> impl Iterator<Item = Run> {
    let [red, white] = Side::BOTH.map(|side| position.piles(side).map(move |pile| (side, pile)));
    red.chain(white).map(move |(side, (at, men))| Run::lone(Some(side), name(at, side), men))
}

fn runs_of_holes(holes: HoleSet, name: impl Fn(Hole) -> PlaceName) -> impl Iterator<Item = Run> {
    holes.iter().map(move |hole| Run::lone(None, name(hole), 1))
}

#[inline(always)]
fn write_runs(
    runs: impl Iterator<Item = impl Borrow<Run>>,
    link: char,
    is_french: bool,
    output: &mut String,
) {
    let write_name = |name, output: &mut String| match name {
        PlaceName::BAR if is_french => output.push_str("bord"),
        PlaceName::OFF if is_french => output.push_str("sortis"),
        _ => name.write(output),
    };
    let mut last_side = None;
    for (index, run) in runs.enumerate() {
        let run = run.borrow();
        let new_side = run.side.filter(|&side| last_side.replace(side) != Some(side));
        match new_side {
            _ if index == 0 => {}
            Some(_) => output.push_str("; "),
            None => output.push(' '),
        }
        match new_side {
            Some(side) if is_french => output.extend([&side.french().to_lowercase(), " "]),
            Some(side) => output.extend([side.word(), " "]),
            None => {}
        }
        write_name(run.first, output);
        for &name in &run.linked {
            output.push(link);
            write_name(name, output);
        }
        if run.men != 1 {
            write_count(run.men, output);
        }
    }
}
