//! The solver against a plain exhaustive search, which uses nothing but the rules.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use rustc_hash::{FxHashMap, FxHashSet};

use super::decide::{Decision, TurnBounds, count, decide, last_pegs};
use super::exhaustive::Exhaustive;
use super::pruner::Pruner;
use super::puzzle::for_each_jump;
use super::refutation::{Refutation, narrow};
use super::settle::{Settled, settle_through};
use super::table::{Counter, Presence, Ways};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position};
use crate::solver::budget::{Budget, Shortage};
use crate::solver::solution::chained;

fn ample() -> Budget {
    Budget::default()
}

/// Counts winning sequences by trying every jump.
struct Reference {
    goal: Goal,
    known: FxHashMap<Position, u128>,
}

impl Reference {
    fn new(goal: Goal) -> Self {
        Self { goal, known: FxHashMap::default() }
    }

    fn count(&mut self, position: Position) -> u128 {
        if position.outcome(self.goal) == Outcome::Solved {
            return 1;
        } else if let Some(&count) = self.known.get(&position) {
            return count;
        }
        let count = position.successors().map(|(_, after)| self.count(after)).sum();
        self.known.insert(position, count);
        count
    }
}

/// Whether the jumps win in the order in which they are given to a player.
fn wins(position: Position, jumps: Vec<Jump>, goal: Goal) -> bool {
    let end = chained(jumps).into_iter().try_fold(position, Position::after);
    end.is_some_and(|end| end.outcome(goal) == Outcome::Solved)
}

/// The positions of a game that goes on while there are choices and jumps.
pub(super) fn play(start: Position, choices: &[Index]) -> Vec<Position> {
    let later = choices.iter().scan(start, |position, choice| {
        let successors: Vec<_> = position.successors().collect();
        *position = successors.get(choice.index(successors.len().max(1)))?.1;
        Some(*position)
    });
    [start].into_iter().chain(later).collect()
}

pub(super) fn choices(most: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..=most)
}

fn exchanged(position: Position) -> Position {
    Position::all_but(position.board(), position.peg_set())
}

/// `pegs` with their images in the mirrors that the bits of `mirrors` choose.
fn made_symmetric(pegs: Position, mirrors: u8) -> Position {
    let images: [fn(Hole) -> Option<Hole>; 3] = [
        |hole| Hole::new(6 - hole.column(), hole.row()),
        |hole| Hole::new(hole.column(), 6 - hole.row()),
        |hole| Hole::new(hole.row(), hole.column()),
    ];
    let chosen = (0..3).filter(|bit| mirrors >> bit & 1 == 1).map(|bit| images[bit]);
    let all =
        chosen.fold(pegs.peg_set(), |set, image| set | set.iter().filter_map(image).collect());
    Position::on(pegs.board(), all)
}

prop_compose! {
    /// Scattered pegs are nearly always hopeless, so a start is made by taking jumps back from a
    /// few pegs. Its goal is those, or one peg, or where it leads at random, or unrelated.
    pub(super) fn problems()(
        board in select(vec![Board::French, Board::English]),
        seeds in prop::collection::vec(any::<Index>(), 1..4),
        back in choices(12),
        forth in choices(12),
        mirrors in prop_oneof![Just(0), 1..8u8],
        kind in 0..6,
    ) -> (Position, Goal) {
        let holes: Vec<_> = board.holes().collect();
        let lone = |seed: &Index| Position::on(board, HoleSet::only(*seed.get(&holes)));
        let few = Position::on(board, seeds.iter().map(|seed| *seed.get(&holes)).collect());
        let origin = if kind < 3 { lone(&seeds[0]) } else { few };
        let starts = play(exchanged(origin), &back).into_iter().map(exchanged);
        let mut starts = starts.map(|start| made_symmetric(start, mirrors));
        let start = starts.rfind(|start| start.pegs().count() <= 14).unwrap_or(origin);
        let goal = match kind {
            0 | 1 => Goal::OnePeg,
            2 | 3 => Goal::Figure(origin),
            4 => Goal::Figure(play(start, &forth).pop().unwrap()),
            _ => Goal::Figure(made_symmetric(lone(&seeds[0]), mirrors)),
        };
        (start, goal)
    }
}

/// Runs a property that says which of `N` kinds each case was, if any. It fails unless each kind
/// came up often, so that it cannot pass by never meeting what it is about.
pub(super) fn check<S: Strategy, const N: usize>(
    cases: S,
    property: impl Fn(S::Value) -> Result<Option<usize>, TestCaseError>,
) {
    const OFTEN: u32 = 20;
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let seen = [const { Cell::new(0) }; N];
    let counted = |case| {
        property(case)?.into_iter().for_each(|kind| seen[kind].update(|seen| seen + 1));
        Ok(())
    };
    TestRunner::new(config).run(&cases, counted).unwrap();
    assert!(seen.iter().all(|seen| seen.get() >= OFTEN), "cases of each kind: {seen:?}");
}

#[test]
fn the_decision_and_the_count_are_those_of_the_reference() {
    check::<_, 2>(problems(), |(start, goal)| {
        let expected = Reference::new(goal).count(start);
        prop_assert_eq!(count(start, goal, &ample()), Ok(expected));
        match decide(start, goal, &ample()).unwrap() {
            Decision::Solved(jumps) => prop_assert!(wins(start, jumps, goal)),
            Decision::Impossible(proof) => prop_assert_eq!(expected, 0, "{:?}", proof),
        }
        Ok(Some(usize::from(expected > 0)))
    });
}

#[test]
fn the_losing_turn_is_that_of_the_reference() {
    check::<_, 3>((problems(), choices(13)), |((start, goal), turns)| {
        let (game, mut reference) = (play(start, &turns), Reference::new(goal));
        let lost_at = game.iter().position(|&position| reference.count(position) == 0);
        let bounds = TurnBounds::of_game(&game, goal, &ample());
        prop_assert_eq!(bounds.shortage, None);
        prop_assert_eq!(bounds.lost.map(|(turn, _)| turn), lost_at);
        let alive_at = lost_at.unwrap_or(game.len()).checked_sub(1);
        prop_assert_eq!(bounds.alive.as_ref().map(|(turn, _)| *turn), alive_at);
        if let Some((turn, jumps)) = bounds.alive {
            prop_assert!(wins(game[turn], jumps, goal));
        }
        // Lost from the start, lost on the way, or never.
        Ok(Some(lost_at.map_or(2, |turn| turn.min(1))))
    });
}

/// On positions this small a beam always wins the race, so the other way is taken by force.
#[test]
fn the_exhaustive_search_alone_finds_a_solution() {
    check::<_, 1>(problems(), |(start, goal)| {
        let Some(puzzle) = narrow(start, goal).ok().filter(|puzzle| puzzle.length() > 1) else {
            return Ok(None);
        };
        let budget = ample();
        let meeting = Exhaustive::<Presence>::new(&puzzle, &budget).unwrap().run_up_to(u64::MAX);
        let midway = meeting.unwrap().unwrap().midway;
        prop_assert_eq!(midway.is_some(), Reference::new(goal).count(start) > 0);
        let Some(midway) = midway else { return Ok(None) };
        prop_assert!(!puzzle.starts.contains(&midway) && !puzzle.goals.contains(&midway));
        let Ok(Settled::Solution(jumps)) = settle_through(&puzzle, midway, &budget) else {
            return Err(TestCaseError::fail("no way through the meeting"));
        };
        prop_assert!(wins(start, jumps, goal));
        Ok(Some(0))
    });
}

/// Only a count that took a search is evidence that a search fits.
fn same_count_or(
    expected: Shortage,
    (start, goal): (Position, Goal),
    budget: &Budget,
) -> Result<Option<usize>, TestCaseError> {
    let found = count(start, goal, budget);
    match found {
        Ok(count) => prop_assert_eq!(count, Reference::new(goal).count(start)),
        Err(shortage) => prop_assert_eq!(shortage, expected),
    }
    Ok(if found.is_err() { Some(1) } else { (budget.examined() > 1).then_some(0) })
}

#[test]
fn a_small_memory_gives_the_same_count_or_none() {
    check::<_, 2>((problems(), 0..90_000usize), |(problem, bytes)| {
        same_count_or(Shortage::Memory, problem, &ample().memory(bytes))
    });
}

#[test]
fn a_little_work_gives_the_same_count_or_none() {
    check::<_, 2>((problems(), 0..40u64), |(problem, positions)| {
        same_count_or(Shortage::Work, problem, &ample().work(positions))
    });
}

/// Searches as small as the ones above never fit a pruner.
#[test]
fn a_pruner_drops_many_losing_jumps_and_no_winning_one() {
    let end = Position::on(Board::French, HoleSet::only(Hole::CENTRE));
    let taken_back = (0..14).fold(exchanged(end), |pegs, _| pegs.successors().last().unwrap().1);
    let start = exchanged(taken_back);
    let (goal, mut reference) = (Goal::OnePeg, Reference::new(Goal::OnePeg));
    assert!(reference.count(start) > 0);
    let positions: Vec<_> = reference.known.keys().copied().collect();

    let mut pruner = Pruner::new(&narrow(start, goal).unwrap());
    pruner.fit(positions.iter().map(Position::peg_set).take(2000), 500, &ample()).unwrap();
    let (mut losing, mut dropped) = (0, 0);
    for position in positions {
        let mut passed = Vec::new();
        pruner.for_each_jump(position.peg_set(), |_, after| passed.push(after));
        for (_, after) in position.successors() {
            let (loses, passes) = (reference.count(after) == 0, passed.contains(&after.peg_set()));
            assert!(loses || passes, "{after:?} can still win");
            losing += u32::from(loses);
            dropped += u32::from(!passes);
        }
    }
    assert!(dropped > losing / 4, "{dropped} of {losing}");
}

#[test]
fn the_fast_jumps_are_those_of_the_rules() {
    for board in [Board::French, Board::English] {
        // Each pair of pegs alone on the board, and each lone vacancy.
        let singles = || board.holes().map(HoleSet::only);
        let pairs = singles().flat_map(|one| singles().map(move |other| one | other));
        for pegs in pairs.chain(singles().map(|hole| hole ^ board.hole_set())) {
            let mut fast = Vec::new();
            for_each_jump(board, pegs, |_, after| fast.push(after));
            let ruled = Position::on(board, pegs).successors().map(|(_, after)| after.peg_set());
            assert_eq!(fast, ruled.collect::<Vec<_>>());
        }
    }
}

#[test]
fn ways_carry_past_64_bits_and_own_up_to_overflow() {
    let mut ways = Ways::ONE;
    for doublings in 0..96 {
        assert_eq!(ways.ways(), Some(1 << doublings));
        ways.add(ways);
    }
    assert_eq!(ways.ways(), None);
}

#[test]
fn a_cancelled_review_keeps_the_proofs_that_need_no_search() {
    let game = ["b4 c4 e4", "a4 e4"].map(|pegs| Position::on(Board::French, HoleSet::named(pegs)));
    let budget = ample();
    budget.cancel();
    let (lost, shortage) = (Some((1, Refutation::NoJump)), Some(Shortage::Cancelled));
    assert_eq!(
        TurnBounds::of_game(&game, Goal::OnePeg, &budget),
        TurnBounds { alive: None, lost, shortage }
    );
}

#[test]
fn the_holes_for_a_last_peg_are_those_of_the_reference() {
    check::<_, 3>(problems(), |(start, _)| {
        let (mut level, mut holes) = (FxHashSet::from_iter([start]), HoleSet::EMPTY);
        while !level.is_empty() {
            let lone = level.iter().map(Position::peg_set).filter(|pegs| pegs.len() == 1);
            holes = lone.fold(holes, |holes, peg| holes | peg);
            level = level.iter().flat_map(|it| it.successors()).map(|(_, after)| after).collect();
        }
        let found = last_pegs(start, &ample());
        prop_assert_eq!(found.iter().map(|(hole, _)| *hole).collect::<HoleSet>(), holes);
        for (hole, way) in found {
            let goal = Goal::Figure(Position::on(start.board(), HoleSet::only(hole)));
            prop_assert!(wins(start, way.unwrap(), goal));
        }
        Ok(Some(holes.len().min(2)))
    });
}
