//! The parts of a picture that show one figure, of either game.

use super::block::{Block, Face};
use super::pegs;
use super::shapes::{self, Xy};
use super::tables::{self, Traces};
use crate::diagram::fault::{Attempt, Leg};
use crate::diagram::figure::Figure;
use crate::diagram::scene::Scene;
use crate::message::{Language, Message};

/// A board with its words below it.
pub(super) fn panel(figure: &Figure, language: Language) -> Block {
    let board = board(figure, language);
    let width = board.width;
    let with_dice = |dice: Block, face: Face, text| {
        let beside_dice = if dice.width > 0 { width - dice.width - 10 } else { width };
        Block::row([dice, face.paragraph(text, beside_dice)], 10)
    };
    let turn = with_dice(dice(figure), Face::TURN, &figure.heading);
    let standing = if figure.is_final { Face::ENDING } else { Face::NOTE };
    let mut words = vec![turn, Face::CAPTION.paragraph(&figure.caption, width)];
    words.push(standing.paragraph(&figure.standing.join(" "), width));
    if let Some(fault) = &figure.fault {
        words.push(with_dice(dice_at_fault(figure), Face::FAULT, &fault.headline));
        words.extend(fault.explanation().map(|line| Face::NOTE.paragraph(line, width)));
    }
    let Block { markup, height, .. } = Block::column([board, Block::column(words, 4)], 8);
    Block { markup: format!("<g class=\"diagram\">\n{markup}</g>\n"), width, height }
}

/// The board with the turn at fault, or else with the turn that led to it.
pub(super) fn board(figure: &Figure, language: Language) -> Block {
    let Some(attempt) = figure.attempt() else { return scene_board(&figure.scene, language) };
    let scene = figure.scene.at_rest();
    let mut board = scene_board(&scene, language);
    board.markup += &attempted_arrows(attempt, &scene);
    board
}

fn scene_board(scene: &Scene, language: Language) -> Block {
    match scene {
        Scene::Tables(scene) => tables::board(scene, language),
        Scene::Pegs(scene) => pegs::board(scene),
    }
}

/// The dice of the turn that led here, if that is the turn on the board.
pub(super) fn dice(figure: &Figure) -> Block {
    match (&figure.scene, figure.attempt()) {
        (Scene::Tables(scene), None) => tables::dice(scene),
        _ => Block::default(),
    }
}

pub(super) fn dice_at_fault(figure: &Figure) -> Block {
    figure.attempt().map(attempted_dice).unwrap_or_default()
}

/// Each mark that a board may show, with its meaning.
pub(super) fn marks(scene: &Scene, language: Language) -> impl Iterator<Item = (Block, String)> {
    let marks = match scene {
        Scene::Tables(_) => tables::legend(),
        Scene::Pegs(_) => pegs::legend(),
    };
    marks.into_iter().map(move |(markup, meaning)| {
        (Block { markup, width: 20, height: 20 }, meaning.words(language))
    })
}

/// The arrows of a turn that could not be played, to lie over the position before it.
fn attempted_arrows(attempt: &Attempt, scene: &Scene) -> String {
    match (attempt, scene) {
        (Attempt::Tables { side, legs, .. }, Scene::Tables(scene)) => {
            let traces = Traces::along(scene, *side, legs.iter().map(|leg| leg.way).collect());
            tables::on_board(scene, &leg_arrows(legs, |way| traces.curve(way)))
        }
        (Attempt::Pegs(legs), _) => leg_arrows(legs, pegs::any_curve),
        _ => String::new(),
    }
}

fn attempted_dice(attempt: &Attempt) -> Block {
    match attempt {
        Attempt::Tables { side, dice, .. } => {
            Block::row(dice.iter().map(|&face| tables::die(face, *side, true)), 3)
        }
        Attempt::Pegs(_) => Block::default(),
    }
}

/// An arrow for each leg. The wrong ones lie on top.
fn leg_arrows<P: Copy>(legs: &[Leg<P>], curve: impl Fn([P; 2]) -> [Xy; 4]) -> String {
    let curves = |is_wrong| {
        legs.iter().filter(move |leg| leg.is_wrong == is_wrong).map(|leg| curve(leg.way))
    };
    curves(false).map(shapes::arrow).chain(curves(true).map(shapes::wrong_arrow)).collect()
}
