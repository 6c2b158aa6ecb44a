//! The parts of a picture that show one figure, of either game.

use super::block::Block;
use super::face::Face;
use super::{men, pegs, tables};
use crate::diagram::figure::Figure;
use crate::diagram::scene::Scene;
use crate::message::{Language, Message};

/// A board with its words below it.
pub(super) fn panel(figure: &Figure, language: Language) -> Block {
    let board = board(&figure.scene, language);
    let width = board.width;
    let dice = dice(&figure.scene);
    let beside_dice = if dice.width > 0 { width - dice.width - 10 } else { width };
    let turn = Block::row([dice, Face::TURN.paragraph(&figure.heading, beside_dice)], 10);
    let standing = if figure.is_final { Face::ENDING } else { Face::NOTE };
    let mut words = vec![turn, Face::CAPTION.paragraph(&figure.caption, width)];
    words.push(standing.paragraph(&figure.standing.join(" "), width));
    if let Some(fault) = &figure.fault {
        words.push(Face::FAULT.paragraph(&fault.headline, width));
        words.extend(fault.explanation().map(|line| Face::NOTE.paragraph(line, width)));
    }
    let Block { markup, height, .. } = Block::column([board, Block::column(words, 4)], 8);
    Block { markup: format!("<g class=\"diagram\">\n{markup}</g>\n"), width, height }
}

pub(super) fn board(scene: &Scene, language: Language) -> Block {
    match scene {
        Scene::Tables(scene) => tables::board(scene, language),
        Scene::Pegs(scene) => pegs::board(scene),
    }
}

pub(super) fn dice(scene: &Scene) -> Block {
    match scene {
        Scene::Tables(scene) => men::dice(scene),
        Scene::Pegs(_) => Block::default(),
    }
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
