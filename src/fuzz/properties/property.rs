//! The table of properties, and how one is run.

use std::cell::RefCell;

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{TestCaseError, TestError};

use super::case::{Case, Violation};
use super::scope::Scope;
use super::{anglicorum, records, solitaire, validator};
use crate::Record;
use crate::fuzz::coverage::Coverage;
use crate::fuzz::question::Question;
use crate::fuzz::random::Rng;
use crate::fuzz::strategy::{questions_under, runner};
use crate::rules::Game;

/// A statement that holds for every question of a game.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub game: Game,
    pub name: &'static str,
    check: fn(&mut Case<'_>) -> Result<(), Violation>,
}

pub const PROPERTIES: [Property; 11] = {
    const fn property(
        game: Game,
        name: &'static str,
        check: fn(&mut Case<'_>) -> Result<(), Violation>,
    ) -> Property {
        Property { game, name, check }
    }
    [
        property(Game::Anglicorum, "engines-agree", anglicorum::engines_agree),
        property(Game::Anglicorum, "faults-agree", anglicorum::faults_agree),
        property(Game::Anglicorum, "validator-agrees", validator::validator_agrees),
        property(Game::Anglicorum, "men-are-conserved", anglicorum::men_are_conserved),
        property(Game::Anglicorum, "colours-mirror", anglicorum::colours_mirror),
        property(Game::Anglicorum, "records-survive", records::records_survive),
        property(Game::Solitaire, "engines-agree", solitaire::engines_agree),
        property(Game::Solitaire, "validator-agrees", solitaire::validator_agrees),
        property(Game::Solitaire, "symmetries-hold", solitaire::symmetries_hold),
        property(Game::Solitaire, "class-is-kept", solitaire::class_is_kept),
        property(Game::Solitaire, "records-survive", records::records_survive),
    ]
};

/// The smallest case found for which a property does not hold.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub reason: String,
    pub record: Record,
}

impl Property {
    /// Checks `cases` cases, which depend on `seed` and `stream` alone.
    pub fn run(
        &self,
        scope: Scope,
        (seed, stream): (u64, u64),
        cases: u64,
    ) -> Result<Coverage, Counterexample> {
        self.run_on(&questions_under(|rng| scope.draw(rng)), (seed, stream), cases)
    }

    /// Checks one question, with the property's own choices made in several ways.
    pub fn run_at(&self, question: Question, seed: u64) -> Result<Coverage, Counterexample> {
        self.run_on(&proptest::strategy::Just(question), (seed, 0), 20)
    }

    fn run_on(
        &self,
        questions: &impl Strategy<Value = Question>,
        (seed, stream): (u64, u64),
        cases: u64,
    ) -> Result<Coverage, Counterexample> {
        let (strategy, mut runner) = ((questions, any::<u64>().no_shrink()), runner(seed, stream));
        let (coverage, last_text) = (RefCell::new(Coverage::default()), RefCell::new(None));
        let test = |(question, seed)| {
            let coverage = &mut coverage.borrow_mut();
            (self.check)(&mut Case { question, rng: Rng::with_seed(seed), coverage }).map_err(
                |violation| {
                    last_text.replace(violation.text.map(|text| (question, text)));
                    TestCaseError::fail(violation.reason)
                },
            )
        };
        for _ in 0..cases {
            let Ok(tree) = strategy.new_tree(&mut runner) else { continue };
            if let Err(TestError::Fail(reason, (question, _))) = runner.run_one(tree, test) {
                let text = match last_text.take() {
                    Some((about, text)) if about == question => text,
                    // The move list may be what is broken, so no play is taken from it.
                    _ => format!("{}\n{}\n", question.head(), question.turn(gap(self.game))),
                };
                return Err(Counterexample {
                    reason: reason.to_string(),
                    record: Record::written(&text),
                });
            }
        }
        Ok(coverage.into_inner())
    }
}

/// A play that is left open.
const fn gap(game: Game) -> &'static str {
    match game {
        Game::Anglicorum => "?",
        Game::Solitaire => "?-?",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzz::properties::case::require;

    #[test]
    fn every_property_holds_and_reaches_every_fault_and_ending() {
        let mut coverage =
            Coverage::of_properties([Game::Anglicorum, Game::Solitaire].map(Scope::AllOf));
        for property in PROPERTIES {
            match property.run(Scope::AllOf(property.game), (1, 0), 1500) {
                Ok(reached) => coverage.add(&reached),
                Err(found) => {
                    panic!("{}: {}\n{}", property.name, found.reason, found.record.text())
                }
            }
        }
        assert_eq!(coverage.gaps(), [""; 0]);
    }

    #[test]
    fn a_false_property_is_shrunk_to_the_men_who_matter() {
        let nobody_waits = |case: &mut Case<'_>| {
            require!(!case.question.position().to_string().contains("bar(2)"), "two on the bar");
            Ok(())
        };
        let property = Property { game: Game::Anglicorum, name: "false", check: nobody_waits };
        let found =
            property.run(Scope::AllOf(Game::Anglicorum), (1, 0), 500).expect_err("a failure");
        let start = found.record.tag("Start").expect("a start");
        assert_eq!(found.reason, "two on the bar");
        assert!(start.contains("bar(2) off(13)") && start.contains("off(14)"), "{start}");
    }
}
