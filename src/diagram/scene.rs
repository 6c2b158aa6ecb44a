//! What stands on a board and what has just happened there, whatever it is drawn with.

use super::messages::{Label, Pile, Whereabouts};
use crate::message::{Labelled, Language, Message};
use crate::notation::PlaceName;
use crate::replay::{Action, Frame};
use crate::resolve::{Coordinates, Holes, Overlay, Points, Setup, Site};
use crate::rules::Position;
use crate::rules::anglicorum::{Die, Place, Point, Roll, Shift, Side, Sketch};
use crate::rules::solitaire::{self, Hole, Jump};

#[derive(Clone, Debug)]
pub(super) enum Scene {
    Tables(Tables),
    Pegs(Pegs),
}

/// The board of Ludus Anglicorum.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    pub(super) position: Sketch,
    pub(super) points: Points,
    /// The side that has just played.
    pub(super) mover: Option<Side>,
    /// The dice thrown, and whether each was played.
    pub(super) dice: Vec<(Die, bool)>,
    pub(super) moves: Vec<Shift>,
    pub(super) overlay: Overlay,
}

/// The board of solitaire.
#[derive(Clone, Debug)]
pub(super) struct Pegs {
    pub(super) position: solitaire::Position,
    pub(super) holes: Holes,
    pub(super) jumps: Vec<Jump>,
    pub(super) overlay: Overlay,
}

impl Scene {
    pub(super) fn new(position: Position, setup: &Setup, action: Option<&Action>) -> Self {
        let coordinates = match setup {
            Setup::Anglicorum(setup) => Coordinates { points: Some(setup.points), holes: None },
            Setup::Solitaire(setup) => Coordinates { points: None, holes: Some(setup.holes) },
        };
        Self::named(position, coordinates, action)
    }

    /// The position of `frame`, with its arrows and highlights. A sketch has only the men it names.
    pub(super) fn of_frame(frame: &Frame, setup: &Setup) -> Self {
        let (action, overlay) = (frame.played.as_ref().map(|turn| &turn.action), frame.overlay());
        match Self::new(frame.position(), setup, action) {
            Self::Tables(tables) => Self::Tables(Tables {
                position: frame.men().unwrap_or_default(),
                overlay,
                ..tables
            }),
            Self::Pegs(pegs) => Self::Pegs(Pegs { overlay, ..pegs }),
        }
    }

    /// Names the places in these coordinates, or else in the standard ones.
    pub(super) fn named(position: Position, names: Coordinates, action: Option<&Action>) -> Self {
        let (points, holes) = (names.points.unwrap_or_default(), names.holes.unwrap_or_default());
        let (mover, moves) = match action {
            Some(Action::Anglicorum { side, play, .. }) => {
                (Some(*side), play.moves().iter().map(Shift::from).collect())
            }
            Some(Action::Misplay { side, shifts, .. }) => (Some(*side), shifts.clone()),
            Some(Action::Solitaire(_)) | None => (None, Vec::new()),
        };
        let overlay = Overlay::default();
        match position {
            Position::Anglicorum(position) => {
                let dice = action.map(dice).unwrap_or_default();
                Self::Tables(Tables {
                    position: position.into(),
                    points,
                    mover,
                    dice,
                    moves,
                    overlay,
                })
            }
            Position::Solitaire(position) => {
                let jumps = action.map_or(&[][..], Action::jumps).to_vec();
                Self::Pegs(Pegs { position, holes, jumps, overlay })
            }
        }
    }

    /// The same board without the turn that led to it.
    pub(super) fn at_rest(&self) -> Self {
        match self.clone() {
            Self::Tables(tables) => {
                Self::Tables(Tables { mover: None, dice: Vec::new(), moves: Vec::new(), ..tables })
            }
            Self::Pegs(pegs) => Self::Pegs(Pegs { jumps: Vec::new(), ..pegs }),
        }
    }

    pub(super) fn has_moves(&self) -> bool {
        match self {
            Self::Tables(tables) => !tables.moves.is_empty(),
            Self::Pegs(pegs) => !pegs.jumps.is_empty(),
        }
    }

    /// Where every man or peg stands, and what is marked, for a screen reader.
    pub(super) fn description(&self, language: Language) -> String {
        let mut sentences: Vec<_> = match self {
            Self::Tables(tables) => {
                let sides =
                    Side::BOTH.into_iter().filter(|&side| tables.position.piles(side).count() > 0);
                sides.map(|side| tables.whereabouts(side).words(language)).collect()
            }
            Self::Pegs(pegs) if pegs.position.peg_set().is_empty() => Vec::new(),
            Self::Pegs(pegs) => {
                let name = |hole| pegs.holes.name(hole, pegs.position.board());
                vec![
                    Whereabouts::Pegs(pegs.position.pegs().filter_map(name).collect())
                        .words(language),
                ]
            }
        };
        if sentences.is_empty() {
            sentences.push(Whereabouts::Nowhere.words(language));
        }
        sentences.extend(self.overlay_in_words(language).into_iter().map(|line| line + "."));
        sentences.join(" ")
    }

    /// A line for the arrows and one for the highlights, if there are any.
    pub(super) fn overlay_in_words(&self, language: Language) -> Vec<String> {
        let [arrows, highlights] = match self {
            Self::Tables(tables) => tables.overlay_lists(language),
            Self::Pegs(pegs) => pegs.overlay_lists(),
        };
        let lists = [(Label::Arrows, arrows), (Label::Highlighted, highlights)].into_iter();
        let line =
            |(label, list): (_, Vec<String>)| Labelled(label, &list.join(", ")).words(language);
        lists.filter(|(_, list)| !list.is_empty()).map(line).collect()
    }
}

/// Nobody can say which dice a misplay left, so it counts as playing them all.
fn dice(action: &Action) -> Vec<(Die, bool)> {
    let mut played = action.play().map(|play| play.moves().to_vec());
    let mut take = |face| {
        played.as_mut().is_none_or(|moves| {
            let index = moves.iter().position(|made| made.die == face);
            index.map(|index| moves.swap_remove(index)).is_some()
        })
    };
    action.roll().into_iter().flat_map(Roll::dice).map(|face| (face, take(face))).collect()
}

/// Where a point stands in its row, from 0 at the left.
pub(super) const fn column(point: Point) -> u8 {
    match point.number() {
        number @ 13.. => number - 13,
        number => 12 - number,
    }
}

/// The tallest pile that is drawn man by man. A taller one shows its count.
pub(super) const TALLEST_PILE: u8 = 5;

/// The two rows of points, as the reader sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Top,
    Bottom,
}

impl Row {
    pub(super) const BOTH: [Self; 2] = [Self::Top, Self::Bottom];

    /// Its points, from the left.
    pub(super) fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..12).filter_map(move |column| {
            Point::new(if self == Self::Top { 13 + column } else { 12 - column })
        })
    }

    /// The row of a point, or beside which a side has its bar or its tray.
    pub(super) fn of(place: Place, side: Side) -> Self {
        let is_top = match place {
            Place::Point(point) => point.number() > 12,
            Place::Bar => Self::Top.starter() == side,
            Place::Off => Self::Top.starter() != side,
        };
        if is_top { Self::Top } else { Self::Bottom }
    }

    /// The side that starts at the right end of this row, and enters there. The other leaves there.
    pub(super) const fn starter(self) -> Side {
        match self {
            Self::Top => Side::White,
            Self::Bottom => Side::Red,
        }
    }
}

impl Tables {
    pub(super) fn pile(&self, point: Point) -> Option<(Side, u8)> {
        let pile = |side| (side, self.position.men(side, Place::Point(point)));
        Side::BOTH.map(pile).into_iter().find(|&(_, men)| men > 0)
    }

    /// How many men of `side` have just come to rest on `place`.
    pub(super) fn arrivals(&self, side: Side, place: Place) -> u8 {
        if self.mover != Some(side) {
            return 0;
        }
        // A man who leaves is taken to be the last who came.
        self.moves.iter().fold(0, |men: u8, step| {
            men.saturating_sub(u8::from(step.from == place)) + u8::from(step.to == place)
        })
    }

    /// Whether a man who stood on `place` before the turn has left it.
    pub(super) fn was_left(&self, place: Place) -> bool {
        let first = self.moves.iter().find(|step| step.from == place || step.to == place);
        first.is_some_and(|step| step.from == place)
    }

    pub(super) fn was_hit(&self, place: Place) -> bool {
        self.moves.iter().any(|step| step.hit && step.to == place)
    }

    /// The sides whose names for the points are shown: both if they differ.
    pub(super) fn namers(&self) -> &'static [Side] {
        if self.points == Points::Own { &Side::BOTH } else { &[Side::Red] }
    }

    pub(super) fn name(&self, point: Point, namer: Side) -> PlaceName {
        self.points.name(Place::Point(point), namer)
    }

    fn whereabouts(&self, side: Side) -> Whereabouts {
        let pile = |(place, men)| match place {
            Place::Bar => Pile::OnTheBar(men),
            Place::Off => Pile::Off(men),
            Place::Point(point) => Pile::On(men, self.name(point, side)),
        };
        Whereabouts::Men(side, self.position.piles(side).map(pile).collect())
    }

    /// The names of its arrows, and those of its highlights.
    fn overlay_lists(&self, language: Language) -> [Vec<String>; 2] {
        let namer = self.mover.unwrap_or(Side::Red);
        let name = |site: Site| match site.place() {
            Some((Place::Point(point), _)) => self.name(point, namer).to_string(),
            Some((Place::Bar, _)) => Label::Bar.words(language),
            _ => Label::Off.words(language),
        };
        let with_side = |text, side: Side| format!("{text} ({})", side.words(language));
        let is_lit = |site: &Site| self.overlay.highlights.contains(site);
        let points: Vec<_> = Point::all().filter(|&point| is_lit(&Site::Point(point))).collect();
        let range = |run: &[Point]| {
            let mut ends = vec![run[0], run[run.len() - 1]];
            ends.dedup();
            ends.into_iter().map(Site::Point).map(name).collect::<Vec<_>>().join("-")
        };
        let ranges = points.chunk_by(|point, next| point.number() + 1 == next.number()).map(range);
        let mut lists = [arrow_names(&self.overlay, "/", name), ranges.collect()];
        if self.points == Points::Own {
            for last in lists.iter_mut().filter_map(|list| list.last_mut()) {
                *last = with_side(last.clone(), namer);
            }
        }
        for side in Side::BOTH {
            let edges = [Site::Bar(side), Site::Off(side)].into_iter().filter(is_lit);
            lists[1].extend(edges.map(|site| with_side(name(site), side)));
        }
        lists
    }
}

/// What a hole shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Peg,
    Empty,
    /// The peg that has just jumped started here, or passed.
    Left,
    /// Its peg has just been jumped.
    Taken,
    Landed,
}

impl Spot {
    /// What a legend says of each.
    pub(super) const MEANINGS: [(Self, Label); 5] = [
        (Self::Peg, Label::Peg),
        (Self::Empty, Label::EmptyHole),
        (Self::Left, Label::HoleLeft),
        (Self::Taken, Label::PegTaken),
        (Self::Landed, Label::PegLanded),
    ];
}

/// The number of rows of a solitaire board, and of its columns.
pub(super) const SPAN: u8 = 7;

impl Pegs {
    /// The hole in this column and row, if the board has one.
    pub(super) fn hole(&self, column: u8, row: u8) -> Option<Hole> {
        Hole::new(column, row).filter(|&hole| self.position.board().has(hole))
    }

    pub(super) fn spot(&self, hole: Hole) -> Spot {
        if self.jumps.last().is_some_and(|jump| jump.to() == hole) {
            Spot::Landed
        } else if self.position.has_peg(hole) {
            Spot::Peg
        } else if self.jumps.iter().any(|jump| jump.over() == hole) {
            Spot::Taken
        } else if self.jumps.iter().any(|jump| jump.from() == hole) {
            Spot::Left
        } else {
            Spot::Empty
        }
    }

    pub(super) fn name(&self, hole: Hole) -> String {
        let name = self.holes.name(hole, self.position.board());
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    /// The labels of the columns and of the rows. `None` if each hole needs its own.
    pub(super) fn edge_labels(&self) -> Option<[&'static str; 2]> {
        match self.holes {
            Holes::Algebraic => Some(["abcdefg", "1234567"]),
            Holes::Chess => Some(["abcdefg", "7654321"]),
            _ => None,
        }
    }

    /// The names of its arrows, and those of its highlights.
    fn overlay_lists(&self) -> [Vec<String>; 2] {
        let name = |site| if let Site::Hole(hole) = site { self.name(hole) } else { String::new() };
        [
            arrow_names(&self.overlay, "-", name),
            self.overlay.highlights.iter().copied().map(name).collect(),
        ]
    }
}

fn arrow_names(overlay: &Overlay, link: &str, name: impl Fn(Site) -> String) -> Vec<String> {
    overlay.arrows.iter().map(|ends| ends.map(&name).join(link)).collect()
}
