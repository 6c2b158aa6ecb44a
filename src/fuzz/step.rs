//! Steps of Ludus Anglicorum as someone might write them, legal or not.

use super::reference::{Men, OFF, place};
use crate::rules::anglicorum::Side;

/// One man's way, on the board as his side sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) from: usize,
    pub(super) landings: Vec<Landing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landing {
    pub(super) at: usize,
    /// Whether it has the `*` of a hit.
    pub(super) is_marked: bool,
}

impl Step {
    pub(super) fn new(from: usize, at: usize) -> Self {
        Self { from, landings: vec![Landing { at, is_marked: false }] }
    }

    /// Writes Red's `moves`, each a place and a die, with every landing and hit. A move that starts
    /// where an earlier one ended is given to the same man if `joins` says so.
    pub(super) fn all_of(
        mut men: Men,
        moves: &[(usize, usize)],
        mut joins: impl FnMut() -> bool,
    ) -> Vec<Self> {
        let mut steps = Vec::<Self>::new();
        for &(from, die) in moves {
            let at = OFF.min(from + die);
            let landing = Landing { at, is_marked: at != OFF && men.white[at] == 1 };
            men = men.moved(from, die);
            let ends_there =
                |step: &&mut Self| step.landings.last().is_some_and(|end| end.at == from);
            match steps.iter_mut().rfind(ends_there).filter(|_| joins()) {
                Some(step) => step.landings.push(landing),
                None => steps.push(Self { from, landings: vec![landing] }),
            }
        }
        steps
    }

    /// The play in the notation, with a count for like steps that follow each other.
    pub(super) fn text(steps: &[Self], side: Side) -> String {
        let written = |like: &[Self]| {
            let mut text = place(like[0].from, side).to_string();
            for &Landing { at, is_marked } in &like[0].landings {
                text += &format!("/{}{}", place(at, side), if is_marked { "*" } else { "" });
            }
            if like.len() > 1 { format!("{text}({})", like.len()) } else { text }
        };
        let runs = steps.chunk_by(|one, next| one == next).flat_map(|like| like.chunks(3));
        let texts: Vec<_> = runs.map(written).collect();
        if texts.is_empty() { "pass".to_owned() } else { texts.join(" ") }
    }
}
