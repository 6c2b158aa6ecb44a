//! One random game of solitaire, from its start to its end.

use super::stream::RandomStream;
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, HoleSet, Jump, Position};

/// A full board but for any one hole.
pub(super) fn any_vacancy(board: Board, random: &mut RandomStream) -> Position {
    let vacancy = board.holes().nth(random.below(board.hole_set().len()));
    Position::all_but(board, vacancy.map_or(HoleSet::EMPTY, HoleSet::only))
}

/// Chooses each jump evenly among those open.
pub(super) fn play(
    mut position: Position,
    goal: Goal,
    random: &mut RandomStream,
) -> (Vec<Jump>, Outcome) {
    let (mut jumps, mut open) = (Vec::new(), Vec::new());
    loop {
        let outcome = position.outcome(goal);
        open.clear();
        open.extend(position.successors());
        match random.choose(&open).filter(|_| outcome == Outcome::Unfinished) {
            Some((jump, after)) => {
                jumps.push(jump);
                position = after;
            }
            None => return (jumps, outcome),
        }
    }
}
