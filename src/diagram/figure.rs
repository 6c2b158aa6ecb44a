//! One diagram: a board and the words around it.

use super::fault::Fault;
use super::line::Line;
use super::scene::{Pegs, Scene};
use super::{Language, Options};
use crate::diagnostic::printable;
use crate::notation::{Numbered, WrittenTurn};
use crate::replay::{Action, Frame};
use crate::resolve::Setup;
use crate::rules::anglicorum::{Progress, Side, Win};
use crate::rules::solitaire::Goal;
use crate::rules::{Game, Outcome};

/// All its text is [`prose`].
#[derive(Clone, Debug)]
pub(super) struct Figure {
    /// May be empty.
    pub(super) caption: String,
    /// The turn that led here.
    pub(super) heading: String,
    pub(super) scene: Scene,
    /// Who is to play, or how the game ended, a sentence each.
    pub(super) standing: Vec<String>,
    /// Whether the game ends here.
    pub(super) is_final: bool,
    /// Why its line of play goes no further.
    pub(super) fault: Option<Fault>,
}

impl Figure {
    /// With the captions of all the frame's marks.
    pub(super) fn new(frame: &Frame, options: Options) -> Self {
        let (setup, language) = (frame.setup.with(options.coordinates), options.language);
        let heading = match &frame.turn {
            None => language.line_start(frame.number),
            Some((text, _)) if setup == frame.setup => turn_label(text, language),
            Some((_, action)) => turn_label(&rewritten(frame.number, action, &setup), language),
        };
        let action = frame.turn.as_ref().map(|(_, action)| action);
        let scene = Scene::new(frame.position, &setup, action);
        let caption = prose(&frame.captions().collect::<Vec<_>>().join(" "));
        let standing = standing(frame, &scene, language);
        let is_final = frame.outcome != Outcome::Unfinished;
        Self { caption, heading, scene, standing, is_final, fault: None }
    }

    /// With a heading that says so, if `line` is a variation.
    pub(super) fn within(self, line: &Line<'_>, language: Language) -> Self {
        Self { heading: line.label(self.heading, language), ..self }
    }

    /// The goal of a game of solitaire, if it is a figure.
    pub(super) fn goal(setup: &Setup, options: Options) -> Option<Self> {
        let Setup::Solitaire(setup) = setup.with(options.coordinates) else { return None };
        let Goal::Figure(position) = setup.goal else { return None };
        Some(Self {
            caption: String::new(),
            heading: options.language.goal().to_owned(),
            scene: Scene::Pegs(Pegs { position, holes: setup.holes, jumps: Vec::new() }),
            standing: Vec::new(),
            is_final: false,
            fault: None,
        })
    }
}

/// A record's text on one line, with nothing in it that could steer a terminal or that XML forbids.
pub(super) fn prose(text: &str) -> String {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    printable(&line).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A canonical turn, with its side named in `language`. The notation reads it in either.
pub(super) fn turn_label(turn: &str, language: Language) -> String {
    let words = turn.split_ascii_whitespace().map(|word| {
        let side = Side::BOTH.into_iter().find(|&side| Language::English.side(side) == word);
        side.map_or(word, |side| language.side(side))
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A turn in the coordinates of `setup`, with every landing written.
fn rewritten(number: usize, action: &Action, setup: &Setup) -> String {
    match (action, setup) {
        (Action::Anglicorum { side, roll, play }, Setup::Anglicorum(setup)) => {
            let stops = &play.stops(|place| setup.points.name(place, *side));
            let turn = WrittenTurn { side: Some(*side), roll: (*roll).into(), stops };
            Numbered { game: Game::Anglicorum, number, turn }.to_string()
        }
        (Action::Solitaire(jumps), Setup::Solitaire(setup)) => {
            let start = jumps.first().map(|jump| jump.from());
            let holes = start.into_iter().chain(jumps.iter().map(|jump| jump.to()));
            let names = holes.filter_map(|hole| setup.holes.name(hole, setup.board));
            let names: Vec<_> = names.map(|name| name.to_string()).collect();
            format!("{number}. {}", names.join("-"))
        }
        _ => format!("{number}."),
    }
}

fn standing(frame: &Frame, scene: &Scene, language: Language) -> Vec<String> {
    match (scene, frame.outcome) {
        (Scene::Pegs(pegs), outcome) => {
            let left = language.pegs(pegs.position.pegs().count()) + ".";
            vec![match outcome {
                Outcome::Solved => language.labelled(language.solved(), &left),
                Outcome::Stuck => language.labelled(language.stuck(), &left),
                _ => left,
            }]
        }
        (Scene::Tables(tables), Outcome::Won(winner, win @ (Win::Lympolding | Win::Lurching))) => {
            let loser = winner.opponent();
            let ends = if loser == Side::Red { [1, 6] } else { [6, 1] };
            let table = ends.map(|at| tables.points.name(Progress::new(at).place(loser), loser));
            vec![language.lympolded(loser, table), language.won(winner, win)]
        }
        (_, Outcome::Won(winner, win)) => vec![language.won(winner, win)],
        (_, Outcome::Draw) => vec![language.drawn().to_owned()],
        _ => frame.to_play().map(|side| language.to_play(side)).into_iter().collect(),
    }
}
