//! All that was found out about a record: as data, in words and as JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::budget::Shortage;
use super::messages::{SolverHeading, SolverHeadline, SolverRemark};
use super::other_board::{OtherBoard, SecondOpinion};
use super::position::SolutionCount;
use super::proof::Proof;
use super::review::Review;
use super::solution::{PegMove, Shortest, Solution};
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::resolve::Setup;
use crate::rules::solitaire::{Hole, HoleSet};
use crate::{GameState, Record, diagram};

/// The answer to a [`Query`](super::Query). Its words are all that there is to say, on one line.
///
/// ```
/// use lympold::solver::{Budget, Query};
/// use lympold::{Language, Localize, Record};
///
/// let record: Record = "[Board \"french\"]\n[Start \"all but d4\"]".parse()?;
/// let analysis = Query::new(&record.replay()?).ask(&Budget::default())?;
/// assert!(analysis.solution().is_none() && analysis.shortage().is_none());
/// assert_eq!(analysis.vacancies().count(), 16);
/// assert!(analysis.localize(Language::English).starts_with("The goal is out of reach"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) source: Record,
    /// The turn whose position was asked about.
    pub(super) turn: usize,
    pub(super) task: Task,
    pub(super) solution: Option<Solution>,
    /// The first turn after which the goal is known to be out of reach, and why.
    pub(super) lost: Option<(usize, Proof)>,
    /// The steps of that turn, as the record names them.
    pub(super) losing_steps: String,
    pub(super) count: Option<SolutionCount>,
    pub(super) wants_shortest: bool,
    pub(super) shortest: Option<Shortest>,
    pub(super) review: Option<Review>,
    pub(super) vacancies: HoleSet,
    pub(super) second_opinion: Option<SecondOpinion>,
    pub(super) shortage: Option<Shortage>,
}

impl Analysis {
    /// The turn whose position was asked about: 0 for the start.
    pub const fn turn(&self) -> usize {
        self.turn
    }

    /// A way to finish the game from there, if one was found.
    pub const fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// Why the game cannot be finished, if that was proved. In a review it is about the position
    /// after [`Review::lost_by`].
    pub fn proof(&self) -> Option<&Proof> {
        self.lost.as_ref().map(|(_, proof)| proof)
    }

    /// What ran out, if any question is left open. The other answers hold all the same.
    pub const fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The number of solutions, if it was asked for.
    pub const fn count(&self) -> Option<SolutionCount> {
        self.count
    }

    /// How short the solution is, if the shortest was asked for and there is one. A budget that
    /// ran out while it was being shortened shows there, and is no [`shortage`](Self::shortage).
    pub const fn shortest(&self) -> Option<Shortest> {
        self.shortest
    }

    /// The review, if it was asked for.
    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Where the start's one empty hole could have been instead, if its class is to blame.
    pub fn vacancies(&self) -> impl Iterator<Item = Hole> + use<> {
        self.vacancies.iter()
    }

    /// The other board, if this one was only assumed and that one has a solution where this has none.
    pub const fn other_board(&self) -> Option<OtherBoard> {
        match self.second_opinion {
            Some(SecondOpinion::Solvable(other)) => Some(other),
            _ => None,
        }
    }
}

const WIDTH: usize = 72;

impl Localize for Analysis {
    fn localize(&self, language: Language) -> String {
        let proof = self.proof().map(|proof| proof.localize(language));
        let remarks = self.remarks().map(|remark| remark.words(language));
        let parts = [self.headline().words(language)].into_iter().chain(proof).chain(remarks);
        parts.collect::<Vec<_>>().join(" ")
    }
}

impl Analysis {
    /// The answer as paragraphs for a terminal, with the drawings that a proof needs.
    ///
    /// ```
    /// use lympold::solver::{self, Budget};
    /// use lympold::{Language, Record};
    ///
    /// let record: Record = "[Problem \"croix\"]\nd5-d7 d3-d5 c4-a4".parse()?;
    /// let text = solver::review(&record.replay()?, &Budget::default())?.explain(Language::English);
    /// assert!(text.starts_with("impossible: The game was lost at turn 3 (c4-a4).\n\nThe position"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    pub fn explain(&self, language: Language) -> String {
        let verdict = match (self.shortage, &self.lost) {
            (Some(_), _) => SolverHeading::Unknown,
            (None, Some(_)) => SolverHeading::Impossible,
            (None, None) => SolverHeading::Solved,
        };
        let headline = format!("{} {}", verdict.words(language), self.headline().words(language));
        let mut blocks = vec![wrapped(&headline)];
        if let Some((turn, proof)) = &self.lost {
            if self.review.is_some() {
                let game = GameState::under(
                    Setup::Solitaire(self.task.setup),
                    proof.position().into(),
                    None,
                );
                let board =
                    game.map(|game| diagram::ascii_board(&game, language)).unwrap_or_default();
                blocks.push(SolverHeading::Position { turn: *turn }.words(language));
                blocks.push(board.trim_end().to_owned());
            }
            blocks.push(wrapped(&proof.localize(language)));
            blocks.extend(proof.pagodas().iter().map(|count| proof.draw_weights(count, language)));
        }
        blocks.extend(self.remarks().map(|remark| wrapped(&remark.words(language))));
        blocks.join("\n\n") + "\n"
    }

    fn headline(&self) -> SolverHeadline {
        let alive_after = self.review().and_then(|review| review.alive_after);
        match (&self.solution, self.lost.as_ref().map(|(turn, _)| *turn), self.shortage) {
            (Some(solution), _, None) => solution.headline(),
            (Some(_), _, Some(shortage)) => SolverHeadline::Uncounted(shortage),
            (None, Some(last), Some(shortage)) => {
                let first = alive_after.map_or(0, |turn| turn + 1);
                SolverHeadline::LostBetween {
                    first,
                    last,
                    steps: self.losing_steps.clone(),
                    shortage,
                }
            }
            (None, None, Some(shortage)) => match alive_after {
                Some(turn) => SolverHeadline::LaterTurnsOpen { turn, shortage },
                None => SolverHeadline::Undecided(shortage),
            },
            (None, Some(0), None) if self.review.is_some() => SolverHeadline::HopelessStart,
            (None, Some(turn), None) if self.review.is_some() => {
                SolverHeadline::LostAt { turn, steps: self.losing_steps.clone() }
            }
            (None, _, None) => SolverHeadline::OutOfReach { turn: self.turn() },
        }
    }

    fn remarks(&self) -> impl Iterator<Item = SolverRemark> {
        let other_board = self.second_opinion.map(|opinion| match opinion {
            SecondOpinion::Solvable(OtherBoard { board, alive_after }) => {
                SolverRemark::OtherBoard { board, turn: alive_after }
            }
            SecondOpinion::Open(board, shortage) => {
                SolverRemark::OtherBoardOpen { board, shortage }
            }
        });
        let vacancies = Some(self.task.names(self.vacancies)).filter(|holes| !holes.is_empty());
        let vacancies = vacancies.map(SolverRemark::Vacancies);
        let fewest = self.shortest.map(|shortest| shortest.remark());
        [other_board, vacancies, self.better_move(), self.stranded_pegs(), self.counted(), fewest]
            .into_iter()
            .flatten()
    }

    pub(super) fn counted(&self) -> Option<SolverRemark> {
        let SolutionCount::Exact(count) = self.count? else { return None };
        Some(SolverRemark::SolutionsAfter { turn: self.turn(), count })
    }

    fn better_move(&self) -> Option<SolverRemark> {
        let turn = self.review()?.alive_after?;
        let mut moves = self.review()?.better.as_ref()?.moves().iter().map(PegMove::to_string);
        Some(match moves.next() {
            Some(first) => SolverRemark::Better { turn: turn + 1, first, rest: moves.collect() },
            None => SolverRemark::TimeToStop { turn },
        })
    }

    fn stranded_pegs(&self) -> Option<SolverRemark> {
        let pegs = Some(&self.review()?.stranded).filter(|pegs| !pegs.is_empty())?;
        let named =
            pegs.iter().map(|stranded| (self.task.setup.name(stranded.peg), stranded.since));
        Some(SolverRemark::Stranded(named.collect()))
    }
}

/// A move keeps to one line, whatever its hyphens, and so does whatever is between backticks.
fn wrapped(text: &str) -> String {
    const FIGURE_SPACE: &str = "\u{2007}";
    let parts = text.split('`').zip([" ", FIGURE_SPACE].into_iter().cycle());
    let parts: Vec<_> = parts.map(|(part, space)| part.replace(' ', space)).collect();
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&parts.join("`"), options).replace(FIGURE_SPACE, " ")
}

impl Analysis {
    /// The object that `lympold solve --json` prints: the verdict, the `reason` and the `record` as
    /// they are given, and then the facts.
    pub fn json<'a>(&'a self, reason: String, record: Option<&'a Record>) -> impl Serialize + 'a {
        #[derive(serde::Serialize)]
        struct WithWords<'a> {
            verdict: &'static str,
            reason: String,
            record: Option<&'a str>,
            #[serde(flatten)]
            facts: &'a Analysis,
        }
        let verdict = match (self.shortage, &self.lost) {
            (Some(_), _) => "unknown",
            (None, Some(_)) => "impossible",
            (None, None) => "solved",
        };
        WithWords { verdict, reason, record: record.map(Record::text), facts: self }
    }
}

/// The facts of [`json`](Analysis::json). A question that was not asked has no fields.
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("proof", &self.proof().map(|proof| proof.kind().to_string()))?;
        if let Some(proof) = self.proof().filter(|proof| !proof.pagodas().is_empty()) {
            map.serialize_entry("pagodas", &proof.weights())?;
        }
        if !self.vacancies.is_empty() {
            let holes: Vec<_> = self.vacancies().map(|hole| hole.to_string()).collect();
            map.serialize_entry("vacancies", &holes)?;
        }
        if let Some(other) = self.other_board() {
            map.serialize_entry("other_board", &other)?;
        }
        if let Some(count) = self.count {
            map.serialize_entry("solutions", &count)?;
        }
        if let Some(review) = &self.review {
            // A null would say that the game was never lost, so what is not known is left out.
            if review.is_exact {
                map.serialize_entry("lost_at", &review.lost_by)?;
            }
            let better = review.better.as_ref().and_then(|way| way.moves().first());
            map.serialize_entry("alive_after", &review.alive_after)?;
            map.serialize_entry("lost_by", &review.lost_by)?;
            map.serialize_entry("better", &better.map(PegMove::to_string))?;
            map.serialize_entry("stranded", &review.stranded)?;
        }
        if self.wants_shortest {
            let found = self.shortest.as_ref();
            map.serialize_entry("moves", &found.map(Shortest::moves))?;
            map.serialize_entry("proved", &found.is_some_and(Shortest::is_proved))?;
            map.serialize_entry("moves_added", &found.map(Shortest::added))?;
            map.serialize_entry("at_least", &found.map(Shortest::at_least))?;
        }
        map.end()
    }
}
