//! The slips that are made in copying a solitaire solution.

use crate::notation::tree::Turn;
use crate::notation::{PlaceName, Stops, Waypoint, WrittenTurn};
use crate::replay::guess::{Guess, Guesser, Guesses, LegalGuesses};
use crate::resolve::SolitaireSetup;
use crate::rules::solitaire::{Hole, HoleSet, Jump, Position};

/// No chain is as long, even with each jumped hole written.
const MOST_STOPS: usize = 80;
/// Ample for any position of a real game, and a bound for one that is set up to have more.
const MOST_CHAINS: usize = 2000;

mod oddness {
    /// A misprint mostly keeps the row or the column.
    pub(super) const HALF_WRONG_HOLE: u32 = 1;
    pub(super) const WRONG_HOLE: u32 = 3;
    pub(super) const LANDING_LEFT_OUT: u32 = 2;
    pub(super) const LANDING_TOO_MANY: u32 = 5;
    pub(super) const REWRITTEN: u32 = 20;
}

impl Guesser for SolitaireSetup {
    fn slips_in_steps(&self, before: &Position, turn: WrittenTurn<'_>) -> Guesses<Position> {
        let mut legal = LegalGuesses::new(self, before, 1);
        let stops = turn.stops;
        if stops.len() > MOST_STOPS {
            return Vec::new();
        }
        for (index, &stop) in stops.iter().enumerate() {
            let written = self.hole(stop.name);
            // A landing lies a jump away from the one before it, or the first from the second.
            let neighbour =
                stops[..index].iter().rev().chain(&stops[index + 1..]).find(|stop| !stop.over);
            let neighbour = neighbour.and_then(|stop| self.hole(stop.name));
            let holes = if stop.over { self.board.hole_set() } else { self.a_jump_from(neighbour) };
            for hole in holes.iter().filter(|&hole| Some(hole) != written) {
                let is_half_right = written.is_some_and(|written| {
                    written.row() == hole.row() || written.column() == hole.column()
                });
                let oddness =
                    if is_half_right { oddness::HALF_WRONG_HOLE } else { oddness::WRONG_HOLE };
                legal.offer_spliced(
                    turn,
                    index..index + 1,
                    &[Waypoint { name: self.name(hole), ..stop }],
                    oddness,
                );
            }
        }
        let mut offer_chain = |mut chain: Stops, oddness| {
            chain.iter_mut().for_each(|stop| stop.times = 0);
            Waypoint::end_step(&mut chain, 1);
            legal.offer(WrittenTurn { stops: &chain, ..turn }, oddness);
        };
        let landings: Stops = stops.iter().filter(|stop| !stop.over).copied().collect();
        for index in 0..=landings.len() {
            let (earlier, later) = landings.split_at(index);
            let neighbour = earlier.last().or(later.first()).and_then(|stop| self.hole(stop.name));
            for hole in self.a_jump_from(neighbour).iter() {
                let chain = joined([earlier, &[Waypoint::at(self.name(hole))], later]);
                offer_chain(chain, oddness::LANDING_LEFT_OUT);
            }
            if landings.len() > 2 && !later.is_empty() {
                offer_chain(joined([earlier, &[], &later[1..]]), oddness::LANDING_TOO_MANY);
            }
        }
        legal.kept
    }

    fn replacements(
        &self,
        before: &Position,
        turn: WrittenTurn<'_>,
        most: u32,
    ) -> Guesses<Position> {
        let written = &turn.stops[..turn.stops.len().min(MOST_STOPS)];
        let names = |stops: &[Waypoint]| stops.iter().map(|stop| stop.name).collect::<Vec<_>>();
        let rate = |guess: Guess<Position>| {
            let apart =
                strsim::generic_levenshtein(&names(written), &names(&guess.turn.stops)) as u32;
            Guess { changes: apart.max(2), oddness: oddness::REWRITTEN + guess.oddness, ..guess }
        };
        self.any_turn(before).into_iter().map(rate).filter(|guess| guess.changes <= most).collect()
    }

    fn fills(&self, before: &Position, turn: WrittenTurn<'_>) -> Guesses<Position> {
        let mut chains = self.any_turn(before);
        if turn.stops != [Waypoint::UNKNOWN_PLAY] {
            chains.retain(|chain| self.fits(turn.stops, &chain.turn.stops));
        }
        chains
    }

    /// The shortest come first.
    fn any_turn(&self, before: &Position) -> Guesses<Position> {
        let mut chains: Vec<(Vec<Jump>, Position)> =
            before.successors().map(|(jump, after)| (vec![jump], after)).collect();
        let mut next = 0;
        while let Some((chain, position)) =
            chains.get(next).filter(|_| chains.len() < MOST_CHAINS).cloned()
        {
            let onward = position
                .successors()
                .filter(|(jump, _)| chain.last().is_some_and(|last| last.to() == jump.from()));
            chains.extend(onward.map(|(jump, after)| ([&chain[..], &[jump]].concat(), after)));
            next += 1;
        }
        let guess = |(chain, after): (Vec<Jump>, Position)| Guess {
            turn: Turn { stops: self.stops(&chain), ..Turn::default() },
            after,
            changes: 0,
            oddness: 2 * (chain.len() as u32 - 1),
        };
        chains.into_iter().map(guess).collect()
    }

    fn omissions(
        &self,
        before: &Position,
        _: Option<WrittenTurn<'_>>,
        _: bool,
    ) -> Guesses<Position> {
        let chains = self.any_turn(before).into_iter();
        chains
            .map(|chain| Guess {
                changes: 1,
                oddness: oddness::LANDING_LEFT_OUT + chain.oddness,
                ..chain
            })
            .collect()
    }
}

impl SolitaireSetup {
    /// The holes that are two away from `hole`, in its row or its column.
    fn a_jump_from(&self, hole: Option<Hole>) -> HoleSet {
        let beyond = |(right, down): (i8, i8)| hole?.offset(2 * right, 2 * down);
        Jump::DIRECTIONS.into_iter().filter_map(beyond).collect::<HoleSet>() & self.board.hole_set()
    }

    /// Whether `chain` has every hole that `written` names, where it names it.
    fn fits(&self, written: &[Waypoint], chain: &[Waypoint]) -> bool {
        let mut landed = 0;
        let agrees = written.iter().all(|stop| {
            let hole = |index: usize| self.hole(chain.get(index)?.name);
            let made = if stop.over {
                hole(landed - 1).zip(hole(landed)).and_then(|(from, to)| from.between(to))
            } else {
                landed += 1;
                hole(landed - 1)
            };
            made.is_some() && (stop.name == PlaceName::GAP || made == self.hole(stop.name))
        });
        agrees && landed == chain.len()
    }
}

fn joined(parts: [&[Waypoint]; 3]) -> Stops {
    parts.into_iter().flatten().copied().collect()
}
