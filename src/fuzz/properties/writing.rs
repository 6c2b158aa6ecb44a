//! Writes a turn of Ludus Anglicorum as people do: in any order, with landings left out, with slips.

use crate::fuzz::random::{Choices, Rng};
use crate::fuzz::reference::{BAR, Men, OFF};
use crate::fuzz::step::Step;
use crate::rules::anglicorum::Reading;

/// Steps for Red, of which about half are legal.
pub(super) fn steps(men: Men, dice: [usize; 3], reading: Reading, rng: &mut Rng) -> Vec<Step> {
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
