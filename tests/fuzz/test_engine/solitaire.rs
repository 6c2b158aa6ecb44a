//! Solitaire, on sets of holes.

use std::collections::BTreeSet;

use lympold::solitaire::{Board, Goal, Hole, Position};

use super::Bug::{self, *};

type Pegs = BTreeSet<Hole>;

pub fn results(position: Position, goal: Goal, bug: Option<Bug>) -> Vec<(String, String)> {
    let board = if bug == Some(FrenchHoles) { Board::French } else { position.board() };
    let mut directions = vec![(0, -1), (0, 1), (1, 0), (-1, 0)];
    if bug == Some(Diagonals) {
        directions.extend([(1, 1), (-1, -1)]);
    }
    let result = |end: Pegs| {
        let tried = &directions[usize::from(bug == Some(StuckIgnoresUp))..];
        // These bugs are to show in the list of jumps, and not sooner in an outcome.
        let judge = bug.filter(|bug| ![JumpsOverNothing, LandsOnAPeg].contains(bug));
        let tried = if bug == Some(Diagonals) { &tried[..4] } else { tried };
        let is_stuck = ends(&end, board, tried, judge).is_empty();
        let is_solved = is_goal(&end, goal, bug) && (is_stuck || bug != Some(SolvedOnlyIfStuck));
        let outcome = match (is_solved, is_stuck) {
            (true, _) => "solved",
            (_, true) => "stuck",
            _ => "unfinished",
        };
        (end.iter().map(Hole::to_string).collect::<Vec<_>>().join(" "), outcome.to_owned())
    };
    ends(&position.pegs().collect(), board, &directions, bug).into_iter().map(result).collect()
}

fn ends(pegs: &Pegs, board: Board, directions: &[(i8, i8)], bug: Option<Bug>) -> Vec<Pegs> {
    let is_at = |hole: Hole, name: &str| hole.to_string() == name;
    let jump = |from: Hole, (right, down): (i8, i8)| {
        let along = |n: i8| {
            Hole::new(
                from.column().checked_add_signed(n * right)?,
                from.row().checked_add_signed(n * down)?,
            )
        };
        let (over, to) = (along(1)?, along(2)?);
        let is_legal = (board.has(to) || bug == Some(CornerIsAHole) && is_at(to, "g6"))
            && (pegs.contains(&over) || bug == Some(JumpsOverNothing))
            && (!pegs.contains(&to) || bug == Some(LandsOnAPeg))
            && !(bug == Some(NoJumpIntoF6) && is_at(to, "f6"));
        let stays = |&peg: &Hole| peg != from && (peg != over || bug == Some(JumpedPegStays));
        is_legal.then(|| pegs.iter().copied().filter(stays).chain([to]).collect())
    };
    pegs.iter()
        .flat_map(|&from| directions.iter().filter_map(move |&way| jump(from, way)))
        .collect()
}

fn is_goal(pegs: &Pegs, goal: Goal, bug: Option<Bug>) -> bool {
    let Goal::Figure(figure) = goal else {
        return match bug {
            Some(TwoPegsSolve) => pegs.len() <= 2,
            Some(G5DoesNotSolve) => pegs.len() == 1 && pegs.first().copied() != Hole::new(6, 4),
            _ => pegs.len() == 1,
        };
    };
    let figure: Pegs = figure.pegs().collect();
    match bug {
        Some(OnePegSolvesAnyGoal | GoalByCount) => pegs.len() == figure.len(),
        Some(GoalMayHaveMore) => pegs.is_superset(&figure),
        Some(GoalMayHaveFewer) => pegs.is_subset(&figure),
        _ => *pegs == figure,
    }
}
