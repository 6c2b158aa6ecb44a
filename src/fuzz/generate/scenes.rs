//! The corners of the rules of movement. Each scene is set round the dice that Red is about to play.

use super::sketch::Sketch;
use crate::fuzz::random::Choices;
use crate::fuzz::reference::{BAR, OFF};
use crate::rules::anglicorum::Side::{Red, White};

/// Men with something on the points that they can reach, above all where one rule gives way to
/// another: 12 and 13, the ends of the tables, the enemy's starting pile.
pub(super) fn traffic(sketch: &mut Sketch<'_>, dice: [usize; 3]) {
    for _ in 0..sketch.rng.within(1..=3) {
        let landing = if sketch.rng.percent(40) {
            sketch.rng.pick([6, 7, 12, 12, 12, 13, 13, 13, 18, 19, 24])
        } else {
            sketch.rng.within(2..=24)
        };
        let from = landing.saturating_sub(sketch.reach(dice)).max(1);
        sketch.put_some(Red, from);
        sketch.obstruct(landing);
        let other_landing = from + sketch.reach(dice);
        sketch.obstruct(other_landing);
    }
}

/// One man on the bar or several, against his own starting pile, his own men and the enemy's.
pub(super) fn entering(sketch: &mut Sketch<'_>, dice: [usize; 3]) {
    let waiting = sketch.rng.pick([1, 1, 1, 2, 2, 2, 3, 3, 4, 6]);
    sketch.put(Red, BAR, waiting);
    let crowding = sketch.rng.pick([20, 50, 80]);
    for point in 1..=6 {
        if sketch.rng.percent(crowding) {
            sketch.obstruct(point);
        }
    }
    let onward = sketch.reach(dice);
    sketch.obstruct(onward);
    if sketch.rng.percent(25) {
        // All the others are home, and yet none may move or bear off.
        fill_home(sketch);
    }
}

/// The last men outside home, who may get there with a die to spare.
pub(super) fn coming_home(sketch: &mut Sketch<'_>, dice: [usize; 3]) {
    for _ in 0..sketch.rng.pick([1, 1, 1, 2]) {
        let landing = sketch.rng.pick([18, 18, 19, 19, 20, 22, 24, OFF]);
        let from = landing - sketch.reach(dice).min(landing - 1);
        let from = if sketch.rng.percent(10) { sketch.rng.within(1..=18) } else { from };
        sketch.put(Red, from.min(18), 1);
    }
    contest_home(sketch);
    fill_home(sketch);
}

/// All home, down to the last man, and often against a held point.
pub(super) fn bearing_off(sketch: &mut Sketch<'_>, dice: [usize; 3]) {
    if sketch.rng.percent(40) {
        // The farthest man cannot play this die, so it passes to another or is lost.
        let held = sketch.rng.pick([24, 24, 24, 23, 22]);
        let die = sketch.rng.pick(dice);
        sketch.put(White, held, 2);
        sketch.put_some(Red, (held - die).max(19));
    }
    contest_home(sketch);
    let point = sketch.rng.within(19..=24);
    sketch.put(Red, point, 1);
    fill_home(sketch);
}

/// One or two men who can move at all, with most of their landings closed.
pub(super) fn cramped(sketch: &mut Sketch<'_>, dice: [usize; 3]) {
    for _ in 0..sketch.rng.pick([1, 1, 2]) {
        let from = match sketch.rng.below(10) {
            0..2 => BAR,
            2..8 => sketch.rng.within(1..=10),
            _ => sketch.rng.within(11..=23),
        };
        sketch.put(Red, from, 1);
        if sketch.rng.percent(15) {
            // He can take any one die, and then no other.
            let all: usize = dice.iter().sum();
            dice.iter().for_each(|die| sketch.put(White, (from + all - die).min(24), 2));
            continue;
        }
        for _ in 0..sketch.rng.within(2..=6) {
            let (landing, men) = (from + sketch.reach(dice), sketch.rng.pick([2, 2, 2, 2, 2, 1]));
            sketch.put(White, landing.min(24), men);
        }
    }
    // Men on the last point cannot move while another is not home.
    sketch.park(Red, [24, OFF]);
}

fn contest_home(sketch: &mut Sketch<'_>) {
    for _ in 0..sketch.rng.pick([0, 0, 1, 2, 3]) {
        let (point, men) = (sketch.rng.within(19..=24), sketch.rng.pick([1, 2]));
        sketch.put(White, point, men);
    }
}

/// Red's other men go home or off.
fn fill_home(sketch: &mut Sketch<'_>) {
    for _ in 0..sketch.rng.within(0..=4) {
        let point = sketch.rng.within(19..=24);
        sketch.put_some(Red, point);
    }
    let point = sketch.rng.within(19..=24);
    sketch.park(Red, [point, OFF, OFF]);
}
