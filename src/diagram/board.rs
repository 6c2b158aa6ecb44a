//! The board of one step, for a program on which people play.

use super::figure::Figure;
use super::line::LineOfPlay;
use super::markup::prose;
use super::messages::{Contents, Edge};
use super::options::Options;
use super::scene::{Pegs, Row, Scene, Tables};
use super::sheet::Sheet;
use super::svg::{inline, pegs, tables};
use super::turn;
use crate::edit::goal;
use crate::message::{Language, Message};
use crate::notation::{Comment, Numbered};
use crate::replay::{Address, Frame, GameState, Replay, TurnInProgress};
use crate::resolve::{Overlay, Setup, Site};
use crate::rules::anglicorum::{Place, Side};
use crate::rules::{Game, Outcome};

/// The diagram of one step in its parts: the drawing, the places that can be clicked, and its words.
///
/// ```
/// use lympold::diagram::{BoardView, Language};
/// use lympold::{Address, Record};
///
/// let replay = "665: 1/18".parse::<Record>()?.replay()?;
/// let board = BoardView::new(&replay, &Address::of_turn(1), Language::English).expect("a step");
/// assert_eq!(board.heading(), "1. Red 665: 1/18");
/// assert!(board.svg().starts_with("<svg"));
/// assert!(board.targets().iter().any(|target| target.label() == "18, 1 red man"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardView {
    figure: Figure,
    setup: Setup,
    /// How many turns have led to its position.
    played: usize,
    /// The side whose names the points have, where each side has its own.
    namer: Side,
    language: Language,
}

impl BoardView {
    /// The board of the step at `address`, if the record has one. A fault shows on the last sound position.
    pub fn new(replay: &Replay, address: &Address, language: Language) -> Option<Self> {
        let (frame, options) = (replay.frame_on_show(address)?, Options::new().language(language));
        let line = LineOfPlay::at(replay, &address.path, language)?;
        let figure = match replay.frame(address) {
            Some(frame) => {
                let figure = Figure::of_frame(frame, options);
                Figure { heading: line.label(&figure.heading), ..figure }
            }
            None => at_fault(&line, frame, options)?,
        };
        let namer = frame.next_side.unwrap_or(Side::Red);
        let setup = goal::setup_on_show(&replay.record);
        Some(Self { figure, setup, played: frame.number, namer, language })
    }

    /// The same board once the dice of `turn` are thrown and its moves are made. Here it is the
    /// dice that have been played that are faint.
    #[must_use]
    pub(crate) fn during(self, turn: &TurnInProgress) -> Self {
        let mut scene = Scene::new(turn.position().into(), &self.setup, Some(&turn.action()));
        if let Scene::Tables(tables) = &mut scene {
            tables.dice.iter_mut().for_each(|(_, is_bold)| *is_bold = !*is_bold);
        }
        let (written, number) = (turn.written(), self.played + 1);
        let numbered = Numbered { game: Game::Anglicorum, number, turn: written.written() };
        let heading = turn::written(numbered, self.language).trim_end_matches(": pass").to_owned();
        let figure = Figure { heading, ..Figure::bare(scene) };
        let figure = figure.with_standing(Outcome::Unfinished, Some(turn.side()), self.language);
        Self { figure, ..self }
    }

    /// The board alone, as an `svg` element whose `viewBox` has its [`size`](Self::size).
    pub fn svg(&self) -> String {
        inline::standalone_board(&self.figure, self.language)
    }

    /// Its width and height.
    pub fn size(&self) -> [f32; 2] {
        Target::extent(&self.figure.scene)
    }

    /// Every place of the board, in reading order. Their boxes have no gaps and no overlaps.
    pub fn targets(&self) -> Vec<Target> {
        Target::all(&self.figure.scene, self.namer, self.language)
    }

    /// The dice of its turn as an `svg` element, or nothing.
    pub fn dice(&self) -> String {
        inline::standalone_dice(&self.figure)
    }

    /// Each mark that its drawing may have, as an `svg` element, with its meaning.
    pub(crate) fn legend(&self) -> Vec<(String, String)> {
        inline::legend(&self.figure.scene, self.language)
    }

    /// The turn that led here, or what is wrong. A sketch has none.
    pub fn heading(&self) -> &str {
        self.figure.fault.as_ref().map_or(&self.figure.heading, |fault| &fault.headline)
    }

    /// Its caption, which may be empty.
    pub fn caption(&self) -> &str {
        &self.figure.caption
    }

    /// Who is to play or how the game ended, a sentence each.
    pub(crate) fn standing(&self) -> &[String] {
        &self.figure.standing
    }

    /// At a fault: the broken rule, and what was perhaps meant.
    pub fn fault(&self) -> impl Iterator<Item = &str> {
        self.figure.fault.iter().flat_map(|fault| fault.explanation())
    }

    /// Where every man or peg stands, in words.
    pub fn description(&self) -> String {
        self.figure.scene.description(self.language)
    }

    /// The whole diagram, to be written as text or as a picture.
    pub fn sheet(&self) -> Sheet {
        let options = Options::new().language(self.language);
        Sheet::untitled(self.figure.clone(), Figure::of_goal(&self.setup, options), options)
    }

    /// The [`svg`](Self::svg) of `game` with only these arrows on it.
    pub(crate) fn pointing(game: &GameState, arrows: Vec<[Site; 2]>, language: Language) -> String {
        let mut scene = Scene::new(game.position(), &game.setup, None);
        *overlay_of(&mut scene) = Overlay { arrows, highlights: Vec::new() };
        inline::standalone_board(&Figure::bare(scene), language)
    }
}

const fn overlay_of(scene: &mut Scene) -> &mut Overlay {
    match scene {
        Scene::Tables(tables) => &mut tables.overlay,
        Scene::Pegs(pegs) => &mut pegs.overlay,
    }
}

/// The fault of `line` on its `last` position, with the caption, arrows and highlights of the
/// faulty turn.
fn at_fault(line: &LineOfPlay<'_>, last: &Frame, options: Options) -> Option<Figure> {
    let mut figure = Figure::of_fault(last, line.label_fault(line.fault.as_ref()?), options);
    if let Some(turn) = line.faulty_turn() {
        let side = turn.numbered.turn.side.unwrap_or(Side::Red);
        figure.caption = prose(&Comment::captions(turn.comments).unwrap_or_default());
        *overlay_of(&mut figure.scene) = Overlay::of(turn.comments, &last.setup, side);
    }
    Some(figure)
}

/// One place on the drawing of a [`BoardView`], with what stands there.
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
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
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
    fn extent(scene: &Scene) -> [f32; 2] {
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
