//! Turns that are marked `(sic)`: the men move as written, whatever rule that breaks.

use super::Refusal;
use super::faults::FaultDescriber;
use crate::notation::{Stops, Waypoint, WrittenTurn};
use crate::replay::referee::{Action, Remark};
use crate::resolve::AnglicorumSetup;
use crate::rules::anglicorum::{Breach, Fault, Misplay, Place, Roll, State, Track, Way};

/// An illegal turn that stands.
pub(super) struct Stood {
    /// With the side that moved, whether or not it was its turn.
    before: State,
    misplay: Misplay,
    /// The hits that have no `*`.
    unmarked: Track,
}

impl Stood {
    /// Makes a turn that the rules have refused, or says why even that cannot be.
    pub(super) fn new(
        setup: &AnglicorumSetup,
        before: &State,
        turn: WrittenTurn<'_>,
        refusal: Refusal,
    ) -> Result<Self, Refusal> {
        // These are faults of the record, and not of the players.
        if turn.has_gap()
            || matches!(
                refusal,
                Refusal::Breach(Breach { fault: Fault::AmbiguousRoute { .. }, .. })
            )
        {
            return Err(refusal);
        }
        let before = State { to_play: turn.mover(before.to_play), ..*before };
        let meanings = setup.points.meanings(before.to_play);
        let at = |stop: &Waypoint| meanings[stop.name.index()];
        let (mut ways, mut end) = (Vec::new(), 0);
        for step in turn.steps() {
            end += step.len();
            let places = step.iter().map(at).collect::<Option<_>>().ok_or(Refusal::Illegible)?;
            let way = Way { places, label: end as u32 - 1 };
            ways.extend(std::iter::repeat_n(way, step[step.len() - 1].times.into()));
        }
        let marks = turn.stops.iter().filter(|stop| stop.hit).filter_map(at);
        let marked = marks.fold(Track::EMPTY, |marked, at| marked | Track::only(at));
        let misplay = Misplay::new(&before.position, before.to_play, ways, marked)?;
        // No position has both sides borne off.
        let has_men = |side| misplay.position.piles(side).any(|(place, _)| place != Place::Off);
        if !has_men(before.to_play) && !has_men(before.to_play.opponent()) {
            return Err(refusal);
        }
        Ok(Self { before, unmarked: misplay.hits & !marked, misplay })
    }

    pub(super) const fn after(&self) -> State {
        self.before.then(self.misplay.position)
    }

    pub(super) fn unmarked_hits(
        &self,
        setup: &AnglicorumSetup,
        turn: WrittenTurn<'_>,
    ) -> Vec<Remark> {
        FaultDescriber::new(setup, &self.before, turn).unmarked_hits(self.unmarked)
    }

    /// What it did, and its stops with every hit marked. It has no landings but those written.
    pub(super) fn action(self, setup: &AnglicorumSetup, turn: WrittenTurn<'_>) -> (Action, Stops) {
        let (side, mut stops) = (self.before.to_play, Stops::from(turn.stops));
        for name in self.unmarked.iter().map(|at| setup.points.name(at.place(side), side)) {
            let is_landing = |leg: &[Waypoint]| !leg[0].ends_step() && leg[1].name == name;
            if let Some(leg) = stops.windows(2).position(is_landing) {
                stops[leg + 1].hit = true;
            }
        }
        let roll = Roll::called(turn.roll.pips(), setup.reading.dice);
        (Action::Misplay { side, roll, shifts: self.misplay.shifts }, stops)
    }
}
