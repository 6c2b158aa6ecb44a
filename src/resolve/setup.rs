//! Everything that a record's tags settle: its rules, its start and goal, and how it names places.

use super::inference::{self, Notes};
use super::messages::{BadPosition, TagMessage};
use super::tag_set::TagSet;
use super::{Holes, Points, StatedResult, TagName, places};
use crate::diagnostic::{Code, Diagnostic};
use crate::notation::{Body, Listing, PlaceName, Places, Stops, Waypoint, is_one_peg};
use crate::rules::anglicorum::{self, Reading, Side, State, Track};
use crate::rules::solitaire::{self, Board, Goal, Hole, HoleSet, Jump, Problem};
use crate::rules::{Game, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setup {
    Anglicorum(AnglicorumSetup),
    Solitaire(SolitaireSetup),
}

impl Setup {
    pub(crate) const fn game(&self) -> Game {
        match self {
            Self::Anglicorum(_) => Game::Anglicorum,
            Self::Solitaire(_) => Game::Solitaire,
        }
    }

    /// Who plays first, in a game that has sides.
    pub(crate) const fn first(&self) -> Option<Side> {
        if let Self::Anglicorum(setup) = self { Some(setup.first) } else { None }
    }

    /// Whether a place may have two names, as `25` and `bar` under `Points "own"`.
    pub(super) fn has_synonyms(&self) -> bool {
        matches!(self, Self::Anglicorum(setup) if setup.points == Points::Own)
    }

    /// Whether `name` is a gap, or is written in the record's coordinates.
    pub(super) fn reads(&self, name: PlaceName) -> bool {
        name == PlaceName::GAP
            || match self {
                Self::Anglicorum(setup) => setup.points.reads(name),
                Self::Solitaire(setup) => setup.holes.reads(name),
            }
    }

    /// Reads a position in the record's own coordinates.
    pub(crate) fn read_position(&self, text: &str) -> Result<Position, BadPosition> {
        match self {
            Self::Anglicorum(setup) => setup.read_position(text).map(Position::Anglicorum),
            Self::Solitaire(setup) => setup.read_position(text).map(Position::Solitaire),
        }
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &Position) -> Places {
        match (self, position) {
            (Self::Anglicorum(setup), Position::Anglicorum(men)) => setup.layout(men),
            (Self::Solitaire(setup), Position::Solitaire(pegs)) => setup.layout(pegs),
            (_, Position::Anglicorum(men)) => {
                Places::of_men(men, |place, _| PlaceName::place(place))
            }
            (_, Position::Solitaire(pegs)) => Places::of_holes(pegs.peg_set(), PlaceName::square),
        }
    }

    /// `None` if the record starts from an impossible position.
    pub(crate) fn start(&self) -> Option<Position> {
        match self {
            Self::Anglicorum(setup) => setup.start.map(Position::Anglicorum),
            Self::Solitaire(setup) => setup.start.map(Position::Solitaire),
        }
    }

    pub(crate) fn with(self, coordinates: Coordinates) -> Self {
        let mut changed = self;
        match &mut changed {
            Self::Anglicorum(setup) => setup.points = coordinates.points.unwrap_or(setup.points),
            Self::Solitaire(setup) => setup.holes = coordinates.holes.unwrap_or(setup.holes),
        }
        changed
    }

    /// What `target`, the same setup in other coordinates, calls the place that this one calls `name`.
    pub(crate) fn translate(
        &self,
        name: PlaceName,
        side: Side,
        target: &Self,
    ) -> Option<PlaceName> {
        match (self, target) {
            _ if name == PlaceName::GAP => Some(name),
            (Self::Anglicorum(from), Self::Anglicorum(to)) => {
                Some(to.points.name(from.points.place(name, side)?, side))
            }
            (Self::Solitaire(from), Self::Solitaire(to)) if from.holes != to.holes => {
                to.holes.name(from.hole(name)?, to.board)
            }
            _ => Some(name),
        }
    }
}

/// The names to use in either game. `None` keeps the record's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub(crate) points: Option<Points>,
    pub(crate) holes: Option<Holes>,
}

impl Coordinates {
    /// Those of a record with no `Points` or `Holes` tag, and of all JSON.
    pub(crate) const STANDARD: Self =
        Self { points: Some(Points::Numbers), holes: Some(Holes::Algebraic) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnglicorumSetup {
    pub(crate) reading: Reading,
    pub(crate) points: Points,
    pub(crate) first: Side,
    /// `None` if it is impossible.
    pub(crate) start: Option<anglicorum::Position>,
}

impl AnglicorumSetup {
    pub(super) fn new(
        tags: &TagSet<'_>,
        body: &Body,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let reading = tags.reading()?;
        let first_named = || body.turns().next().and_then(|turn| turn.side);
        let first = tags.word(TagName::First)?.or_else(first_named).unwrap_or(Side::Red);
        let start = tags.position(TagName::Start, Game::Anglicorum)?;
        let points = match tags.word(TagName::Points)? {
            Some(points) => points,
            None => inference::points(start.as_ref(), body, notes),
        };
        let start = match start {
            Some(start) => {
                let men = places::men(&start, points, anglicorum::Position::pileless(reading));
                tags.accept(TagName::Start, men, notes)?
            }
            None => Some(anglicorum::Position::opening()),
        };
        Ok(Self { reading, points, first, start })
    }

    /// `None` if the start is impossible.
    pub(crate) fn first_state(&self) -> Option<State> {
        self.start.map(|position| State { position, to_play: self.first })
    }

    /// Reads a position in the record's own coordinates.
    pub(crate) fn read_position(&self, text: &str) -> Result<anglicorum::Position, BadPosition> {
        let list = places::list(text, Game::Anglicorum, Listing::Position)?;
        places::men(&list, self.points, anglicorum::Position::pileless(self.reading))
    }

    /// As [`read_position`](Self::read_position), with piles wherever a misplay may have left them.
    pub(crate) fn read_any_position(
        &self,
        text: &str,
    ) -> Result<anglicorum::Position, BadPosition> {
        let list = places::list(text, Game::Anglicorum, Listing::Position)?;
        places::men(&list, self.points, Track::EMPTY)
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &anglicorum::Position) -> Places {
        Places::of_men(position, |place, side| self.points.name(place, side))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolitaireSetup {
    pub(crate) board: Board,
    pub(crate) holes: Holes,
    pub(crate) problem: Option<Problem>,
    /// `None` if it, or the goal, is impossible.
    pub(crate) start: Option<solitaire::Position>,
    pub(crate) goal: Goal,
}

impl SolitaireSetup {
    #[inline]
    pub(super) fn new(
        tags: &TagSet<'_>,
        body: &Body,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let problem: Option<Problem> = tags.word(TagName::Problem)?;
        let mut board = tags.word(TagName::Board)?;
        let start = tags.position(TagName::Start, Game::Solitaire)?;
        let goal_tag = tags.value(TagName::Goal);
        let is_figure = goal_tag.as_ref().is_some_and(|goal| !is_one_peg(goal));
        let figure = if is_figure { tags.position(TagName::Goal, Game::Solitaire)? } else { None };
        let (start, figure) = (start.as_ref(), figure.as_ref());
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
            inference::coordinates(holes, board, [start, figure], is_open, body, notes)?;

        let mut setup = Self { board, holes, problem, start: None, goal: Goal::OnePeg };
        if problem.is_none() && start.is_none() && goal_tag.is_none() {
            setup.problem = inference::problem(&setup, body, notes);
        }
        if let Some(problem) = setup.problem {
            return Ok(setup.of_problem(problem));
        }
        setup.start = match start {
            Some(start) => tags.accept(TagName::Start, places::pegs(start, holes, board), notes)?,
            None => {
                let vacancy = inference::vacancy(&setup, body, notes);
                Some(solitaire::Position::all_but(board, HoleSet::only(vacancy)))
            }
        };
        if let Some(figure) = figure {
            match tags.accept(TagName::Goal, places::pegs(figure, holes, board), notes)? {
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
    pub(crate) fn read_position(&self, text: &str) -> Result<solitaire::Position, BadPosition> {
        places::pegs(
            &places::list(text, Game::Solitaire, Listing::Position)?,
            self.holes,
            self.board,
        )
    }

    /// A position in the record's own coordinates.
    pub(crate) fn layout(&self, position: &solitaire::Position) -> Places {
        Places::of_pegs_briefly(position, |hole| self.name(hole))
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

    /// Successive jumps of one peg, as one step.
    pub(crate) fn stops(&self, chain: &[Jump]) -> Stops {
        let holes = chain
            .first()
            .map(|jump| jump.from())
            .into_iter()
            .chain(chain.iter().map(|jump| jump.to()));
        let mut stops: Stops = holes.map(|hole| Waypoint::at(self.name(hole))).collect();
        Waypoint::end_step(&mut stops, 1);
        stops
    }
}
