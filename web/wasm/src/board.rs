//! The board on show.

use lympold::anglicorum::{Dice, Die};
use lympold::{Site, diagram, workbench};
use serde::Serialize;
use tsify::Tsify;

use crate::words::{Place, Side};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The library's own drawing, with the hand's moves so far. Its viewBox is width by height.
    pub svg: String,
    pub width: f32,
    pub height: f32,
    /// Boxes in the viewBox, in reading order, without gaps or overlaps.
    pub targets: Vec<Target>,
    pub heading: String,
    pub standing: Vec<String>,
    /// The broken rule, at a fault's step.
    pub fault: Vec<String>,
    /// Every man's place, in words.
    pub description: String,
    /// SVG: the hand's dice (played ones faint), else those of the turn on show; or "".
    pub dice: String,
    /// The pips of the hand's dice that have yet to be played.
    pub dice_left: Vec<u8>,
    #[tsify(optional)]
    pub to_play: Option<Side>,
    /// At a faulty turn, one that is played takes its place.
    pub can_play: bool,
    pub chooses_dice: bool,
    /// 0 in solitaire.
    pub dice_to_type: u8,
    pub landings: Vec<Landings>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Target {
    pub place: Place,
    /// For a screen reader: "13, 2 red men".
    pub label: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub men: u8,
    #[tsify(optional)]
    pub side: Option<Side>,
}

/// Where the man or the peg on one place can go.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Landings {
    pub from: Place,
    pub to: Vec<Place>,
}

impl Board {
    pub(crate) fn new(view: &workbench::View<'_>) -> Option<Self> {
        let (board, game) = (view.board()?, view.state()?);
        let ([width, height], dice) = (board.size(), game.reading().map(|reading| reading.dice));
        let landings = |ways: &[[Site; 2]]| Landings {
            from: ways[0][0].to_string(),
            to: ways.iter().map(|[_, to]| to.to_string()).collect(),
        };
        Some(Self {
            svg: board.svg(),
            width,
            height,
            targets: board.targets().iter().map(Target::from).collect(),
            heading: board.heading().into(),
            standing: board.standing().into(),
            fault: board.fault().map(Into::into).collect(),
            description: board.description(),
            dice: board.dice(),
            dice_left: view.turn().iter().flat_map(|it| it.dice_left()).map(Die::pips).collect(),
            to_play: game.to_play().map(Into::into),
            can_play: view.to_play().is_ok(),
            chooses_dice: dice == Some(Dice::Chosen),
            dice_to_type: dice.map_or(0, Dice::count),
            landings: view.landings().chunk_by(|a, b| a[0] == b[0]).map(landings).collect(),
        })
    }
}

impl From<&diagram::Target> for Target {
    fn from(target: &diagram::Target) -> Self {
        let [x, y, width, height] = target.bounds();
        let label = target.label().into();
        let (men, side) = (target.men(), target.side().map(Into::into));
        Self { place: target.site().to_string(), label, x, y, width, height, men, side }
    }
}
