//! The places of a drawn board, to be clicked or read aloud.

use super::scene::{Pegs, Row, Scene, Tables};
use super::svg::{pegs, tables};
use crate::message::{Language, Message};
use crate::resolve::Site;
use crate::rules::anglicorum::{Place, Side};
use crate::workbench::messages::{Contents, Edge};

/// One place on the drawing of a [`BoardView`](super::BoardView), with what stands there.
///
/// ```
/// use lympold::diagram::{BoardView, Language};
/// use lympold::{Address, Record};
///
/// let replay = "[Start \"all but c1\"]".parse::<Record>()?.replay()?;
/// let board = BoardView::new(&replay, &Address::of_turn(0), Language::French).expect("a start");
/// let corner = &board.targets()[0];
/// assert_eq!((corner.site(), corner.men(), corner.label()), ("c1".parse()?, 0, "c1, vide"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    site: Site,
    label: String,
    bounds: [f32; 4],
    men: u8,
    side: Option<Side>,
}

impl Target {
    /// Which place it is.
    pub const fn site(&self) -> Site {
        self.site
    }

    /// Its name and what stands there, for a screen reader: `13, 2 red men`. Where each side has its own
    /// names, it is that of the side to play.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The left, top, width and height of its box in the drawing.
    pub const fn bounds(&self) -> [f32; 4] {
        self.bounds
    }

    /// How many men or pegs stand there.
    pub const fn men(&self) -> u8 {
        self.men
    }

    /// Whose men they are.
    pub const fn side(&self) -> Option<Side> {
        self.side
    }

    /// The width and height of the drawing.
    pub(super) fn extent(scene: &Scene) -> [f32; 2] {
        match scene {
            Scene::Tables(scene) => tables::size(scene),
            Scene::Pegs(_) => [pegs::SIZE; 2],
        }
        .map(|length| length as f32)
    }

    pub(super) fn all(scene: &Scene, namer: Side, language: Language) -> Vec<Self> {
        match scene {
            Scene::Tables(scene) => {
                Row::BOTH.into_iter().flat_map(|row| of_row(scene, row, namer, language)).collect()
            }
            Scene::Pegs(scene) => of_holes(scene, language),
        }
    }
}

fn of_row(scene: &Tables, row: Row, namer: Side, language: Language) -> Vec<Target> {
    let starter = row.starter();
    let points = row.points().map(|point| (Place::Point(point), starter));
    let places: Vec<_> =
        points.chain([(Place::Bar, starter), (Place::Off, starter.opponent())]).collect();
    let target = |(&(place, owner), bounds): (&(Place, Side), _)| {
        let (spoken, pile) = match place {
            Place::Point(point) => (scene.name(point, namer).to_string(), scene.pile(point)),
            _ => {
                let edge = if place == Place::Bar { Edge::Bar(owner) } else { Edge::Off(owner) };
                let pile = Some((owner, scene.position.men(owner, place)));
                (edge.words(language), pile.filter(|&(_, men)| men > 0))
            }
        };
        let contents = pile.map_or(Contents::Nothing, |(side, men)| Contents::Men(side, men));
        let label = format!("{spoken}, {}", contents.words(language));
        let (side, men) = pile.unzip();
        Target { site: Site::of(place, owner), label, bounds, men: men.unwrap_or(0), side }
    };
    places.iter().zip(tables::boxes(scene, &places)).map(target).collect()
}

fn of_holes(scene: &Pegs, language: Language) -> Vec<Target> {
    let target = |hole| {
        let (name, has_peg) = (scene.name(hole), scene.position.has_peg(hole));
        let contents = if has_peg { Contents::Peg } else { Contents::Nothing };
        let (label, bounds) = (format!("{name}, {}", contents.words(language)), pegs::square(hole));
        Target { site: Site::Hole(hole), label, bounds, men: has_peg.into(), side: None }
    };
    scene.position.board().holes().map(target).collect()
}
