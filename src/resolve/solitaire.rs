//! The tags of a record of solitaire.

use super::inference::Notes;
use super::position;
use super::tag_set::TagSet;
use super::{Holes, StatedResult, TagName, infer};
use crate::diagnostic::{Code, Diagnostic};
use crate::notation::{Body, Layout, PlaceName, is_spelt};
use crate::resolve::messages::{BadPosition, TagMessage};
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Position, Problem};
use crate::rules::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolitaireSetup {
    pub(crate) board: Board,
    pub(crate) holes: Holes,
    pub(crate) problem: Option<Problem>,
    /// `None` if it, or the goal, is impossible.
    pub(crate) start: Option<Position>,
    pub(crate) goal: Goal,
}

/// The `Goal` of the ordinary game.
pub(super) const ONE_PEG: &str = "one";

pub(super) fn is_one_peg(goal: &str) -> bool {
    [ONE_PEG, "un", "une", "une boule"].iter().any(|word| is_spelt(goal, word))
}

impl SolitaireSetup {
    #[inline(always)]
    pub(super) fn new(
        tags: &TagSet<'_>,
        body: &Body,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let problem: Option<Problem> = tags.word(TagName::Problem)?;
        let mut board = tags.word(TagName::Board)?;
        let (mut start, mut figure) = (Layout::new(), Layout::new());
        let start = tags.layout(TagName::Start, Game::Solitaire, &mut start)?;
        let goal_tag = tags.value(TagName::Goal);
        let is_figure = goal_tag.as_ref().is_some_and(|goal| !is_one_peg(goal));
        let figure = if is_figure {
            tags.layout(TagName::Goal, Game::Solitaire, &mut figure)?
        } else {
            None
        };
        if problem.is_some() {
            let refuse =
                |message| Err(Diagnostic::new(Code::BadTag, tags.span(TagName::Problem), message));
            if start.is_some() || goal_tag.is_some() {
                return refuse(TagMessage::ProblemWithStartOrGoal);
            } else if *board.get_or_insert(Board::French) != Board::French {
                return refuse(TagMessage::ProblemOnEnglishBoard);
            }
        }
        let holes = tags.word(TagName::Holes)?;
        let is_open = || {
            let result = tags.result(Game::Solitaire).ok().flatten();
            goal_tag.is_some() || result == Some(StatedResult::Outcome(Outcome::Unfinished))
        };
        let (holes, board) =
            infer::coordinates(holes, board, [start, figure], is_open, body, notes)?;

        let mut setup = Self { board, holes, problem, start: None, goal: Goal::OnePeg };
        if problem.is_none() && start.is_none() && goal_tag.is_none() {
            setup.problem = infer::problem(&setup, body, notes);
        }
        if let Some(problem) = setup.problem {
            return Ok(setup.of_problem(problem));
        }
        setup.start = match start {
            Some(start) => {
                tags.accept(TagName::Start, position::pegs(start, holes, board), notes)?
            }
            None => {
                let vacancy = infer::vacancy(&setup, body, notes);
                Some(Position::all_but(board, HoleSet::only(vacancy)))
            }
        };
        if let Some(figure) = figure {
            match tags.accept(TagName::Goal, position::pegs(figure, holes, board), notes)? {
                Some(figure) => setup.goal = Goal::Figure(figure),
                None => setup.start = None,
            }
        }
        Ok(setup)
    }

    /// The same names of holes, with the start and the goal of `problem`.
    pub(crate) const fn of_problem(self, problem: Problem) -> Self {
        Self { problem: Some(problem), start: Some(problem.start()), goal: problem.goal(), ..self }
    }

    /// Reads a position in the record's own coordinates.
    pub(crate) fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        position::pegs(&position::layout(text, Game::Solitaire)?, self.holes, self.board)
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &Position) -> Layout {
        Layout::of_pegs_briefly(position, |hole| self.name(hole))
    }

    /// The record's name for a hole of its board.
    pub(crate) fn name(&self, hole: Hole) -> PlaceName {
        self.holes.name(hole, self.board).unwrap_or(PlaceName::square(hole))
    }

    /// Whether `name` is a number that counts past the board's holes.
    pub(crate) fn is_beyond_the_board(&self, name: PlaceName) -> bool {
        self.holes.reads(name) && self.hole(name).is_none()
    }

    /// The square that a name in the record stands for.
    pub(crate) fn hole(&self, name: PlaceName) -> Option<Hole> {
        self.holes.hole(name, self.board)
    }
}
