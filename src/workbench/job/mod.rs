//! Questions that may take long, and so belong on another thread or in a worker.

mod answer;
mod pegs;
mod tables;

pub use answer::{Answer, Offer, Remark};

use super::view::View;
use crate::Error;
use crate::repair::{RepairStatus, repair};
use crate::rules::Game;
use crate::solver::Budget;

/// A question about the step on show, or about its record.
///
/// ```
/// use lympold::Language;
/// use lympold::solver::Budget;
/// use lympold::workbench::{Command, Focus, Job, Text};
///
/// let text = Text::new("[Problem \"croix\"]", Language::English);
/// let view = text.view(&Focus::at(0));
/// let answer = view.work(Job::Solve, &Budget::default(), |_, _| {})?;
/// let done = view.run(&Command::Play(answer.offers[0].turns.clone()))?;
/// assert!(done.change().is_some_and(|(_, after)| after.as_str().contains("solved")));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// A jump that keeps the game alive; or the best plays of the dice in hand, or else of those of
    /// the next turn.
    Hint,
    /// The turn that lost a game of solitaire, or each side's worst plays, along the main line.
    Review,
    /// A way to finish a game of solitaire, or the proof that there is none.
    Solve,
    /// The same in the fewest moves that the budget suffices for.
    Shortest,
    /// How many ways there are.
    Count,
    /// Each side's exact chance to win Ludus Anglicorum, as many turns ahead as the budget suffices for.
    Exact,
    /// The engine's turn, with the dice in hand, or else with those that this seed throws.
    Reply(u64),
    /// The record's [`repair`].
    Repair,
}

impl View<'_> {
    /// Does a job. Searches draw on `budget`. The engine's review does not: it tells `progress` how
    /// many turns it has done, out of how many.
    ///
    /// # Errors
    ///
    /// If the job is not one for this game, or there is nothing to play at this step.
    pub fn work(
        &self,
        job: Job,
        budget: &Budget,
        progress: impl FnMut(usize, usize),
    ) -> Result<Answer, Error> {
        let is_solitaire = self.study().report().game() == Some(Game::Solitaire);
        match job {
            Job::Hint if is_solitaire => pegs::hint(self, budget),
            Job::Hint => tables::hint(self),
            Job::Review if is_solitaire => pegs::review(self, budget),
            Job::Review => tables::review(self, progress),
            Job::Solve => pegs::solve(self, |query| query, budget),
            Job::Shortest => pegs::solve(self, |query| query.shortest(true), budget),
            Job::Count => pegs::solve(self, |query| query.count(true), budget),
            Job::Exact => tables::exact(self, budget),
            Job::Reply(seed) => tables::reply(self, seed),
            Job::Repair => self.repaired(),
        }
    }

    fn repaired(&self) -> Result<Answer, Error> {
        let repair = repair(self.study().record(), self.text.language)?;
        let mut answer = Answer::saying(repair.account(self.text.language));
        if repair.status() == RepairStatus::Repaired {
            answer.edit = Some(self.text.replace(self.record_index(), repair.record().text())?.0);
        }
        Ok(answer)
    }
}
