//! The public strategies give what they promise, and shrink.

use lympold::anglicorum::{Dice, Place, Reading, Side};
use lympold::fuzz::{self, Question, Variant};
use lympold::{Outcome, Position, Verdict};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};

use crate::test_engine::variant;

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The smallest value found of which `is_wanted` holds.
fn smallest<S: Strategy>(strategy: S, is_wanted: impl Fn(&S::Value) -> bool) -> S::Value {
    let result = runner(2000).run(&strategy, |value| {
        prop_assert!(!is_wanted(&value));
        Ok(())
    });
    match result {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("no such value was drawn: {other:?}"),
    }
}

#[test]
fn games_are_legal() {
    for name in [
        "default",
        "two-and-six",
        "own",
        "strict",
        "no-early-win",
        "shut-out",
        "english",
        "triolet",
    ] {
        let checked = runner(20).run(&fuzz::games(variant(name)), |record| {
            prop_assert_eq!(record.check().verdict(), Verdict::Legal);
            Ok(())
        });
        checked.expect("legal games");
    }
}

#[test]
fn plays_belong_to_their_questions() {
    let checked =
        runner(100).run(&fuzz::readings().prop_flat_map(fuzz::plays), |(question, play)| {
            let Question::Anglicorum { position, side, roll, reading, .. } = question else {
                return Err(TestCaseError::fail("another game"));
            };
            prop_assert!(position.plays(side, roll, reading).contains(&play));
            Ok(())
        });
    checked.expect("legal plays");
}

#[test]
fn readings_and_rolls_shrink_to_the_plainest() {
    let mut reading = Reading::default();
    reading.dice = Dice::TwoAndSix;
    assert_eq!(smallest(fuzz::readings(), |found| found.dice == Dice::TwoAndSix), reading);
    assert_eq!(smallest(fuzz::rolls(reading), |_| true).to_string(), "116");
}

#[test]
fn positions_include_endings_and_shrink_to_few_men() {
    let reading = Reading::default();
    let positions = || fuzz::positions(Variant::Anglicorum(reading));
    let men = |position| match position {
        Position::Anglicorum(men) => men,
        _ => panic!("another game"),
    };
    let drawn = smallest(positions(), |&found| men(found).outcome(reading) == Outcome::Draw);
    assert!(Side::BOTH.iter().all(|&side| men(drawn).men(side, Place::Bar) > 0), "{drawn}");
    let three_wait = |found: &Question| men(found.position()).men(Side::Red, Place::Bar) >= 3;
    let text = smallest(fuzz::questions(variant("default")), three_wait).position().to_string();
    assert!(text.starts_with("red bar(3) off(12); white ") && text.ends_with(" off(14)"), "{text}");
}
