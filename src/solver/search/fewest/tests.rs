//! The search for the fewest moves against a plain breadth-first one, which uses only the rules.

use proptest::prelude::*;
use proptest::sample::Index;
use rustc_hash::FxHashSet;

use super::Fewest;
use super::bound::Bound;
use super::pass::Passes;
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position};
use crate::solver::budget::Budget;
use crate::solver::search::decide::{Decision, decide};
use crate::solver::search::refutation::narrow;
use crate::solver::search::tests::{check, choices, play, problems};

/// The fewest new moves to the goal, when the peg on `landing` has just jumped.
fn reference(start: Position, landing: Option<Hole>, goal: Goal) -> Option<usize> {
    let last_pegs = match goal {
        Goal::OnePeg => 1,
        Goal::Figure(figure) => figure.pegs().count(),
    };
    let mut seen = FxHashSet::default();
    let mut level = vec![(start, landing)];
    for moves in 0.. {
        let mut next = Vec::new();
        while let Some((position, landing)) = level.pop() {
            if position.outcome(goal) == Outcome::Solved {
                return Some(moves);
            } else if position.pegs().count() > last_pegs && seen.insert((position, landing)) {
                for (jump, after) in position.successors() {
                    let queue = if Some(jump.from()) == landing { &mut level } else { &mut next };
                    queue.push((after, Some(jump.to())));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    None
}

fn wins(start: Position, jumps: &[Jump], goal: Goal) -> bool {
    let end = jumps.iter().copied().try_fold(start, Position::after);
    end.is_some_and(|end| end.outcome(goal) == Outcome::Solved)
}

/// A few jumps from a board that is nearly full, whose corners are what the bound counts.
fn crowded() -> impl Strategy<Value = (Position, Goal)> {
    (any::<bool>(), any::<Index>(), choices(8), choices(6)).prop_map(|(is_french, at, to, on)| {
        let board = if is_french { Board::French } else { Board::English };
        let vacancy = *at.get(&board.holes().collect::<Vec<_>>());
        let start = play(Position::all_but(board, HoleSet::only(vacancy)), &to).pop().unwrap();
        let end = play(start, &on).pop().unwrap();
        (start, Goal::Figure(end))
    })
}

/// Each problem, often with a peg that has just landed and can go on.
fn games() -> impl Strategy<Value = (Position, Option<Hole>, Goal)> {
    (prop_oneof![3 => problems(), 1 => crowded()], any::<Option<Index>>()).prop_map(
        |((start, goal), peg)| {
            let jumpers: Vec<_> = start.jumps().map(Jump::from).collect();
            (start, peg.filter(|_| !jumpers.is_empty()).map(|peg| *peg.get(&jumpers)), goal)
        },
    )
}

#[test]
fn the_fewest_moves_are_those_of_the_reference() {
    check::<_, 3>(games(), |(start, landing, goal)| {
        let budget = Budget::default();
        let Ok(Decision::Solved(jumps)) = decide(start, goal, &budget) else { return Ok(None) };
        let mut fewest = Fewest { width: 1, ..Fewest::new(jumps, landing) };
        let at_first = fewest.moves();
        prop_assert_eq!(fewest.improve(start, goal, &budget), Ok(()));
        prop_assert!(wins(start, &fewest.jumps, goal));
        prop_assert_eq!(Some(fewest.moves()), reference(start, landing, goal));
        prop_assert_eq!(fewest.at_least, fewest.moves());
        let goes_on = fewest.moves() < Jump::chains(&fewest.jumps).count();
        Ok(Some(if goes_on { 2 } else { usize::from(fewest.moves() < at_first) }))
    });
}

#[test]
fn the_bound_is_never_above_the_fewest_moves() {
    check::<_, 2>((games(), 6..=17usize), |((start, _, goal), watched)| {
        let budget = Budget::default();
        let Ok(Decision::Solved(jumps)) = decide(start, goal, &budget) else { return Ok(None) };
        let bound = Bound::new(&narrow(start, goal).unwrap(), watched, &budget).unwrap();
        let (mut position, mut is_met) = (start, false);
        for jump in jumps {
            let least = reference(position, None, goal).unwrap();
            let needed = bound.moves_needed(position.peg_set());
            prop_assert!(needed <= least, "{needed} > {least} in {position}");
            is_met |= needed == least && least > 1;
            position = position.after(jump).unwrap();
        }
        Ok(Some(usize::from(is_met)))
    });
}

#[test]
fn a_pass_that_is_too_narrow_claims_no_more_than_is_true() {
    let cases = (games(), 1..12usize, 0..3usize, 6..=14usize);
    check::<_, 2>(cases, |((start, landing, goal), width, slack, watched)| {
        let Some(puzzle) = narrow(start, goal).ok().filter(|puzzle| puzzle.length() > 0) else {
            return Ok(None);
        };
        let Some(least) = reference(start, landing, goal) else { return Ok(None) };
        let budget = Budget::default();
        let bound = Bound::new(&puzzle, watched, &budget).unwrap();
        let mut passes = Passes::new(&puzzle, landing.into_iter().collect());
        let findings = passes.run((width, least + slack), &bound, &budget).unwrap();
        prop_assert!(findings.at_least <= least);
        if let Some(jumps) = findings.better {
            prop_assert!(wins(start, &jumps, goal));
            prop_assert!(Fewest::new(jumps, landing).moves() < least + slack);
        }
        Ok(Some(usize::from(findings.at_least == least)))
    });
}

#[test]
fn wherever_the_budget_runs_out_the_truth_lies_between_the_bounds() {
    check::<_, 2>((games(), 0..60u64), |((start, landing, goal), work)| {
        let Ok(Decision::Solved(jumps)) = decide(start, goal, &Budget::default()) else {
            return Ok(None);
        };
        let mut fewest = Fewest { width: 1, ..Fewest::new(jumps, landing) };
        let is_done = fewest.improve(start, goal, &Budget::default().work(work)).is_ok();
        let least = reference(start, landing, goal).unwrap();
        prop_assert!(wins(start, &fewest.jumps, goal));
        prop_assert!((fewest.at_least..=fewest.moves()).contains(&least));
        prop_assert_eq!(is_done, fewest.at_least == fewest.moves());
        Ok(Some(usize::from(is_done)))
    });
}

/// The random positions are too small for a pass to fit its pagoda counts, and these are not.
#[test]
fn a_pass_that_prunes_by_pagodas_loses_no_solution() {
    let pegs = HoleSet::named("d2 e2 b3 c3 d3 e3 b4 c4 d4 e4 f4 c5 d5 e5 d6");
    let (start, budget) = (Position::on(Board::English, pegs), Budget::default());
    let least = reference(start, None, Goal::OnePeg).unwrap();
    let puzzle = narrow(start, Goal::OnePeg).unwrap();
    let bound = Bound::new(&puzzle, 6, &budget).unwrap();
    let mut passes = Passes::new(&puzzle, HoleSet::EMPTY);
    let findings = passes.run((usize::MAX, pegs.len()), &bound, &budget).unwrap();
    assert_eq!(findings.at_least, least);
    assert_eq!(findings.better.map(|jumps| Jump::chains(&jumps).count()), Some(least));
    assert!(budget.examined() > 1000 * pegs.len() as u64, "{}", budget.examined());
}
