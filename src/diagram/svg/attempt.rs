//! A turn that could not be played: its dice, and its arrows over the position before it.

use super::block::Block;
use super::shapes::{self, Xy};
use super::traces::Traces;
use super::{men, pegs, tables};
use crate::diagram::attempt::{Attempt, Leg};
use crate::diagram::scene::Scene;

/// To lie over the board of `scene`, which shows no turn.
pub(super) fn arrows(attempt: &Attempt, scene: &Scene) -> String {
    match (attempt, scene) {
        (Attempt::Tables { side, legs, .. }, Scene::Tables(scene)) => {
            let traces = Traces::along(scene, *side, legs.iter().map(|leg| leg.way).collect());
            tables::on_board(scene, &drawn(legs, |way| traces.curve(way)))
        }
        (Attempt::Pegs(legs), _) => drawn(legs, pegs::any_curve),
        _ => String::new(),
    }
}

pub(super) fn dice(attempt: &Attempt) -> Block {
    match attempt {
        Attempt::Tables { side, dice, .. } => {
            Block::row(dice.iter().map(|&face| men::die(face, *side, true)), 3)
        }
        Attempt::Pegs(_) => Block::default(),
    }
}

/// The wrong ones lie on top.
fn drawn<P: Copy>(legs: &[Leg<P>], curve: impl Fn([P; 2]) -> [Xy; 4]) -> String {
    let curves = |is_wrong| {
        legs.iter().filter(move |leg| leg.is_wrong == is_wrong).map(|leg| curve(leg.way))
    };
    curves(false).map(shapes::arrow).chain(curves(true).map(shapes::wrong_arrow)).collect()
}
