//! Steps of Ludus Anglicorum as someone might write them, legal or not.

use super::random::{Choices, Rng};
use super::reference::{BAR, Men, OFF, place};
use crate::rules::anglicorum::{Reading, Side};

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

/// Writes a turn of Red's as people do: in any order, with landings left out, and with slips. About
/// half of such turns are legal.
pub(super) fn written_steps(
    men: Men,
    dice: [usize; 3],
    reading: Reading,
    rng: &mut Rng,
) -> Vec<Step> {
    let moves = moves(men, dice, reading, rng);
    let mut steps = Step::all_of(men, &moves, || rng.percent(75));
    let (omitted, unmarked) = (rng.pick([0, 0, 50, 100]), rng.pick([0, 0, 0, 50]));
    for step in &mut steps {
        let end = step.landings.pop();
        step.landings.retain(|_| !rng.percent(omitted));
        step.landings.extend(end);
        step.landings.iter_mut().for_each(|landing| landing.is_marked &= !rng.percent(unmarked));
    }
    if rng.percent(50) {
        rng.shuffle(&mut steps);
    }
    if rng.percent(25) {
        slip(&mut steps, dice, rng);
    }
    steps
}

/// The dice in some order, each played by a man who may or, now and then, by any man.
fn moves(
    mut men: Men,
    mut dice: [usize; 3],
    reading: Reading,
    rng: &mut Rng,
) -> Vec<(usize, usize)> {
    rng.shuffle(&mut dice);
    let (carelessness, loyalty) = (rng.pick([0, 0, 0, 40]), rng.pick([0, 80]));
    let mut moves: Vec<(usize, usize)> = Vec::new();
    for die in dice {
        let movers: Vec<_> = if rng.percent(carelessness) {
            men.red_places().collect()
        } else {
            men.movers(die, reading).collect()
        };
        // One man who takes several dice is what makes a route ambiguous.
        let same_man = moves.last().map(|(from, die)| from + die).filter(|at| movers.contains(at));
        if let Some(from) = same_man.filter(|_| rng.percent(loyalty)).or_else(|| rng.choose(movers))
        {
            men = men.moved(from, die);
            moves.push((from, die));
        }
    }
    moves
}

/// Drops, repeats, adds or miswrites a step.
fn slip(steps: &mut Vec<Step>, dice: [usize; 3], rng: &mut Rng) {
    let (index, from) = (rng.below(steps.len()), rng.below(OFF));
    let stray = Step::new(from, OFF.min(from + rng.pick(dice)));
    let Some(step) = steps.get_mut(index) else { return steps.push(stray) };
    let nearby = |at: usize, rng: &mut Rng| (at + rng.within(0..=6)).saturating_sub(3);
    let which = rng.below(step.landings.len());
    match rng.below(8) {
        0 | 1 => drop(steps.remove(index)),
        2 => steps.insert(index, steps[index].clone()),
        3 => *step = stray,
        4 => step.from = nearby(step.from, rng).clamp(BAR, 24),
        5 => step.landings[which].at = nearby(step.landings[which].at, rng).clamp(1, 24),
        _ => step.landings[which].is_marked = true,
    }
}
