//! Written turns of Ludus Anglicorum, against the rules.

mod faults;
mod guesses;
mod in_progress;
mod misplays;

pub use in_progress::TurnInProgress;

use faults::FaultDescriber;
use misplays::Stood;

use super::referee::{Action, Referee, Remark};
use crate::notation::{Stops, Waypoint, WrittenTurn};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Breach, Claim, FastTurn, Fault, Roll, Route, Side, State, Track};
use crate::rules::{Game, Outcome, Position};

/// Why a written turn is not played.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Illegible,
    Breach(Breach),
}

impl<T: Into<Breach>> From<T> for Refusal {
    fn from(breach: T) -> Self {
        Self::Breach(breach.into())
    }
}

/// A legal turn, in full.
struct Judged {
    roll: Roll,
    route: Route,
    /// The hits that have no `*`.
    unmarked: Track,
}

impl AnglicorumSetup {
    /// The roll, if it is time for this turn and the dice can give it.
    fn head(&self, before: &State, turn: WrittenTurn<'_>) -> Result<Roll, Fault> {
        match before.position.outcome(self.reading) {
            Outcome::Unfinished if turn.side.is_some_and(|side| side != before.to_play) => {
                Err(Fault::WrongSide { to_play: before.to_play })
            }
            Outcome::Unfinished => {
                Roll::called(turn.roll.pips(), self.reading.dice).ok_or(Fault::BadRoll)
            }
            ended => Err(Fault::GameOver(ended)),
        }
    }

    /// Plays the steps in the order in which they are written.
    #[inline(always)]
    fn play_fast_for(&self, side: Side, state: &mut State, turn: WrittenTurn<'_>) -> bool {
        let stops = turn.stops;
        if turn.is_sic || turn.side.is_some_and(|named| named != side) {
            return false;
        }
        let Some(roll) = Roll::called(turn.roll.pips(), self.reading.dice) else { return false };
        let Some(mut play) = FastTurn::new(&mut state.position, side, roll, self.reading) else {
            return false;
        };
        let meanings = self.points.meanings(side);
        let (mut index, mut starts_step) = (0, true);
        while let Some(start) = stops.get(index) {
            let Some(end) = stops.get(index + 1) else { return false };
            let (Some(from), Some(to)) = (meanings[start.name.index()], meanings[end.name.index()])
            else {
                return false;
            };
            if play.make_move(from, to) != Some(end.hit) || starts_step & start.hit {
                return false;
            }
            // Only a step of a single move is repeated here.
            for _ in 1..end.times {
                if !starts_step || play.make_move(from, to).is_none() {
                    return false;
                }
            }
            starts_step = end.ends_step();
            index += 1 + usize::from(starts_step);
        }
        state.to_play = side.opponent();
        play.may_end()
    }

    /// Finds the way in which a turn was played.
    fn route(&self, before: &State, turn: WrittenTurn<'_>) -> Result<Judged, Refusal> {
        let roll = match self.head(before, turn) {
            Ok(_) | Err(Fault::BadRoll) if turn.has_gap() => return Err(Refusal::Illegible),
            head => head?,
        };
        let meanings = self.points.meanings(before.to_play);
        let at = |stop: &Waypoint| meanings[stop.name.index()].ok_or(Refusal::Illegible);
        let (mut claim, mut marked) = (Claim::new(before.to_play), Track::EMPTY);
        let mut first = 0;
        for step in turn.steps() {
            for stop in step.iter().filter(|stop| stop.hit) {
                marked |= Track::only(at(stop)?);
            }
            for _ in 0..step[step.len() - 1].times {
                for (index, leg) in step.windows(2).enumerate() {
                    claim.add_leg(
                        at(&leg[0])?,
                        at(&leg[1])?,
                        index > 0,
                        (first + index + 1) as u32,
                    );
                }
            }
            first += step.len();
        }
        claim.add_hits(marked);
        let route = claim.judge(&before.position, roll, self.reading)?;
        Ok(Judged { roll, unmarked: route.hits & !marked, route })
    }
}

impl Referee for AnglicorumSetup {
    type State = State;
    type Breach = Refusal;
    const GAME: Game = Game::Anglicorum;

    fn start(&self) -> Option<State> {
        self.first_state()
    }

    #[inline(always)]
    fn play_fast(&self, state: &mut State, turn: WrittenTurn<'_>) -> bool {
        // Each arm is compiled for its own side, which saves choosing an army at every move.
        match state.to_play {
            Side::Red => self.play_fast_for(Side::Red, state, turn),
            Side::White => self.play_fast_for(Side::White, state, turn),
        }
    }

    fn judge(&self, before: &State, turn: WrittenTurn<'_>) -> Result<(State, bool), Refusal> {
        match self.route(before, turn) {
            Ok(Judged { route, unmarked, .. }) => {
                Ok((before.then(route.play.position()), !unmarked.is_empty() || turn.is_sic))
            }
            Err(refusal) if turn.is_sic => {
                Ok((Stood::new(self, before, turn, refusal)?.after(), true))
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn describe_breach(&self, before: &State, turn: WrittenTurn<'_>, refusal: Refusal) -> Remark {
        match refusal {
            Refusal::Illegible => Remark::illegible(turn),
            Refusal::Breach(breach) => {
                let before = State { to_play: turn.mover(before.to_play), ..*before };
                FaultDescriber::new(self, &before, turn).describe_breach(breach)
            }
        }
    }

    fn warnings(&self, before: &State, turn: WrittenTurn<'_>) -> Vec<Remark> {
        match self.route(before, turn) {
            Ok(Judged { unmarked, .. }) => {
                let mut remarks = FaultDescriber::new(self, before, turn).unmarked_hits(unmarked);
                remarks.extend(turn.is_sic.then_some(Remark::NEEDLESS_SIC));
                remarks
            }
            Err(refusal) => {
                let mut remarks = vec![self.describe_breach(before, turn, refusal)];
                let stood = Stood::new(self, before, turn, refusal);
                remarks.extend(stood.iter().flat_map(|stood| stood.unmarked_hits(self, turn)));
                remarks
            }
        }
    }

    fn action(&self, before: &State, turn: WrittenTurn<'_>) -> Option<(Action, Stops)> {
        let Judged { roll, route, .. } = match self.route(before, turn) {
            Err(refusal) if turn.is_sic => {
                return Some(Stood::new(self, before, turn, refusal).ok()?.action(self, turn));
            }
            judged => judged.ok()?,
        };
        let side = before.to_play;
        let ways = route.ways();
        let stops = Waypoint::write_ways(ways.iter().map(|way| &way[..]), |place| {
            self.points.name(place, side)
        });
        Some((Action::Anglicorum { side, roll, play: route.play }, stops))
    }

    fn position(state: &State) -> Position {
        Position::Anglicorum(state.position)
    }

    fn to_play(state: &State) -> Option<Side> {
        Some(state.to_play)
    }

    fn outcome(&self, state: &State) -> Outcome {
        state.position.outcome(self.reading)
    }

    fn stated_position(&self, checkpoint: &str) -> Option<Position> {
        self.read_any_position(checkpoint).ok().map(Position::Anglicorum)
    }

    fn position_text(&self, state: &State) -> String {
        self.layout(&state.position).to_string()
    }
}
