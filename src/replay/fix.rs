//! The legal steps that an illegal turn most likely stands for.

use super::guess::{Guess, Guesser};
use crate::notation::{Body, Node, Steps, Waypoint, WrittenTurn};

/// How many nodes after the turn a candidate is tried on.
const LOOK_AHEAD: usize = 400;

/// Among the closest legal turns with the same side and roll, the one after which most of the
/// record stays legal. One a little farther off is taken only if it saves all the rest.
/// A turn that has no place in common with the written one is no fix of it.
pub(super) fn fix<R: Guesser>(
    referee: &R,
    before: &R::State,
    turn: WrittenTurn<'_>,
    body: &Body,
    text: &str,
    rest: &[Node],
) -> Option<String> {
    if turn.has_gap() || turn.is_sic {
        return None;
    }
    let rest = &rest[..rest.len().min(LOOK_AHEAD)];
    let rated =
        |guess: Guess<R::State>| (nodes_lost(referee, guess.after, body, text, rest), guess);
    let is_written = |stop: &Waypoint| turn.stops.iter().any(|written| written.name == stop.name);
    let is_akin = |guess: &Guess<_>| {
        (guess.turn.side, guess.turn.roll) == (turn.side, turn.roll)
            && guess.turn.stops.iter().any(is_written)
    };
    let mut candidates: Vec<_> =
        referee.slips(before, turn).into_iter().filter(is_akin).map(rated).collect();
    if candidates.iter().all(|&(lost, _)| lost > 0) {
        let mut others = referee.replacements(before, turn);
        others.retain(is_akin);
        let closest = candidates
            .iter()
            .map(|(_, guess)| guess)
            .chain(&others)
            .map(|guess| guess.changes)
            .min()?;
        candidates
            .extend(others.into_iter().filter(|guess| guess.changes <= closest + 1).map(rated));
    }
    // Steps that can be played in their written order make the better advice.
    let is_plain =
        |guess: &Guess<_>| referee.play_fast(&mut { *before }, guess.turn.written()).is_some();
    let oddness = |guess: &Guess<_>| guess.oddness + if is_plain(guess) { 0 } else { 4 };
    let rank =
        |(lost, guess): &&(usize, Guess<_>)| (*lost > 0, guess.changes, *lost, oddness(guess));
    let (_, best) = candidates.iter().min_by_key(rank)?;
    let reordered =
        referee.in_playing_order(before, best.turn.written()).filter(|_| !is_plain(best));
    Some(Steps { game: R::GAME, stops: reordered.as_ref().unwrap_or(&best.turn.stops) }.to_string())
}

/// How many of `nodes` are left when the line that they continue meets its next error.
fn nodes_lost<R: Guesser>(
    referee: &R,
    mut state: R::State,
    body: &Body,
    text: &str,
    nodes: &[Node],
) -> usize {
    for (index, node) in Node::along_line(nodes) {
        let next = match node {
            Node::Turn(turn) => referee.play(&state, body.written(turn)),
            Node::Comment(comment) => {
                let is_true = |stated| referee.stated_position(stated) == Some(R::position(&state));
                comment
                    .checkpoint(text)
                    .or(body.picture(comment))
                    .is_none_or(is_true)
                    .then_some(state)
            }
            Node::Variation(_) | Node::End(_) | Node::Break(_) => Some(state),
        };
        match next {
            Some(next) => state = next,
            None => return nodes.len() - index,
        }
    }
    0
}
