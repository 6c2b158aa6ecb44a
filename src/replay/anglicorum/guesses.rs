//! What a faulty turn of Ludus Anglicorum may have been: the slips that a scribe makes, and the
//! ways to fill its gaps.

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::Refusal;
use crate::notation::tree::Turn;
use crate::notation::{PlaceName, Stops, Waypoint, WrittenRoll, WrittenTurn};
use crate::replay::guess::{Guess, Guesser, Guesses, LegalGuesses};
use crate::replay::referee::Referee;
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Breach, Fault, Move, Place, Play, Progress, Roll, State};

/// A legal turn has at most six stops, so one slip cannot have made more than these.
const MOST_STOPS: usize = 10;

/// A die has few other faces and a place has many other points, so where both would explain a
/// turn, the wrong die is the likelier.
mod oddness {
    pub(super) const WRONG_MARK: u32 = 0;
    pub(super) const WRONG_DIE: u32 = 1;
    pub(super) const STEP_LEFT_OUT: u32 = 2;
    /// Plus the distance between the two points.
    pub(super) const WRONG_PLACE: u32 = 2;
    /// Plus the distance between the two men.
    pub(super) const WRONG_MAN: u32 = 6;
    pub(super) const STEP_TOO_MANY: u32 = 8;
    pub(super) const HIT_GONE: u32 = 12;
    pub(super) const REWRITTEN: u32 = 20;
}

impl Guesser for AnglicorumSetup {
    /// Each man must go as far as some of the dice can take him, and all no farther than they all can.
    #[inline]
    fn may_be_legal(&self, before: &State, turn: WrittenTurn<'_>) -> bool {
        let Some(roll) = Roll::called(turn.roll.pips(), self.reading.dice) else {
            return turn.is_sic;
        };
        let (meanings, distances) = (self.points.meanings(before.to_play), roll.distance_set());
        let pips = |leg: &[Waypoint]| match [0, 1].map(|end| meanings[leg[end].name.index()]) {
            _ if leg[0].ends_step() => Some(0),
            [Some(from), Some(to)] if can_go(from, to, distances) => {
                Some(u32::from(to.pips() - from.pips()) * u32::from(leg[1].times.max(1)))
            }
            _ => None,
        };
        let all = || turn.stops.windows(2).map(pips).sum::<Option<u32>>();
        turn.is_sic || all().is_some_and(|all| all <= distances.ilog2())
    }

    fn slips_in_head(&self, before: &State, turn: WrittenTurn<'_>) -> Guesses<State> {
        let mut slips = Slips::new(self, before, turn);
        if turn.stops.len() <= MOST_STOPS {
            slips.in_head();
        }
        slips.legal.kept
    }

    fn slips_in_steps(&self, before: &State, turn: WrittenTurn<'_>) -> Guesses<State> {
        let mut slips = Slips::new(self, before, turn);
        if turn.stops.len() <= MOST_STOPS
            && let Ok(roll) = self.head(before, turn)
        {
            slips.in_places(roll);
            slips.wrong_men();
            slips.steps_too_many();
            slips.steps_left_out(roll);
        }
        slips.legal.kept
    }

    fn replacements(&self, before: &State, turn: WrittenTurn<'_>, most: u32) -> Guesses<State> {
        let Ok(roll) = self.head(before, turn) else { return Vec::new() };
        let (side, written) = (before.to_play, self.net_change(before, turn));
        let guess = |play: &Play| {
            let mut unexplained = written;
            for made in play.moves() {
                unexplained[usize::from(Progress::of(made.from, side).pips())] += 1;
                unexplained[usize::from(Progress::of(made.to, side).pips())] -= 1;
            }
            let apart: u32 = unexplained.iter().map(|men| men.unsigned_abs()).sum();
            let changes = Some(apart.div_ceil(2).max(2)).filter(|&changes| changes <= most)?;
            let mut guess = self.guess(before, turn.roll, play);
            guess.turn.side = turn.side;
            Some(Guess { changes, oddness: oddness::REWRITTEN + apart, ..guess })
        };
        before.position.plays(side, roll, self.reading).iter().filter_map(guess).collect()
    }

    fn in_playing_order(&self, before: &State, turn: WrittenTurn<'_>) -> Option<Stops> {
        let play = self.route(before, turn).ok()?.route.play;
        let has_every_landing = landings(turn) == play.moves().len();
        has_every_landing.then(|| play.stops(|place| self.points.name(place, before.to_play)))
    }

    fn fills(&self, before: &State, turn: WrittenTurn<'_>) -> Guesses<State> {
        fill_gaps(self, before, turn)
    }

    fn any_turn(&self, before: &State) -> Guesses<State> {
        let plays_of = |roll| {
            let plays = before.position.plays(before.to_play, roll, self.reading);
            plays.into_iter().map(move |play| self.guess(before, roll.into(), &play))
        };
        Roll::all(self.reading.dice).flat_map(plays_of).collect()
    }

    /// A whole turn could be any of thousands, so it is supposed only where a side seems to play twice.
    fn omissions(
        &self,
        before: &State,
        next: Option<WrittenTurn<'_>>,
        is_hinted: bool,
    ) -> Guesses<State> {
        let is_out_of_turn = |next| match self.judge(before, next) {
            Err(Refusal::Breach(Breach { fault: Fault::WrongSide { .. }, .. })) => true,
            Err(Refusal::Breach(Breach { fault: Fault::WrongDirection { .. }, .. })) => {
                next.side.is_none()
            }
            _ => is_hinted && next.side.is_none(),
        };
        if !next.is_some_and(is_out_of_turn) {
            return Vec::new();
        }
        let guesses = self.any_turn(before).into_iter();
        guesses.map(|guess| Guess { changes: 1, oddness: oddness::REWRITTEN, ..guess }).collect()
    }
}

/// Whether dice with this [set of distances](Roll::distance_set) may take a man between two places.
fn can_go(from: Progress, to: Progress, distances: u32) -> bool {
    from < to && (to == Progress::OFF || distances >> (to.pips() - from.pips()) & 1 == 1)
}

/// How many landings are written, with those of a repeated step once for each man.
fn landings(turn: WrittenTurn<'_>) -> usize {
    turn.steps().map(|step| (step.len() - 1) * usize::from(step[step.len() - 1].times)).sum()
}

impl AnglicorumSetup {
    /// `play`, as no change at all.
    fn guess(&self, before: &State, roll: WrittenRoll, play: &Play) -> Guess<State> {
        let side = before.to_play;
        let stops = play.stops(|place| self.points.name(place, side));
        let turn = Turn { side: Some(side), roll, stops, ..Turn::default() };
        Guess { turn, after: before.then(play.position()), changes: 0, oddness: 0 }
    }

    /// How many men the steps bring to each place, less those that they take from it.
    fn net_change(&self, before: &State, turn: WrittenTurn<'_>) -> [i32; 26] {
        let mut net = [0; 26];
        for step in turn.steps() {
            let last = &step[step.len() - 1];
            for (stop, sign) in [(&step[0], -1), (last, 1)] {
                if let Some(at) = self.points.meanings(before.to_play)[stop.name.index()] {
                    net[usize::from(at.pips())] += sign * i32::from(last.times);
                }
            }
        }
        net
    }
}

struct Slips<'a> {
    setup: &'a AnglicorumSetup,
    before: &'a State,
    turn: WrittenTurn<'a>,
    legal: LegalGuesses<'a, AnglicorumSetup>,
}

impl<'a> Slips<'a> {
    const fn new(setup: &'a AnglicorumSetup, before: &'a State, turn: WrittenTurn<'a>) -> Self {
        Self { setup, before, turn, legal: LegalGuesses::new(setup, before, 1) }
    }

    /// The wrong side, a wrong die, a die left out or one too many.
    fn in_head(&mut self) {
        let (turn, pips) = (self.turn, self.turn.roll.pips());
        if turn.side == Some(self.before.to_play.opponent()) {
            return self.legal.offer(
                WrittenTurn { side: Some(self.before.to_play), ..turn },
                oddness::WRONG_MARK,
            );
        }
        let mut offer = |parts: [&[u8]; 3]| {
            let roll = WrittenRoll::new(parts.into_iter().flatten().copied());
            if let Some(roll) = roll.filter(|&roll| roll != turn.roll) {
                self.legal.offer(WrittenTurn { roll, ..turn }, oddness::WRONG_DIE);
            }
        };
        // Changing either of two like dice gives the same roll.
        for index in (0..pips.len()).filter(|&index| !pips[..index].contains(&pips[index])) {
            (1..=6).for_each(|face| offer([&pips[..index], &[face], &pips[index + 1..]]));
            if pips.len() > 3 {
                offer([&pips[..index], &[], &pips[index + 1..]]);
            }
        }
        if pips.len() < 3 {
            (1..=6).for_each(|face| offer([pips, &[face], &[]]));
        }
    }

    /// A wrong place, a `*` too many, or a landing that had to be written and was not.
    fn in_places(&mut self, roll: Roll) {
        let (turn, distances) = (self.turn, roll.distance_set());
        let is_illegal = self.setup.play(self.before, turn).is_none();
        for (index, &stop) in turn.stops.iter().enumerate() {
            let Some(written) = self.progress(stop) else { continue };
            let is_landing = index > 0 && !turn.stops[index - 1].ends_step();
            if stop.hit && is_illegal {
                self.legal.offer_spliced(
                    turn,
                    index..index + 1,
                    &[Waypoint { hit: false, ..stop }],
                    oddness::WRONG_MARK,
                );
            }
            // A place is worth a try only if the dice can join it to its neighbours.
            let from = is_landing.then(|| self.progress(turn.stops[index - 1])).flatten();
            let is_reached = |at| from.is_none_or(|from| can_go(from, at, distances));
            let next = turn.stops.get(index + 1).filter(|_| !stop.ends_step());
            let next = next.and_then(|&next| self.progress(next));
            for at in Progress::all().filter(|&at| at != written && (turn.is_sic || is_reached(at)))
            {
                let new = Waypoint { times: stop.times, ..self.stop(at, is_landing) };
                let distance = u32::from(at.pips().abs_diff(written.pips())).min(6);
                let hit_differs = if new.hit == stop.hit { 0 } else { oddness::HIT_GONE };
                if turn.is_sic || next.is_none_or(|next| can_go(at, next, distances)) {
                    let oddness = oddness::WRONG_PLACE + distance + hit_differs;
                    self.legal.offer_spliced(turn, index..index + 1, &[new], oddness);
                }
                if is_landing && is_illegal && at < written {
                    self.legal.offer_spliced(
                        turn,
                        index..index,
                        &[self.stop(at, true)],
                        oddness::WRONG_MARK,
                    );
                }
            }
        }
    }

    /// A step of the right length, written from the wrong point.
    fn wrong_men(&mut self) {
        let (turn, origins, mut end) = (self.turn, self.origins(), 0);
        for step in turn.steps() {
            end += step.len();
            let &[first, last] = step else { continue };
            let Some((from, to)) = self.progress(first).zip(self.progress(last)) else { continue };
            let Some(pips) = to.pips().checked_sub(from.pips()) else { continue };
            for other in origins.iter().copied().filter(|&other| other != from) {
                let landing = Waypoint {
                    times: last.times,
                    ..self.stop(Progress::new(other.pips() + pips), true)
                };
                let oddness = oddness::WRONG_MAN + u32::from(other.pips().abs_diff(from.pips()));
                self.legal.offer_spliced(
                    turn,
                    end - 2..end,
                    &[self.stop(other, false), landing],
                    oddness,
                );
            }
        }
    }

    /// A step, a repeat of one, or a last landing that was never made.
    fn steps_too_many(&mut self) {
        let (turn, mut end) = (self.turn, 0);
        for step in turn.steps() {
            end += step.len();
            let mut shorter = step.to_vec();
            match step[step.len() - 1].times {
                1 => shorter.clear(),
                times => Waypoint::end_step(&mut shorter, times - 1),
            }
            self.legal.offer_spliced(turn, end - step.len()..end, &shorter, oddness::STEP_TOO_MANY);
            if let [_, .., before_last, last] = *step {
                let new_last = Waypoint { times: last.times, ..before_last };
                self.legal.offer_spliced(turn, end - 2..end, &[new_last], oddness::STEP_TOO_MANY);
            }
        }
    }

    fn steps_left_out(&mut self, roll: Roll) {
        let (turn, distances) = (self.turn, roll.distances());
        // Each landing takes a die at least, so three leave none for another step.
        if !turn.is_sic && landings(turn) >= 3 {
            return;
        }
        for from in self.origins() {
            let mut landings: Vec<_> =
                distances.iter().map(|pips| Progress::new(from.pips() + pips)).collect();
            landings.dedup();
            for to in landings {
                let step = [self.stop(from, false), Waypoint { times: 1, ..self.stop(to, true) }];
                // An entry is written first, as it is played.
                let at = if from == Progress::BAR { 0 } else { turn.stops.len() };
                self.legal.offer_spliced(turn, at..at, &step, oddness::STEP_LEFT_OUT);
            }
        }
    }

    /// The places where a man stands, or may come to stand in the course of the turn.
    fn origins(&self) -> Vec<Progress> {
        let side = self.before.to_play;
        let has_man = |at: Progress| self.before.position.men(side, at.place(side)) > 0;
        let is_named = |at| self.turn.stops.iter().any(|&stop| self.progress(stop) == Some(at));
        Progress::all().filter(|&at| has_man(at) || is_named(at)).collect()
    }

    fn progress(&self, stop: Waypoint) -> Option<Progress> {
        self.setup.points.meanings(self.before.to_play)[stop.name.index()]
    }

    /// A stop on `at`, with a `*` if landing there is a hit that the turn has not marked.
    fn stop(&self, at: Progress, is_landing: bool) -> Waypoint {
        let side = self.before.to_play;
        let name = self.setup.points.name(at.place(side), side);
        let is_marked = self.turn.stops.iter().any(|stop| stop.hit && stop.name == name);
        Waypoint {
            hit: is_landing && !is_marked && self.before.position.has_lone_enemy(side, at),
            ..Waypoint::at(name)
        }
    }
}

/// Matches a turn with gaps against every legal play.
fn fill_gaps(setup: &AnglicorumSetup, before: &State, turn: WrittenTurn<'_>) -> Guesses<State> {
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
        name: impl Fn(Place) -> PlaceName,
    ) -> Option<Stops> {
        let moves_of = |step: usize| {
            let taken = moves.iter().enumerate().filter(|&(index, _)| taker(index) == step);
            taken.map(|(_, made)| *made).collect::<ArrayVec<Move, 3>>()
        };
        let mut stops = Stops::new();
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
