//! The named properties of this crate's own rules, which `lympold fuzz` runs.

mod anglicorum;
mod case;
mod solitaire;

use std::cell::RefCell;

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{TestCaseError, TestError};

use super::coverage::Coverage;
use super::question::{Question, Variant};
use super::random::{Choices, Playout, Rng, record_of};
use super::strategy::{questions_under, runner};
use crate::Record;
use crate::diagnostic::Code;
use crate::notation::Word;
use crate::resolve::Coordinates;
use crate::rules::Game;
use crate::rules::anglicorum::Reading;
use crate::rules::solitaire::{Board, Goal, Position, Problem};
use case::{Case, Violation, require};

/// A statement that holds for every question of a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Property {
    pub(super) game: Game,
    pub(super) name: &'static str,
    check: fn(&mut Case<'_>) -> Result<(), Violation>,
}

pub(super) const PROPERTIES: [Property; 11] = {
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
        property(Game::Anglicorum, "validator-agrees", anglicorum::validator_agrees),
        property(Game::Anglicorum, "men-are-conserved", anglicorum::men_are_conserved),
        property(Game::Anglicorum, "colours-mirror", anglicorum::colours_mirror),
        property(Game::Anglicorum, "records-survive", records_survive),
        property(Game::Solitaire, "engines-agree", solitaire::engines_agree),
        property(Game::Solitaire, "validator-agrees", solitaire::validator_agrees),
        property(Game::Solitaire, "symmetries-hold", solitaire::symmetries_hold),
        property(Game::Solitaire, "class-is-kept", solitaire::class_is_kept),
        property(Game::Solitaire, "records-survive", records_survive),
    ]
};

/// The smallest case found for which a property does not hold.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The game of the property.
    pub game: Game,
    /// The name of the property.
    pub property: &'static str,
    /// How it fails, in English.
    pub reason: String,
    /// The case, as a record.
    pub record: Record,
}

impl Property {
    /// Checks `cases` cases, which depend on `seed` and `stream` alone.
    pub(super) fn run(
        &self,
        scope: Scope,
        (seed, stream): (u64, u64),
        cases: u64,
    ) -> Result<Coverage, Box<Counterexample>> {
        self.run_on(&questions_under(|rng| scope.draw(rng)), (seed, stream), cases)
    }

    /// Checks one question, with the property's own choices made in several ways.
    pub(super) fn run_at(
        &self,
        question: Question,
        seed: u64,
    ) -> Result<Coverage, Box<Counterexample>> {
        self.run_on(&proptest::strategy::Just(question), (seed, 0), 20)
    }

    fn run_on(
        &self,
        questions: &impl Strategy<Value = Question>,
        (seed, stream): (u64, u64),
        cases: u64,
    ) -> Result<Coverage, Box<Counterexample>> {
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
                return Err(Box::new(Counterexample {
                    game: self.game,
                    property: self.name,
                    reason: reason.to_string(),
                    record: Record::written(&text),
                }));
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

/// The variants that a run draws its cases from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Only(Variant),
    AllOf(Game),
}

impl Scope {
    pub(super) const fn game(self) -> Game {
        match self {
            Self::Only(variant) => variant.game(),
            Self::AllOf(game) => game,
        }
    }

    /// A variant that has every fault and ending of the others.
    fn widest(self) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(Reading::default()),
            Self::AllOf(Game::Solitaire) => Variant::Solitaire(Board::French, Goal::OnePeg),
        }
    }

    fn draw(self, rng: &mut Rng) -> Variant {
        match self {
            Self::Only(variant) => variant,
            Self::AllOf(Game::Anglicorum) => Variant::Anglicorum(rng.reading()),
            Self::AllOf(Game::Solitaire) if rng.percent(20) => {
                let goal = rng.choose(Problem::all()).map(Problem::goal);
                Variant::Solitaire(Board::French, goal.unwrap_or_default())
            }
            Self::AllOf(Game::Solitaire) => {
                let board: Board = rng.word();
                let pegs = board.holes().filter(|_| rng.percent(10)).collect();
                let figure = Position::on(board, pegs);
                let is_figure = rng.percent(40) && !figure.peg_set().is_empty();
                Variant::Solitaire(
                    board,
                    if is_figure { Goal::Figure(figure) } else { Goal::OnePeg },
                )
            }
        }
    }
}

impl Coverage {
    /// A table for the properties, which write whole turns, and so meet more faults than questions do.
    pub(super) fn of_properties(scopes: impl IntoIterator<Item = Scope>) -> Self {
        use Code::*;
        Self::new(scopes.into_iter().map(Scope::widest), |game| match game {
            Game::Anglicorum => &[
                NoMan,
                GameOver,
                WrongSide,
                BadRoll,
                WrongDirection,
                WrongDistance,
                DiceUnplayed,
                FalseHit,
                AmbiguousRoute,
                UnmarkedHit,
                BadPosition,
            ],
            Game::Solitaire => &[NotAJump, NoPeg],
        })
    }
}

/// A game that was played replays to the position that it reached. Its text stays the same through
/// the canonical form or JSON, and its meaning in other coordinates.
fn records_survive(case: &mut Case<'_>) -> Result<(), Violation> {
    let (start, rng) = (case.question, &mut case.rng);
    let length = rng.pick([1, 1, 2, 2, 3, 4, 8, 30]);
    let mut game = Playout::new(start, rng);
    let turns: Vec<_> = game.by_ref().take(length).collect();
    let end = Some(game.next.position());
    let record = record_of(&start, &turns)?;
    let text = record.text();
    let (report, draft) = record.open();
    require!(
        report.is_legal() && report.position() == end,
        record = text,
        "the record does not replay to the position that was reached"
    );
    let draft = draft.ok_or("the record is legal, yet unreadable")?;
    require!(
        draft.tree.to_string() == text,
        record = text,
        "the canonical form of the record is another text"
    );
    if rng.percent(50) {
        let again = Record::from_json(&crate::json::write_record(&draft))?;
        require!(
            again.text() == text,
            record = text,
            "JSON gives back another text:\n{}",
            again.text()
        );
    } else {
        let coordinates = Coordinates { points: Some(rng.word()), holes: Some(rng.word()) };
        let translated = draft.translated(coordinates)?.text()?;
        let again = Record::written(&translated).check();
        require!(
            again.is_legal() && (again.position(), again.outcome()) == (end, report.outcome()),
            record = translated,
            "in other coordinates the record has another end"
        );
    }
    Ok(())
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
