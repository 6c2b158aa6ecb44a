//! The board of one step, for a program on which people play.

use super::alt_text;
use super::fault::FaultNote;
use super::figure::Figure;
use super::line::LineOfPlay;
use super::markup::prose;
use super::options::Options;
use super::scene::Scene;
use super::sheet::Sheet;
use super::svg::inline;
use super::target::Target;
use super::turn;
use crate::message::Language;
use crate::notation::{Comment, Numbered};
use crate::replay::{Address, Frame, GameState, Replay, TurnInProgress};
use crate::resolve::{Overlay, Setup, Site};
use crate::rules::anglicorum::Side;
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
    /// Whose names the points have, where each side has its own.
    namer: Side,
    language: Language,
}

impl BoardView {
    /// That of the step at `address`, if the record has one. A fault shows on the last sound position.
    pub fn new(replay: &Replay, address: &Address, language: Language) -> Option<Self> {
        let (frame, options) = (replay.frame_on_show(address)?, Options::new().language(language));
        let line = LineOfPlay::at(replay, &address.path)?;
        let figure = match replay.frame(address) {
            Some(frame) => Figure::of_frame(frame, options).within(&line, language),
            None => at_fault(replay, &line, frame, options)?,
        };
        let namer = frame.next_side.unwrap_or(Side::Red);
        Some(Self { figure, setup: frame.setup, played: frame.number, namer, language })
    }

    /// The same board once the dice of `turn` are thrown and its moves are made. Here it is the
    /// dice that have been played that are faint.
    #[must_use]
    pub fn during(self, turn: &TurnInProgress) -> Self {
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

    /// The turn that led here, or what is wrong. A sketch has none.
    pub fn heading(&self) -> &str {
        self.figure.fault.as_ref().map_or(&self.figure.heading, |fault| &fault.headline)
    }

    /// Its caption, which may be empty.
    pub fn caption(&self) -> &str {
        &self.figure.caption
    }

    /// Who is to play or how the game ended, a sentence each.
    pub fn standing(&self) -> &[String] {
        &self.figure.standing
    }

    /// At a fault: the broken rule, and what was perhaps meant.
    pub fn fault(&self) -> impl Iterator<Item = &str> {
        self.figure.fault.iter().flat_map(|fault| fault.explanation())
    }

    /// Where every man or peg stands, in words.
    pub fn description(&self) -> String {
        alt_text::position(&self.figure.scene, self.language)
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

/// With the caption, arrows and highlights of the faulty turn.
fn at_fault(
    replay: &Replay,
    line: &LineOfPlay<'_>,
    last: &Frame,
    options: Options,
) -> Option<Figure> {
    let fault = FaultNote::of(line, replay.report(), options.language)?;
    let turn = line.turn_after(last).filter(|_| fault.is_of_a_turn);
    let mut figure = Figure::of_fault(last, fault.within(line, options.language), options);
    if let Some(turn) = turn {
        figure.caption = prose(&Comment::captions(&turn.comments).unwrap_or_default());
        let overlay = Overlay::of(&turn.comments, &last.setup, turn.side.unwrap_or(Side::Red));
        *overlay_of(&mut figure.scene) = overlay;
    }
    Some(figure)
}
