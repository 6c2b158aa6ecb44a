//! Chooses what to say about an analysis, and lays it out.

use super::analysis::Analysis;
use super::other_board::{OtherBoard, SecondOpinion};
use super::review::Review;
use super::solution::PegMove;
use super::solvability::SolutionCount;
use crate::message::{Language, Localize, Message};
use crate::notation::Steps;
use crate::rules::Game;
use crate::solver::messages::{SolverHeading, SolverHeadline, SolverRemark};
use crate::{GameState, diagram};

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
                let game = GameState::under(self.draft.setup, proof.position().into(), None);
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
        let alive_after = self.review().and_then(Review::alive_after);
        match (&self.solution, self.lost.as_ref().map(|(turn, _)| *turn), self.shortage) {
            (Some(solution), _, None) => solution.headline(),
            (Some(_), _, Some(shortage)) => SolverHeadline::Uncounted(shortage),
            (None, Some(last), Some(shortage)) => {
                let first = alive_after.map_or(0, |turn| turn + 1);
                SolverHeadline::LostBetween { first, last, steps: self.steps(last), shortage }
            }
            (None, None, Some(shortage)) => match alive_after {
                Some(turn) => SolverHeadline::LaterTurnsOpen { turn, shortage },
                None => SolverHeadline::Undecided(shortage),
            },
            (None, Some(0), None) if self.review.is_some() => SolverHeadline::HopelessStart,
            (None, Some(turn), None) if self.review.is_some() => {
                SolverHeadline::LostAt { turn, steps: self.steps(turn) }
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
        Some(SolverRemark::Solutions { turn: Some(self.turn()), count })
    }

    fn better_move(&self) -> Option<SolverRemark> {
        let turn = self.review()?.alive_after()?;
        let mut moves = self.review()?.better()?.moves().iter().map(PegMove::to_string);
        Some(match moves.next() {
            Some(first) => SolverRemark::Better { turn: turn + 1, first, rest: moves.collect() },
            None => SolverRemark::TimeToStop { turn },
        })
    }

    fn stranded_pegs(&self) -> Option<SolverRemark> {
        let pegs = Some(self.review()?.stranded()).filter(|pegs| !pegs.is_empty())?;
        let named = pegs.iter().map(|it| (self.task.setup.name(it.peg), it.since));
        Some(SolverRemark::Stranded(named.collect()))
    }

    fn steps(&self, turn: usize) -> String {
        let turn = self.draft.tree.line.turns.get(turn.wrapping_sub(1));
        Steps { game: Game::Solitaire, stops: turn.map_or(&[], |turn| &turn.stops) }.to_string()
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
