//! The holes on which the last peg can stand.

use serde::Serialize;

use super::budget::{Budget, Shortage};
use super::messages::{FinishesText, SolverHeading};
use super::search::last_pegs;
use super::solution::{Shortest, Solution, chained};
use super::task::Task;
use crate::message::{Language, Localize, Message};
use crate::rules::solitaire::{Goal, Hole, HoleSet, Jump, Position};

/// The holes on which the last peg can stand: see [`Query::finishes`](super::Query::finishes).
#[derive(Clone, Debug)]
pub struct Finishes {
    task: Task,
    turn: usize,
    found: Vec<Finish>,
    unsettled: HoleSet,
    shortage: Option<Shortage>,
}

/// One of the [`Finishes`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    /// Where the last peg stands.
    pub hole: Hole,
    /// A way to leave it there.
    pub solution: Solution,
    /// How short that way is, if the shortest was asked for.
    pub shortest: Option<Shortest>,
}

impl Finishes {
    /// `played` are the jumps up to `turn`. Every hole is settled before any way is shortened.
    pub(super) fn search(
        task: Task,
        (turn, played): (usize, &[Jump]),
        shortens: bool,
        budget: &Budget,
    ) -> Self {
        let (mut found, mut unsettled, mut shortage) = (Vec::new(), HoleSet::EMPTY, None);
        for (hole, way) in last_pegs(task.position, budget) {
            match way.map(chained) {
                Ok(mut jumps) => {
                    let mut task = task;
                    task.setup.goal =
                        Goal::Figure(Position::on(task.setup.board, HoleSet::only(hole)));
                    let shortest = shortens
                        .then(|| Shortest::search(&mut jumps, (turn, played), &task, budget));
                    found.push(Finish {
                        hole,
                        solution: Solution::in_order(&jumps, &task.setup),
                        shortest,
                    });
                }
                Err(lack) => (unsettled, shortage) = (unsettled | HoleSet::only(hole), Some(lack)),
            }
        }
        Self { task, turn, found, unsettled, shortage }
    }

    /// The holes for which a way was found, in reading order.
    pub fn found(&self) -> &[Finish] {
        &self.found
    }

    /// The holes that were neither reached nor ruled out. All others are proved to be out of reach.
    pub fn unsettled(&self) -> impl Iterator<Item = Hole> + use<> {
        self.unsettled.iter()
    }

    /// What ran out, if any hole is unsettled. A budget that ran out while a way was being
    /// shortened shows in its [`Shortest`].
    pub const fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The answer for a terminal, a sentence to a line.
    pub fn explain(&self, language: Language) -> String {
        let verdict = match (self.shortage, self.found.is_empty()) {
            (Some(_), _) => SolverHeading::Unknown.words(language) + " ",
            (None, true) => SolverHeading::Impossible.words(language) + " ",
            (None, false) => String::new(),
        };
        verdict + &self.sentences(language).join("\n") + "\n"
    }

    /// The object that `lympold solve --finishes --json` prints: the verdict, the `reason` as it
    /// is given, and then the facts.
    pub fn json(&self, reason: String) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct Answer {
            verdict: &'static str,
            reason: String,
            finishes: Vec<Way>,
            unsettled: Vec<String>,
        }
        #[derive(Serialize)]
        struct Way {
            hole: String,
            solution: String,
            #[serde(flatten)]
            length: Option<Length>,
        }
        #[derive(Serialize)]
        struct Length {
            moves: usize,
            proved: bool,
            moves_added: usize,
            at_least: usize,
        }
        let way = |Finish { hole, solution, shortest }: &Finish| Way {
            hole: hole.to_string(),
            solution: solution.to_string(),
            length: shortest.map(|found| Length {
                moves: found.moves(),
                proved: found.is_proved(),
                moves_added: found.added(),
                at_least: found.at_least(),
            }),
        };
        Answer {
            verdict: match (self.shortage, self.found.is_empty()) {
                (Some(_), _) => "unknown",
                (None, true) => "impossible",
                (None, false) => "solved",
            },
            reason,
            finishes: self.found.iter().map(way).collect(),
            unsettled: self.unsettled().map(|hole| hole.to_string()).collect(),
        }
    }

    fn sentences(&self, language: Language) -> Vec<String> {
        let turn = self.turn;
        let holes = self.task.names(self.found.iter().map(|finish| finish.hole).collect());
        let open = self.shortage.map(|shortage| FinishesText::Unsettled {
            holes: self.task.names(self.unsettled),
            shortage,
        });
        let headline = match holes.is_empty() {
            true => open.is_none().then_some(FinishesText::Nowhere { turn }),
            false => Some(FinishesText::Holes { turn, holes }),
        };
        let lengths = self.found.iter().filter_map(|Finish { hole, shortest, .. }| {
            let (moves, at_least) = shortest.map(|found| (found.moves(), found.at_least()))?;
            Some(FinishesText::Length { hole: self.task.setup.name(*hole), turn, moves, at_least })
        });
        headline.into_iter().chain(open).chain(lengths).map(|text| text.words(language)).collect()
    }
}

impl Localize for Finishes {
    fn localize(&self, language: Language) -> String {
        self.sentences(language).join(" ")
    }
}
