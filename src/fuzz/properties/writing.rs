//! Writes a turn of Ludus Anglicorum as people do: in any order, with landings left out, with slips.

use crate::fuzz::chance::Chance;
use crate::fuzz::plain::{BAR, Men, OFF};
use crate::fuzz::step::Step;
use crate::rules::anglicorum::Reading;

/// Steps for Red, of which about half are legal.
pub(super) fn steps(
    men: Men,
    dice: [usize; 3],
    reading: Reading,
    chance: &mut Chance,
) -> Vec<Step> {
    let moves = moves(men, dice, reading, chance);
    let mut steps = Step::all_of(men, &moves, || chance.percent(75));
    let (omitted, unmarked) = (chance.pick([0, 0, 50, 100]), chance.pick([0, 0, 0, 50]));
    for step in &mut steps {
        let end = step.landings.pop();
        step.landings.retain(|_| !chance.percent(omitted));
        step.landings.extend(end);
        step.landings.iter_mut().for_each(|landing| landing.is_marked &= !chance.percent(unmarked));
    }
    if chance.percent(50) {
        chance.shuffle(&mut steps);
    }
    if chance.percent(25) {
        slip(&mut steps, dice, chance);
    }
    steps
}

/// The dice in some order, each played by a man who may or, now and then, by any man.
fn moves(
    mut men: Men,
    mut dice: [usize; 3],
    reading: Reading,
    chance: &mut Chance,
) -> Vec<(usize, usize)> {
    chance.shuffle(&mut dice);
    let (carelessness, loyalty) = (chance.pick([0, 0, 0, 40]), chance.pick([0, 80]));
    let mut moves: Vec<(usize, usize)> = Vec::new();
    for die in dice {
        let movers: Vec<_> = if chance.percent(carelessness) {
            men.red_places().collect()
        } else {
            men.movers(die, reading).collect()
        };
        // One man who takes several dice is what makes a route ambiguous.
        let same_man = moves.last().map(|(from, die)| from + die).filter(|at| movers.contains(at));
        if let Some(from) =
            same_man.filter(|_| chance.percent(loyalty)).or_else(|| chance.choose(movers))
        {
            men = men.moved(from, die);
            moves.push((from, die));
        }
    }
    moves
}

/// Drops, repeats, adds or miswrites a step.
fn slip(steps: &mut Vec<Step>, dice: [usize; 3], chance: &mut Chance) {
    let (index, from) = (chance.below(steps.len()), chance.below(OFF));
    let stray = Step::new(from, OFF.min(from + chance.pick(dice)));
    let Some(step) = steps.get_mut(index) else { return steps.push(stray) };
    let nearby = |at: usize, chance: &mut Chance| (at + chance.within(0..=6)).saturating_sub(3);
    let which = chance.below(step.landings.len());
    match chance.below(8) {
        0 | 1 => drop(steps.remove(index)),
        2 => steps.insert(index, steps[index].clone()),
        3 => *step = stray,
        4 => step.from = nearby(step.from, chance).clamp(BAR, 24),
        5 => step.landings[which].at = nearby(step.landings[which].at, chance).clamp(1, 24),
        _ => step.landings[which].is_marked = true,
    }
}
