//! A turn that could not be played, as it is written: its dice, its steps and which is wrong.

use crate::notation::{PlaceName, WrittenTurn};
use crate::replay::referee::Part;
use crate::resolve::Setup;
use crate::rules::anglicorum::{Die, Place, Roll, Side};
use crate::rules::solitaire::Hole;

#[derive(Clone, Debug)]
pub(super) enum Attempt {
    Tables { side: Side, dice: Vec<Die>, legs: Vec<Leg<Place>> },
    Pegs(Vec<Leg<Hole>>),
}

/// From one written place to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg<P> {
    pub(super) way: [P; 2],
    pub(super) is_wrong: bool,
}

impl Attempt {
    /// `wrong` is the part of `turn` that breaks a rule. What cannot be read is left out.
    pub(super) fn new(turn: WrittenTurn<'_>, wrong: Option<Part>, setup: &Setup) -> Option<Self> {
        Some(match setup {
            Setup::Anglicorum(setup) => {
                let (side, pips) = (turn.side?, turn.roll.pips());
                let dice = match Roll::called(pips, setup.reading.dice) {
                    Some(roll) => roll.dice().to_vec(),
                    None => pips.iter().copied().filter_map(Die::new).collect(),
                };
                let legs = legs(turn, wrong, |name| setup.points.place(name, side));
                Self::Tables { side, dice, legs }
            }
            Setup::Solitaire(setup) => Self::Pegs(legs(turn, wrong, |name| setup.hole(name))),
        })
    }
}

/// Each way once, however often it is written.
fn legs<P: Copy + PartialEq>(
    turn: WrittenTurn<'_>,
    wrong: Option<Part>,
    place: impl Fn(PlaceName) -> Option<P>,
) -> Vec<Leg<P>> {
    let landings = turn.stops.iter().enumerate().filter(|(_, stop)| !stop.over);
    let mut legs: Vec<Leg<P>> = Vec::new();
    for ((start, from), (end, to)) in landings.clone().zip(landings.skip(1)) {
        let (Some(origin), Some(target)) = (place(from.name), place(to.name)) else { continue };
        if from.ends_step() || origin == target {
            continue;
        }
        let is_wrong = match wrong {
            Some(Part::Stops(first, last)) => first <= start && end <= last,
            other => other == Some(Part::Play),
        };
        match legs.iter_mut().find(|leg| leg.way == [origin, target]) {
            Some(leg) => leg.is_wrong |= is_wrong,
            None => legs.push(Leg { way: [origin, target], is_wrong }),
        }
    }
    legs
}
