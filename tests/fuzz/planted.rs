//! The default effort finds every planted bug, and lets a correct engine pass.

use std::collections::BTreeSet;

use lympold::anglicorum::{Place, Side, Win};
use lympold::fuzz::{self, Answer, Failure, Options, Question};
use lympold::{Code, Outcome, Position, Verdict};

use crate::test_engine::{Bug, PLANTED, answer, variant};

/// Half of what a run asks, so that a bug which grows harder to find shows before it is missed.
const MOST_NEEDED: u64 = 1500;

fn hunt(bug: Bug, variant_name: &str, seed: u64) -> Option<Failure> {
    let mut options = Options::new(variant(variant_name));
    options.seed = seed;
    fuzz::engine(options, |question| answer(question, Some(bug))).err()
}

fn in_play(position: Position) -> usize {
    match position {
        Position::Anglicorum(men) => {
            Side::BOTH.map(|side| 15 - usize::from(men.men(side, Place::Off))).iter().sum()
        }
        Position::Solitaire(pegs) => pegs.pegs().count(),
        _ => panic!("a game that the tests do not know"),
    }
}

#[test]
fn every_planted_bug_is_found_shrunk_and_explained() {
    for &(bug, variant_name, words) in PLANTED {
        let failure = hunt(bug, variant_name, 0).unwrap_or_else(|| panic!("{bug:?} is not found"));
        let (report, text) = (failure.record().check(), failure.to_string());
        let headline = text.lines().next().expect("a headline");
        println!("{bug:?}, question {}: {text}\n", failure.found_after());
        assert!(failure.found_after() <= MOST_NEEDED, "{bug:?} took {}", failure.found_after());
        assert_eq!(text.contains("missed: "), text.contains("reason: "), "{bug:?}: {text}");
        assert!(words.split('|').any(|word| text.contains(word)), "{bug:?}: {text}");
        assert_eq!(failure.code(), report.first_error().map(|error| error.code()), "{text}");
        match report.first_error() {
            Some(error) => {
                assert_eq!((report.verdict(), error.turn()), (Verdict::Illegal, Some(1)), "{text}");
                assert!(headline.ends_with(error.code().name()), "{bug:?}: {text}");
            }
            None => assert_eq!(report.turns(), 1, "{bug:?}: {text}"),
        }
        // An ending needs its men: 17 for the figure, and up to 28 if its winner is walled out too.
        let is_about_an_ending = words.contains("says") || format!("{bug:?}").contains("Figure");
        let most =
            if is_about_an_ending || matches!(bug, Bug::WinMustUseMost | Bug::StopsAtLurching) {
                28
            } else {
                9
            };
        assert!(in_play(failure.question().position()) <= most, "{bug:?}: {text}");
    }
}

#[test]
fn a_correct_engine_passes_and_meets_every_ending() {
    for name in BTreeSet::from_iter(PLANTED.iter().map(|&(_, name, _)| name)) {
        let mut options = Options::new(variant(name));
        options.questions = if name == "default" { options.questions } else { 400 };
        let coverage =
            fuzz::engine(options, |question| answer(question, None)).expect("no failure");
        let table = coverage.to_string();
        assert!(!table.split_whitespace().any(|cell| cell == "0"), "{name}:\n{table}");
        assert!(
            coverage.ending(Outcome::Won(Side::Red, Win::BearOff))
                + coverage.ending(Outcome::Solved)
                > 0
        );
        assert!(coverage.fault(Code::Blocked) + coverage.fault(Code::NoSuchHole) > 0);
    }
}

#[test]
fn an_answer_that_cannot_be_used_is_an_error() {
    let failure_of = |answer: fn(&Question) -> Answer| {
        let failure = fuzz::engine(Options::new(variant("french")), answer).expect_err("a failure");
        assert_eq!(failure.record().check().verdict(), Verdict::Legal);
        failure.to_string()
    };
    assert!(failure_of(|_| Answer::new(["\u{1b}[2J"])).contains("`␛[2J`, which is not a position"));
    assert!(failure_of(|_| Answer::new(["d4"]).with_outcomes([""; 0])).contains("gave 0 for 1"));
    assert!(failure_of(|_| Answer::new(["d4"]).with_outcomes(["won"])).contains("not an outcome"));
    assert!(failure_of(|_| panic!("on purpose")).starts_with("the engine panicked: on purpose"));
}

#[test]
fn a_missed_play_is_explained_by_the_rule_that_the_engine_lacks() {
    for (bug, reason) in [
        (Bug::NoPileOn13, "far half"),
        (Bug::DiceInOrder, "in any order"),
        (Bug::MustUseMostDice, "the turn ends, even if"),
        (Bug::MustUseLargerDie, "the turn ends, even if"),
        (Bug::PassGivesNothing, "the position unchanged"),
        (Bug::MustPlayOnAfterFigure, "so the turn may stop early"),
        (Bug::WinMustUseMost, "so the turn may stop early"),
        (Bug::MustStopAtFigure, "may also play on"),
        (Bug::LastPointIsSafe, "he is hit"),
        (Bug::BlockedDieIsLost, "passes to another"),
        (Bug::ExactDieOnly, "bears him off"),
        (Bug::HomeJudgedOnce, "brings the last man home"),
        (Bug::OwnEntryOnlyOnStart, "may enter on"),
        (Bug::NoJumpIntoF6, "has a hole at f6"),
    ] {
        let &(_, name, _) = PLANTED.iter().find(|planted| planted.0 == bug).expect("a planted bug");
        // Some of these also allow what is illegal, which may be met first.
        let mut texts =
            (0..20).filter_map(|seed| hunt(bug, name, seed)).map(|found| found.to_string());
        let text = texts.find(|text| text.contains("missed: "));
        let text = text.unwrap_or_else(|| panic!("{bug:?} misses nothing"));
        assert!(
            text.split_whitespace().collect::<Vec<_>>().join(" ").contains(reason),
            "{bug:?}: {text}"
        );
    }
}

#[test]
fn a_panic_is_shrunk_unless_it_does_not_recur() {
    let options = Options::new(variant("french"));
    let failure = fuzz::engine(options, |question| {
        assert!(in_play(question.position()) < 20, "too many pegs");
        answer(question, None)
    });
    assert_eq!(in_play(failure.expect_err("a panic").question().position()), 20);

    let mut calls = 0;
    let failure = fuzz::engine(options, |question| {
        calls += 1;
        assert_ne!(calls, 5);
        answer(question, None)
    });
    let failure = failure.expect_err("a panic");
    assert_eq!((failure.found_after(), failure.is_wrong_answer()), (5, false));
    assert!(failure.explanation().contains("earlier questions"), "{failure}");
}

/// The figures of `docs/performance.md`.
#[test]
#[ignore = "takes minutes"]
fn questions_needed_over_many_seeds() {
    let mut all = Vec::new();
    for &(bug, variant_name, _) in PLANTED {
        let found =
            (0..20).map(|seed| hunt(bug, variant_name, seed).map(|found| found.found_after()));
        let mut needed: Vec<_> = found.map(|asked| asked.unwrap_or(u64::MAX)).collect();
        needed.sort_unstable();
        println!("{:26} median {:4}, most {:4}", format!("{bug:?}"), needed[9], needed[19]);
        all.extend(needed);
    }
    all.sort_unstable();
    println!("{} bugs: median {}, most {}", PLANTED.len(), all[all.len() / 2], all[all.len() - 1]);
    assert!(all[all.len() - 1] <= MOST_NEEDED, "a bug was found late, or not at all");
}
