//! Fills the gaps of a turn of Ludus Anglicorum, by matching it against every legal play.

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use crate::notation::{PlaceName, Waypoint, WrittenRoll, WrittenTurn};
use crate::replay::guess::{Guesses, LegalGuesses};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Move, Roll, State};

pub(super) fn fills(
    setup: &AnglicorumSetup,
    before: &State,
    turn: WrittenTurn<'_>,
) -> Guesses<State> {
    let side = before.to_play;
    let mut legal = LegalGuesses::new(setup, before, 0);
    let Some(gapped) = GappedSteps::new(turn) else { return Vec::new() };
    for written in rolls(turn.roll) {
        let turn = WrittenTurn { roll: written, ..turn };
        let Ok(roll) = setup.head(before, turn) else { continue };
        if turn.stops == [Waypoint::UNKNOWN_PLAY] {
            let plays = before.position.plays(side, roll, setup.reading);
            legal.kept.extend(plays.iter().map(|play| setup.guess(before, written, play)));
        } else if turn.has_gap() {
            gapped.offer_matches(setup, before, roll, turn, &mut legal);
        } else {
            legal.offer(turn, 0);
        }
    }
    legal.kept
}

/// Each roll that the written one may be, once whatever the order of its dice.
fn rolls(written: WrittenRoll) -> Vec<WrittenRoll> {
    // A lone `?` is the whole roll.
    let pips = match written.pips() {
        [WrittenRoll::GAP] => &[WrittenRoll::GAP; 3],
        pips => pips,
    };
    let gaps = pips.iter().filter(|&&pips| pips == WrittenRoll::GAP).count();
    let mut choices: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..gaps {
        let extend = |faces: &Vec<u8>| {
            let (faces, highest) = (faces.clone(), faces.last().copied().unwrap_or(6));
            (1..=highest).rev().map(move |face| [&faces[..], &[face]].concat())
        };
        choices = choices.iter().flat_map(extend).collect();
    }
    let fill =
        |faces: Vec<u8>| {
            let mut faces = faces.into_iter();
            WrittenRoll::new(pips.iter().filter_map(|&pips| {
                if pips == WrittenRoll::GAP { faces.next() } else { Some(pips) }
            }))
        };
    choices.into_iter().filter_map(fill).collect()
}

/// The written steps, one for each man who makes one.
struct GappedSteps<'a> {
    steps: ArrayVec<&'a [Waypoint], 3>,
    /// Whether a lone `?` stands for any further steps.
    is_open: bool,
}

impl<'a> GappedSteps<'a> {
    /// `None` if there are more steps than dice.
    fn new(turn: WrittenTurn<'a>) -> Option<Self> {
        let mut gapped = Self { steps: ArrayVec::new(), is_open: false };
        for step in turn.steps() {
            match step {
                [_, .., last] => {
                    (0..last.times).try_for_each(|_| gapped.steps.try_push(step)).ok()?
                }
                _ => gapped.is_open = true,
            }
        }
        Some(gapped)
    }

    fn offer_matches(
        &self,
        setup: &AnglicorumSetup,
        before: &State,
        roll: Roll,
        turn: WrittenTurn<'_>,
        legal: &mut LegalGuesses<'_, AnglicorumSetup>,
    ) {
        let side = before.to_play;
        let name = |place| setup.points.name(place, side);
        let mut seen = FxHashSet::default();
        before.position.each_play(side, roll, setup.reading, &mut |play| {
            let moves = play.moves();
            let is_passed = |stop: &Waypoint| {
                moves.iter().any(|made| [name(made.from), name(made.to)].contains(&stop.name))
            };
            if !turn.stops.iter().all(|stop| stop.name == PlaceName::GAP || is_passed(stop))
                || seen.contains(&play.position())
            {
                return;
            }
            // Each move goes to one of the steps or, if there is one, to the lone `?`.
            let takers = self.steps.len() + usize::from(self.is_open);
            let sharings = 0..takers.pow(moves.len() as u32);
            let taker =
                |sharing: usize| move |index: usize| sharing / takers.pow(index as u32) % takers;
            if let Some(stops) =
                sharings.into_iter().find_map(|sharing| self.fill(moves, taker(sharing), name))
            {
                seen.insert(play.position());
                legal.offer(WrittenTurn { stops: &stops, ..turn }, 0);
            }
        });
    }

    /// The steps with their gaps filled, if `moves` make them when shared out as `taker` says.
    fn fill(
        &self,
        moves: &[Move],
        taker: impl Fn(usize) -> usize,
        name: impl Fn(crate::rules::anglicorum::Place) -> PlaceName,
    ) -> Option<Vec<Waypoint>> {
        let moves_of = |step: usize| {
            let taken = moves.iter().enumerate().filter(|&(index, _)| taker(index) == step);
            taken.map(|(_, made)| *made).collect::<ArrayVec<Move, 3>>()
        };
        let mut stops = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let way = moves_of(index);
            if way.is_empty() || way.windows(2).any(|pair| pair[0].to != pair[1].from) {
                return None;
            }
            let start = stops.len();
            Waypoint::write_way(&mut stops, &way, &name);
            if !fits(step, &stops[start..]) {
                return None;
            }
            let is_repeat = index > 0 && std::ptr::eq(*step, self.steps[index - 1]);
            let ends = |way: &[Move]| {
                way.first().map(|first| first.from).zip(way.last().map(|last| last.to))
            };
            if is_repeat && ends(&way) != ends(&moves_of(index - 1)) {
                return None;
            }
        }
        for way in Move::ways(&moves_of(self.steps.len())) {
            Waypoint::write_way(&mut stops, way, &name);
        }
        Some(stops)
    }
}

/// Whether a written step, which may leave out landings, describes a man's whole way.
fn fits(written: &[Waypoint], way: &[Waypoint]) -> bool {
    let matches = |written: &Waypoint, made: &Waypoint| {
        written.name == made.name || written.name == PlaceName::GAP && (made.hit || !written.hit)
    };
    let ([first, middle @ .., last], [from, between @ .., to]) = (written, way) else {
        return false;
    };
    let mut between = between.iter();
    matches(first, from)
        && matches(last, to)
        && middle.iter().all(|stop| between.any(|made| matches(stop, made)))
}
