//! Written turns of Ludus Anglicorum, against the rules.

mod faults;
mod gaps;
mod guesses;

use super::referee::{Action, Referee, Remark};
use crate::notation::{Stop, WrittenTurn};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Breach, Claim, FastTurn, Fault, Roll, Route, Side, State, Track};
use crate::rules::{Game, Outcome, Position};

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
    fn play_fast_for(&self, side: Side, state: &mut State, turn: WrittenTurn<'_>) -> Option<()> {
        let stops = turn.stops;
        turn.side.is_none_or(|named| named == side).then_some(())?;
        let roll = Roll::called(turn.roll.pips(), self.reading.dice)?;
        let mut play = FastTurn::new(&mut state.position, side, roll, self.reading)?;
        let meanings = self.points.meanings(side);
        let (mut index, mut starts_step) = (0, true);
        while let Some(start) = stops.get(index) {
            let end = stops.get(index + 1)?;
            let (from, to) = (meanings[start.name.index()]?, meanings[end.name.index()]?);
            if play.make_move(from, to)? != end.hit || starts_step & start.hit {
                return None;
            }
            for _ in 1..end.times {
                starts_step.then(|| play.make_move(from, to))??;
            }
            starts_step = end.ends_step();
            index += 1 + usize::from(starts_step);
        }
        state.to_play = side.opponent();
        play.may_end().then_some(())
    }

    /// Finds the way in which a turn was played.
    fn route(&self, before: &State, turn: WrittenTurn<'_>) -> Result<Judged, Refusal> {
        let roll = match self.head(before, turn) {
            Ok(_) | Err(Fault::BadRoll) if turn.has_gap() => return Err(Refusal::Illegible),
            head => head?,
        };
        let meanings = self.points.meanings(before.to_play);
        let at = |stop: &Stop| meanings[stop.name.index()].ok_or(Refusal::Illegible);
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
    fn play_fast(&self, state: &mut State, turn: WrittenTurn<'_>) -> Option<()> {
        // Each arm is compiled for its own side, which saves choosing an army at every move.
        match state.to_play {
            Side::Red => self.play_fast_for(Side::Red, state, turn),
            Side::White => self.play_fast_for(Side::White, state, turn),
        }
    }

    fn judge(&self, before: &State, turn: WrittenTurn<'_>) -> Result<(State, bool), Refusal> {
        let Judged { route, unmarked, .. } = self.route(before, turn)?;
        Ok((before.then(route.play.position()), !unmarked.is_empty()))
    }

    fn describe_breach(&self, before: &State, turn: WrittenTurn<'_>, refusal: Refusal) -> Remark {
        match refusal {
            Refusal::Illegible => Remark::illegible(turn),
            Refusal::Breach(breach) => {
                faults::FaultDescriber::new(self, before, turn).describe_breach(breach)
            }
        }
    }

    fn warnings(&self, before: &State, turn: WrittenTurn<'_>) -> Vec<Remark> {
        let unmarked = self.route(before, turn).map_or(Track::EMPTY, |judged| judged.unmarked);
        let describer = faults::FaultDescriber::new(self, before, turn);
        unmarked.iter().map(|at| describer.unmarked_hit(at.place(before.to_play))).collect()
    }

    fn action(&self, before: &State, turn: WrittenTurn<'_>) -> Option<(Action, Vec<Stop>)> {
        let Judged { roll, route, .. } = self.route(before, turn).ok()?;
        let side = before.to_play;
        let ways = route.ways();
        let stops = Stop::write_ways(ways.iter().map(|way| &way[..]), |place| {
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
        self.read_position(checkpoint).ok().map(Position::Anglicorum)
    }

    fn position_text(&self, state: &State) -> String {
        self.layout(&state.position).to_string()
    }
}
