//! Infers the start of a damaged game of solitaire again, since the first guess rested on its slips.

use super::search::{Budget, Search};
use crate::notation::Word;
use crate::resolve::{Draft, Setup, SolitaireSetup, StatedResult, TagName};
use crate::rules::solitaire::{Board, HoleSet, Position, Problem};
use crate::rules::{self, Outcome};

/// Gives `draft` the named problem or the empty hole from which the fewest changes mend it.
pub(super) fn reconsider(draft: &mut Draft, result: Option<StatedResult>, budget: &mut Budget) {
    let Setup::Solitaire(inferred) = draft.setup else { return };
    let vacancies =
        inferred.board.holes().map(|hole| Position::all_but(inferred.board, HoleSet::only(hole)));
    let ordinary = vacancies.map(|start| SolitaireSetup { start: Some(start), ..inferred });
    let takes_a_problem =
        inferred.board == Board::French && draft.tree.tag(TagName::Goal.word()).is_none();
    let named =
        Problem::all().filter(|_| takes_a_problem).map(|problem| inferred.of_problem(problem));
    let setups: Vec<_> = [inferred]
        .into_iter()
        .chain(named)
        .chain(ordinary.filter(|_| inferred.problem.is_none()))
        .collect();

    let mut best_within = |most_changes| {
        let rated = setups.iter().filter_map(|setup| {
            // As in any inference, only its solution shows that a problem was meant.
            let result = result.or(setup.problem.map(|_| StatedResult::Outcome(Outcome::Solved)));
            let search = Search {
                referee: setup,
                line: &draft.tree.line,
                start: setup.start?,
                result,
                hints: &[],
            };
            Some((search.pass(most_changes, 1, budget).merit?, *setup))
        });
        rated.min_by_key(|(merit, _)| (merit.changes, merit.falls_short)).map(|(_, setup)| setup)
    };
    match best_within(1).or_else(|| best_within(u32::MAX)) {
        Some(setup @ SolitaireSetup { problem: Some(problem), .. }) => {
            draft.tree.remove_tag(TagName::Start.word());
            draft.tree.set_tag(TagName::Problem.word(), problem.word());
            draft.setup = Setup::Solitaire(setup);
        }
        Some(SolitaireSetup { start: Some(start), .. }) => {
            draft.set_start(rules::Position::Solitaire(start))
        }
        _ => {}
    }
}
