//! The solver against a plain exhaustive search, which uses nothing but the rules.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

use super::puzzle::for_each_jump;
use super::review::Review;
use super::sieve::Sieve;
use super::table::{Reached, Tally};
use super::*;
use crate::rules::Outcome;
use crate::rules::solitaire::Hole;

fn ample() -> Budget {
    Budget::new(Duration::MAX, usize::MAX)
}

/// Counts winning sequences by trying every jump.
struct Plain {
    goal: Goal,
    known: FxHashMap<Position, u128>,
}

impl Plain {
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

fn wins(position: Position, solution: &Solution, goal: Goal) -> bool {
    let end = solution.jumps().iter().try_fold(position, |position, &jump| position.after(jump));
    end.is_some_and(|end| end.outcome(goal) == Outcome::Solved)
}

/// The positions of a game that goes on while there are choices and jumps.
fn play(start: Position, choices: &[Index]) -> Vec<Position> {
    let later = choices.iter().scan(start, |position, choice| {
        let successors: Vec<_> = position.successors().collect();
        *position = successors.get(choice.index(successors.len().max(1)))?.1;
        Some(*position)
    });
    [start].into_iter().chain(later).collect()
}

fn choices(most: usize) -> impl Strategy<Value = Vec<Index>> {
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
    fn problems()(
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_and_the_count_are_those_of_plain_search((start, goal) in problems()) {
        let expected = Plain::new(goal).count(start);
        prop_assert_eq!(count(start, goal, &ample()), Ok(expected));
        match solve(start, goal, &ample()).unwrap() {
            Verdict::Solved(solution) => prop_assert!(wins(start, &solution, goal)),
            Verdict::Impossible(proof) => prop_assert_eq!(expected, 0, "{:?}", proof),
        }
    }

    #[test]
    fn the_losing_turn_is_that_of_plain_search((start, goal) in problems(), turns in choices(13)) {
        let (game, mut plain) = (play(start, &turns), Plain::new(goal));
        let lost_at = game.iter().position(|&position| plain.count(position) == 0);
        let review = review(&game, goal, &ample());
        prop_assert_eq!(review.shortage, None);
        prop_assert_eq!(review.lost.map(|(turn, _)| turn), lost_at);
        let alive_at = lost_at.unwrap_or(game.len()).checked_sub(1);
        prop_assert_eq!(review.alive.as_ref().map(|(turn, _)| *turn), alive_at);
        if let Some((turn, solution)) = review.alive {
            prop_assert!(wins(game[turn], &solution, goal));
        }
    }

    /// On positions this small a beam always wins the race, so the other way is taken by force.
    #[test]
    fn the_exhaustive_search_alone_finds_a_solution((start, goal) in problems()) {
        let Some(puzzle) = narrow(start, goal).ok().filter(|it| it.length() > 1) else {
            return Ok(());
        };
        let budget = ample();
        let meeting = Exhaustive::<Reached>::new(&puzzle, &budget).unwrap().run_up_to(u64::MAX);
        let midway = meeting.unwrap().unwrap().midway;
        prop_assert_eq!(midway.is_some(), Plain::new(goal).count(start) > 0);
        if let Some(midway) = midway {
            prop_assert!(!puzzle.starts.contains(&midway) && !puzzle.goals.contains(&midway));
            let Ok(Settled::Solution(jumps)) = search::settle_through(&puzzle, midway, &budget)
            else {
                return Err(TestCaseError::fail("no way through the meeting"));
            };
            prop_assert!(wins(start, &Solution::chained(jumps), goal));
        }
    }

    #[test]
    fn a_small_memory_gives_the_same_count_or_none(
        (start, goal) in problems(),
        bytes in 0..60_000usize,
    ) {
        match count(start, goal, &Budget::new(Duration::MAX, bytes)) {
            Ok(count) => prop_assert_eq!(count, Plain::new(goal).count(start)),
            Err(shortage) => prop_assert_eq!(shortage, Shortage::Memory),
        }
    }
}

/// Searches as small as the ones above never fit a sieve.
#[test]
fn a_sieve_drops_many_losing_jumps_and_no_winning_one() {
    let end = Position::on(Board::French, HoleSet::only(Hole::CENTRE));
    let taken_back = (0..14).fold(exchanged(end), |it, _| it.successors().last().unwrap().1);
    let start = exchanged(taken_back);
    let (goal, mut plain) = (Goal::OnePeg, Plain::new(Goal::OnePeg));
    assert!(plain.count(start) > 0);
    let positions: Vec<_> = plain.known.keys().copied().collect();

    let mut sieve = Sieve::new(&narrow(start, goal).unwrap());
    sieve.fit(positions.iter().map(Position::peg_set).take(2000), 500, &ample()).unwrap();
    let (mut losing, mut dropped) = (0, 0);
    for position in positions {
        let mut passed = Vec::new();
        sieve.for_each_jump(position.peg_set(), |_, after| passed.push(after));
        for (_, after) in position.successors() {
            let (loses, passes) = (plain.count(after) == 0, passed.contains(&after.peg_set()));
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
fn a_review_with_no_time_keeps_the_proofs_that_need_no_search() {
    let game = ["b4 c4 e4", "a4 e4"].map(|pegs| Position::on(Board::French, HoleSet::named(pegs)));
    let review = review(&game, Goal::OnePeg, &Budget::new(Duration::ZERO, usize::MAX));
    let lost = Some((1, Proof::NoJump));
    assert_eq!(review, Review { alive: None, lost, shortage: Some(Shortage::Time) });
}

#[test]
fn a_peg_is_stranded_from_the_last_time_that_it_lost_its_neighbours() {
    let game = ["c1 c2 d2 e2 e3 g5", "c1 c2 d2 e1 g5", "c1 e2 e1 g5"];
    let game = game.map(|pegs| Position::on(Board::French, HoleSet::named(pegs)));
    let [c1, g5] = [*b"c1", *b"g5"].map(Hole::named);
    let both = [Stranded { since: 0, peg: g5 }, Stranded { since: 2, peg: c1 }];
    assert_eq!(stranded(&game, Goal::OnePeg), both);
    let on_g5 = Goal::Figure(Position::on(Board::French, HoleSet::only(g5)));
    assert_eq!(stranded(&game, on_g5), both[1..]);
}
