//! Writes the hits and routes that a repair brings about.

use crate::notation::{PlaceName, Waypoint, WrittenTurn};
use crate::repair::messages::ConsequenceKind;
use crate::replay::guess::Guesser;

/// How an unchanged turn plays out otherwise, and its stops with that written.
pub(super) struct Aftermath {
    pub(super) effects: Vec<(ConsequenceKind, Vec<PlaceName>)>,
    pub(super) stops: Vec<Waypoint>,
}

/// Compares `turn` played from `before` with the same from `unmended`, where the record as it was
/// written gets that far. Beyond its first fault, the record shows only the hits that it marks.
pub(super) fn aftermath<R: Guesser>(
    referee: &R,
    before: &R::State,
    unmended: Option<&R::State>,
    turn: WrittenTurn<'_>,
) -> Option<Aftermath> {
    if unmended == Some(before) || turn.is_sic {
        return None;
    }
    let now = in_full(referee, before, turn)?;
    let then = unmended.and_then(|state| in_full(referee, state, turn));
    let shown = then.as_deref().unwrap_or(turn.stops);
    let mut effects = vec![
        (ConsequenceKind::Hit, hits_beyond(&now, shown)),
        (ConsequenceKind::LostHit, hits_beyond(shown, &now)),
    ];
    effects.retain(|(_, places)| !places.is_empty());
    let is_rerouted = then.is_some_and(|then| places(&then) != places(&now));
    if is_rerouted && effects.is_empty() {
        effects.push((ConsequenceKind::Route, Vec::new()));
    }
    if effects.is_empty() {
        return None;
    }
    let stops = if is_rerouted { now } else { with_hits_marked(referee, before, turn) };
    Some(Aftermath { effects, stops })
}

/// The stops of a changed turn, in an order that can be played and with its hits marked.
pub(super) fn tidied<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
) -> Vec<Waypoint> {
    let stops = with_hits_marked(referee, before, turn);
    let turn = WrittenTurn { stops: &stops, ..turn };
    match referee.play_fast(&mut { *before }, turn) {
        Some(()) => stops,
        None => referee.in_playing_order(before, turn).unwrap_or(stops),
    }
}

/// Adds only stars, unless a hit is on a point that the turn does not name.
fn with_hits_marked<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
) -> Vec<Waypoint> {
    let mut stops = turn.stops.to_vec();
    let Some(full) = in_full(referee, before, turn) else { return stops };
    for place in hits_beyond(&full, turn.stops) {
        let is_landing =
            |&index: &usize| !stops[index - 1].ends_step() && stops[index].name == place;
        match (1..stops.len()).find(is_landing) {
            Some(index) => stops[index].hit = true,
            None => return full,
        }
    }
    stops
}

fn in_full<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
) -> Option<Vec<Waypoint>> {
    referee.action(before, turn).map(|(_, stops)| stops)
}

/// The hits of `stops` that `others` lack.
fn hits_beyond(stops: &[Waypoint], others: &[Waypoint]) -> Vec<PlaceName> {
    let is_new =
        |stop: &&Waypoint| !others.iter().any(|other| other.hit && other.name == stop.name);
    stops.iter().filter(|stop| stop.hit).filter(is_new).map(|stop| stop.name).collect()
}

fn places(stops: &[Waypoint]) -> Vec<usize> {
    let mut places: Vec<_> = stops.iter().map(|stop| stop.name.index()).collect();
    places.sort_unstable();
    places.dedup();
    places
}
