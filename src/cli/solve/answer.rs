//! Puts the questions of the command line to the solver, and gathers the facts.

use super::{Args, Game};
use crate::analysis::solver::{self, Budget, Proof, Shortage, Solution, Verdict};
use crate::rules::solitaire::HoleSet;

/// All that was found out. Without `--review`, only the last turn is looked at.
pub(super) struct Answer {
    pub(super) is_review: bool,
    /// The last turn after which the goal is known to be within reach, and a way from there.
    pub(super) alive: Option<(usize, Solution)>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(super) lost: Option<(usize, Proof)>,
    pub(super) count: Count,
    /// Where the start's one empty hole could have been instead, if its class is to blame.
    pub(super) vacancies: HoleSet,
    /// What ran out, if a question is left open.
    pub(super) shortage: Option<Shortage>,
}

#[derive(Clone, Copy)]
pub(super) enum Count {
    NotAsked,
    Unknown,
    Exact(u128),
}

impl Answer {
    pub(super) fn find(game: &Game<'_>, args: &Args, budget: &Budget) -> Self {
        let (position, goal) = (game.position, game.setup.goal);
        let (alive, lost, mut shortage) = if args.review {
            let review = solver::review(&game.positions, goal, budget);
            (review.alive, review.lost, review.shortage)
        } else {
            match solver::solve(position, goal, budget) {
                Ok(Verdict::Solved(solution)) => (Some((game.turns(), solution)), None, None),
                Ok(Verdict::Impossible(proof)) => (None, Some((game.turns(), proof)), None),
                Err(shortage) => (None, None, Some(shortage)),
            }
        };

        let count = match (args.count, &lost, shortage) {
            (false, ..) => Count::NotAsked,
            (true, Some(_), _) => Count::Exact(0),
            (true, None, Some(_)) => Count::Unknown,
            (true, None, None) => {
                let count = solver::count(position, goal, budget);
                shortage = count.err();
                count.map_or(Count::Unknown, Count::Exact)
            }
        };

        let has_one_vacancy = game.positions.first().is_some_and(|it| it.vacancies().len() == 1);
        let vacancies = if has_one_vacancy && matches!(lost, Some((_, Proof::Class { .. }))) {
            // This is only advice: the verdict stands even if there is no time for it.
            solver::working_vacancies(position.board(), goal, budget).unwrap_or_default()
        } else {
            HoleSet::EMPTY
        };
        Self { is_review: args.review, alive, lost, count, vacancies, shortage }
    }

    /// The way to finish the game, if there is one.
    pub(super) fn solution(&self, game: &Game<'_>) -> Option<&Solution> {
        self.alive.as_ref().filter(|(turn, _)| *turn == game.turns()).map(|(_, solution)| solution)
    }

    /// The first turn that is not known to keep the goal within reach.
    pub(super) fn first_in_doubt(&self) -> usize {
        self.alive.as_ref().map_or(0, |(turn, _)| turn + 1)
    }

    pub(super) const fn verdict(&self) -> &'static str {
        match (self.shortage, &self.lost) {
            (Some(_), _) => "unknown",
            (None, Some(_)) => "impossible",
            (None, None) => "solved",
        }
    }
}
