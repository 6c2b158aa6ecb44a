//! Puts several questions about a record to the searches, on one budget.

use super::analysis::Analysis;
use super::budget::Budget;
use super::finishes::Finishes;
use super::messages::SolverError;
use super::other_board::second_opinion;
use super::position::SolutionCount;
use super::proof::Proof;
use super::review::{Review, stranded};
use super::search::{Refutation, TurnBounds, working_vacancies};
use super::solution::{Shortest, Solution, chained};
use super::task::{Task, positions};
use crate::notation::Steps;
use crate::rules::Game;
use crate::rules::solitaire::{HoleSet, Jump, Position};
use crate::{Error, Frame, Record, Replay};

/// What to find out about a record of solitaire. It always asks whether it can be finished.
///
/// ```
/// use lympold::solver::{Budget, Query, SolutionCount};
/// use lympold::{Outcome, Record};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4".parse()?;
/// let analysis = Query::new(&record.replay()?).at(2).count(true).ask(&Budget::default())?;
/// assert_eq!(analysis.count(), Some(SolutionCount::Exact(4)));
///
/// let finished = analysis.finished_record()?.expect("two turns lose nothing");
/// assert_eq!(finished.check().outcome(), Some(Outcome::Solved));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Query<'a> {
    replay: &'a Replay,
    turn: usize,
    counts: bool,
    reviews: bool,
    shortens: bool,
}

/// Finds the turn that lost a game, and a better one. Of a record with a fault, it takes the turns
/// before that.
///
/// ```
/// use lympold::solver::{self, Budget};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4 e4-g4".parse()?;
/// let analysis = solver::review(&record.replay()?, &Budget::default())?;
/// assert_eq!(analysis.review().and_then(|review| review.lost_by()), Some(3));
/// assert!(analysis.localize(Language::French).starts_with("La partie a été perdue au coup 3"));
/// # Ok::<(), lympold::Error>(())
/// ```
///
/// # Errors
///
/// If the game is not solitaire.
pub fn review(replay: &Replay, budget: &Budget) -> Result<Analysis, Error> {
    Query::new(replay).review(true).ask(budget)
}

/// Finishes a game in the fewest moves that the budget lets it find, and says whether they are
/// proved to be the fewest. When the budget runs out, the answer has the best solution so far.
///
/// ```
/// use lympold::Record;
/// use lympold::solver::{self, Budget};
///
/// let record: Record = "[Problem \"croix\"]".parse()?;
/// let analysis = solver::shortest(&record.replay()?, &Budget::default())?;
/// assert!(analysis.shortest().is_some_and(|found| found.moves() == 6 && found.is_proved()));
/// assert_eq!(analysis.solution().map(|way| way.moves().len()), Some(6));
///
/// let record: Record = "[Start \"all but c1\"]".parse()?;
/// let analysis = solver::shortest(&record.replay()?, &Budget::default().work(30_000))?;
/// assert!(analysis.shortest().is_some_and(|found| found.at_least() < found.moves()));
/// assert!(analysis.finished_record()?.is_some());
/// # Ok::<(), lympold::Error>(())
/// ```
///
/// # Errors
///
/// If the game is not solitaire.
pub fn shortest(replay: &Replay, budget: &Budget) -> Result<Analysis, Error> {
    Query::new(replay).shortest(true).ask(budget)
}

impl<'a> Query<'a> {
    /// Asks about the last position that the replay reaches.
    pub fn new(replay: &'a Replay) -> Self {
        let turn = replay.last().number();
        Self { replay, turn, counts: false, reviews: false, shortens: false }
    }

    /// Asks about the position after this turn instead; 0 is the start.
    pub const fn at(self, turn: usize) -> Self {
        Self { turn, ..self }
    }

    /// Whether to count the solutions too.
    pub const fn count(self, counts: bool) -> Self {
        Self { counts, ..self }
    }

    /// Whether to find the turn that lost the game too.
    pub const fn review(self, reviews: bool) -> Self {
        Self { reviews, ..self }
    }

    /// Whether to spend what is left of the budget on a solution of fewer moves: see [`shortest`].
    pub const fn shortest(self, shortens: bool) -> Self {
        Self { shortens, ..self }
    }

    /// Searches until every question is answered, or the budget runs out.
    ///
    /// # Errors
    ///
    /// If the record is no game of solitaire, or the replay does not reach the turn.
    pub fn ask(self, budget: &Budget) -> Result<Analysis, Error> {
        let Self { replay, turn, .. } = self;
        let task = self.task()?;
        let (game, goal) = (positions(replay, turn)?, task.setup.goal);
        let bounds = match self.reviews {
            true => TurnBounds::of_game(&game, goal, budget),
            false => TurnBounds::of_turn(turn, task.position, goal, budget),
        };
        let count = self.counts.then(|| match (&bounds.lost, bounds.shortage) {
            (Some(_), _) => SolutionCount::Exact(0),
            (None, Some(shortage)) => SolutionCount::Unknown(shortage),
            (None, None) => SolutionCount::of(&task, budget),
        });
        let shortage = match count {
            Some(SolutionCount::Unknown(shortage)) => Some(shortage),
            _ => bounds.shortage,
        };
        let review = self.reviews.then(|| reviewed(&bounds, &game, &task));

        // These two are only advice: the answer stands even if there is no budget left for them.
        let lost_by = bounds.lost.as_ref().map(|(turn, _)| *turn);
        let second_opinion = lost_by.and_then(|lost| second_opinion(replay, (lost, turn), budget));
        let vacancies = match bounds.lost {
            Some((_, Refutation::Class { .. })) if game[0].vacancies().len() == 1 => {
                working_vacancies(task.setup.board, goal, budget).unwrap_or_default()
            }
            _ => HoleSet::EMPTY,
        };

        let alive = bounds.alive.filter(|(alive, _)| *alive == turn);
        let mut jumps = alive.map(|(_, jumps)| chained(jumps));
        let shortest = jumps
            .as_mut()
            .filter(|_| self.shortens)
            .map(|jumps| Shortest::search(jumps, (turn, &self.played()), &task, budget));
        let solution = jumps.map(|jumps| Solution::in_order(&jumps, &task.setup));
        let lost = bounds.lost.map(|(turn, refutation)| {
            (turn, Proof { refutation, task: Task { position: game[turn], ..task } })
        });
        let losing_turn = lost_by.and_then(|turn| replay.frames()[turn].played.as_ref());
        let stops = losing_turn.map_or(&[][..], |played| &played.written.stops);
        Ok(Analysis {
            source: Record::of_replay(replay),
            turn,
            losing_steps: Steps { game: Game::Solitaire, stops }.to_string(),
            task,
            solution,
            lost,
            count,
            wants_shortest: self.shortens,
            shortest,
            review,
            vacancies,
            second_opinion,
            shortage,
        })
    }

    /// Asks instead on which holes the last peg can stand, whatever the record's goal. It heeds
    /// [`at`](Self::at) and [`shortest`](Self::shortest), and neither counts nor reviews.
    ///
    /// ```
    /// use lympold::solver::{Budget, Query};
    /// use lympold::{Language, Localize, Record};
    ///
    /// let record: Record = "[Start \"all but c1\"]".parse()?;
    /// let finishes = Query::new(&record.replay()?).finishes(&Budget::default())?;
    /// assert_eq!(finishes.found()[0].hole.to_string(), "e1");
    /// assert!(finishes.localize(Language::English).ends_with("on e1, b4, e4 or e7."));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`ask`](Self::ask).
    pub fn finishes(self, budget: &Budget) -> Result<Finishes, Error> {
        Ok(Finishes::search(self.task()?, (self.turn, &self.played()), self.shortens, budget))
    }

    fn task(&self) -> Result<Task, Error> {
        let Self { replay, turn, .. } = *self;
        replay.ensure_game()?;
        let missing =
            || Error::new(SolverError::NoSuchTurn { turn, played: replay.last().number() });
        Task::of(&replay.frames().get(turn).ok_or_else(missing)?.state())
    }

    fn played(&self) -> Vec<Jump> {
        self.replay.frames().iter().take(self.turn + 1).flat_map(Frame::jumps).copied().collect()
    }
}

fn reviewed(bounds: &TurnBounds, game: &[Position], task: &Task) -> Review {
    let better = bounds.alive.as_ref().filter(|(turn, _)| turn + 1 < game.len());
    Review {
        alive_after: bounds.alive.as_ref().map(|(turn, _)| *turn),
        lost_by: bounds.lost.as_ref().map(|(turn, _)| *turn),
        is_exact: bounds.shortage.is_none(),
        better: better.map(|(_, jumps)| Solution::new(jumps.clone(), &task.setup)),
        stranded: bounds.lost.iter().flat_map(|_| stranded(game, task.setup.goal)).collect(),
    }
}
