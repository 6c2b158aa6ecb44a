//! The parts of a picture that show one figure, of either game.

use super::block::Block;
use super::face::Face;
use super::{attempt, men, pegs, tables};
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
    board.markup += &attempt::arrows(attempt, &scene);
    board
}

fn scene_board(scene: &Scene, language: Language) -> Block {
    match scene {
        Scene::Tables(scene) => tables::board(scene, language),
        Scene::Pegs(scene) => pegs::board(scene),
    }
}

/// Those of the turn that led here, if that is the turn on the board.
pub(super) fn dice(figure: &Figure) -> Block {
    match (&figure.scene, figure.attempt()) {
        (Scene::Tables(scene), None) => men::dice(scene),
        _ => Block::default(),
    }
}

pub(super) fn dice_at_fault(figure: &Figure) -> Block {
    figure.attempt().map(attempt::dice).unwrap_or_default()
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
