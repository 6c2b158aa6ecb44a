//! Works out the tags that a record lacks.
//!
//! Each assumption that can change an answer is an [`Inference`]. It gets a note, and is made again
//! when the record changes.

use std::borrow::Cow;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::messages::{Reason, TagHelp, TagMessage};
use super::tag_set::TagSet;
use super::{DefaultTags, Holes, Points, SolitaireSetup, TagName, places, sketch};
use crate::diagnostic::{Code, Diagnostic};
use crate::message::Phrase;
use crate::notation::{Body, Listing, NameKind, PlaceName, Places, Span, TurnNode, Word, parse};
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position, Problem};
use crate::rules::{Game, Outcome};

/// A tag that a record lacks, and the value that it is taken to have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Inference {
    pub(crate) tag: TagName,
    pub(crate) value: Cow<'static, str>,
    reason: Reason,
}

impl Inference {
    pub(super) fn new(tag: TagName, value: impl Into<Cow<'static, str>>, reason: Reason) -> Self {
        Self { tag, value: value.into(), reason }
    }

    /// Whether the value is the default, for want of any sign. The canonical form leaves it out.
    pub(crate) const fn is_by_default(&self) -> bool {
        matches!(self.reason, Reason::BothBoardsFit | Reason::NoJumpShowsStart)
    }

    fn message(&self) -> Phrase {
        let (tag, value, reason) = (self.tag.word(), self.value.to_string(), self.reason);
        TagMessage::Inferred { tag, value, reason }.into()
    }
}

/// The messages of the inferences made so far. There are few, and untagged records repeat them.
#[derive(Debug, Default)]
pub(crate) struct InferenceMessages(FxHashMap<Inference, Phrase>);

impl InferenceMessages {
    /// The note that says what is inferred.
    pub(super) fn note(&mut self, inference: &Inference, span: Span) -> Diagnostic {
        let message = self.0.get(inference).cloned().unwrap_or_else(|| {
            self.0.entry(inference.clone()).or_insert(inference.message()).clone()
        });
        Diagnostic::new(Code::Inferred, span, message)
    }
}

/// What comes to light while a setup is worked out, short of making the record unreadable.
#[derive(Debug, Default)]
pub(super) struct Notes {
    pub(super) inferred: Vec<Inference>,
    pub(super) impossible: Option<Diagnostic>,
}

impl Notes {
    pub(super) fn infer(
        &mut self,
        tag: TagName,
        value: impl Into<Cow<'static, str>>,
        reason: Reason,
    ) {
        self.inferred.push(Inference::new(tag, value, reason));
    }
}

/// The turns of `text` begin at offset `body`.
pub(super) fn game(
    tags: &TagSet<'_>,
    text: &str,
    body: usize,
    defaults: &DefaultTags,
    notes: &mut Notes,
) -> Result<Game, Diagnostic> {
    let by_tag = |(tag, game): (TagName, Game)| (game, Reason::OnlyGameWithTag(tags.name(tag)));
    let by_start = || {
        let start = tags.value(TagName::Start)?;
        let game =
            Game::all().find(|&game| parse::places(&start, game, Listing::Position).is_ok())?;
        Some((game, Reason::StartIsOfThatGame))
    };
    let by_first_turn = || {
        let game = (body < text.len()).then(|| parse::game_of_first_turn(&text[body..]))?;
        let has_roll = game == Game::Anglicorum;
        Some((game, if has_roll { Reason::FirstTurnHasRoll } else { Reason::FirstTurnHasNoRoll }))
    };
    let by_damaged_start = || {
        Some((parse::game_of_position(&tags.value(TagName::Start)?)?, Reason::StartIsOfThatGame))
    };
    let by_default = || {
        let mut known = defaults.tags.iter().filter_map(|tag| TagName::named(&tag.name));
        known.find_map(|tag| Some((tag, tag.game()?))).map(by_tag)
    };
    let inferred = tags
        .telling_tag()
        .map(by_tag)
        .or_else(by_start)
        .or_else(by_first_turn)
        .or_else(|| Some((sketch::game(tags)?, Reason::SketchIsOfThatGame)))
        .or_else(by_default)
        .or_else(by_damaged_start);
    let (game, reason) = inferred.ok_or_else(|| {
        Diagnostic::new(Code::AmbiguousNotation, Span::first_line(text), TagMessage::GameNeeded)
            .with_help(TagHelp::AddGame)
    })?;
    notes.infer(TagName::Game, game.word(), reason);
    Ok(game)
}

/// The first few points decide, so that one slip of the pen is reported as the odd one out.
pub(super) fn points(start: Option<&Places>, body: &Body, notes: &mut Notes) -> Points {
    let names =
        start.into_iter().flat_map(Places::names).chain(body.stops.iter().map(|stop| stop.name));
    let vote = |kind| match kind {
        NameKind::Letter(_) => Some(1),
        NameKind::Number(_) => Some(-1),
        _ => None,
    };
    if names.filter_map(|name| vote(name.kind())).take(5).sum::<i32>() <= 0 {
        return Points::Numbers;
    }
    notes.infer(TagName::Points, Points::Letters.word(), Reason::PointsAreLetters);
    Points::Letters
}

/// A game with this many jumps that never touches the French board's own holes is an English one.
const JUMPS_TO_TELL_THE_BOARD: usize = 28;

/// Chooses between two boards that fit equally well, for a main line of so many `jumps`. `end_on`
/// gives where they lead from a full board, unless the tags say why the game need not have ended.
fn either_board(jumps: usize, end_on: impl Fn(Board) -> Option<Position>) -> (Board, Inference) {
    let has_ended_on = |board| Some(end_on(board)?.outcome(Goal::OnePeg) != Outcome::Unfinished);
    let (board, reason) = if jumps >= JUMPS_TO_TELL_THE_BOARD {
        (Board::English, Reason::FrenchHolesUnused)
    } else if has_ended_on(Board::English) == Some(true)
        && has_ended_on(Board::French) == Some(false)
    {
        (Board::English, Reason::GameEndsThere)
    } else {
        (Board::French, Reason::BothBoardsFit)
    };
    (board, Inference::new(TagName::Board, board.word(), reason))
}

/// The written ends of each jump of `turns`.
fn jumps<'a>(
    body: &'a Body,
    turns: impl Iterator<Item = &'a TurnNode>,
) -> impl Iterator<Item = (PlaceName, PlaceName)> {
    turns.flat_map(|turn| {
        let (stops, mut from) = (body.written(turn).stops, None);
        let landings = stops.iter().filter(|stop| !stop.over);
        landings.filter_map(move |stop| from.replace(stop.name).zip(Some(stop.name)))
    })
}

/// The [`jumps`] of all the turns that were read, without a look at the turns.
fn all_jumps(body: &Body) -> impl Iterator<Item = (PlaceName, PlaceName)> {
    let mut from = None;
    body.stops.iter().filter(|stop| !stop.over).filter_map(move |stop| {
        let next = Some(stop.name).filter(|_| !stop.ends_step());
        std::mem::replace(&mut from, next).zip(Some(stop.name))
    })
}

fn shaped((from, to): (PlaceName, PlaceName), holes: Holes, board: Board) -> Option<Jump> {
    Jump::on(board, holes.hole(from, board)?, holes.hole(to, board)?).ok()
}

/// Tells whether a jump is [`shaped`], without making it.
#[inline]
fn shape_test(holes: Holes, board: Board) -> impl Fn((PlaceName, PlaceName)) -> bool + Copy {
    let (meanings, all) = (holes.meanings(board), board.hole_set());
    move |(from, to)| !((meanings[from.index()] | meanings[to.index()]).between() & all).is_empty()
}

/// How many jumps are written without a gap, and how many of those have not the shape of one.
pub(crate) fn misshapen_jumps(setup: &SolitaireSetup, body: &Body) -> (usize, usize) {
    let is_shaped = shape_test(setup.holes, setup.board);
    let written =
        || all_jumps(body).filter(|&(from, to)| from != PlaceName::GAP && to != PlaceName::GAP);
    (written().count(), written().filter(|&jump| !is_shaped(jump)).count())
}

/// The `Holes` and `Board` under which the most jumps have the shape of a jump. `is_open` says
/// whether the tags give a reason why the game need not have ended.
#[inline]
pub(super) fn coordinates(
    given_holes: Option<Holes>,
    given_board: Option<Board>,
    positions: [Option<&Places>; 2],
    is_open: impl FnOnce() -> bool,
    body: &Body,
    notes: &mut Notes,
) -> Result<(Holes, Board), Diagnostic> {
    let in_tags = || positions.into_iter().flatten().flat_map(Places::names);
    let names = || in_tags().chain(body.stops.iter().map(|stop| stop.name));
    let is_algebraic = || body.has_only_squares() && in_tags().all(PlaceName::is_square);
    let plain_holes = given_holes.or_else(|| is_algebraic().then_some(Holes::Algebraic));
    let (holes, best_board) = match (plain_holes, given_board) {
        (Some(holes), Some(board)) => return Ok((holes, board)),
        // Under these names no jump fits the English board that does not fit the French.
        (Some(Holes::Algebraic), None) => (Holes::Algebraic, None),
        _ => best_fit(given_holes, given_board, positions, &names, body)?,
    };
    let by_fit = if body.stops.is_empty() { Reason::PositionsFit } else { Reason::JumpsFit };
    if given_holes.is_none() && holes != Holes::default() {
        let may_be_turned = holes == Holes::RowColumn && by_fit == Reason::JumpsFit;
        let reason = if may_be_turned { Reason::JumpsFitPerhapsTurned } else { by_fit };
        notes.infer(TagName::Holes, holes.word(), reason);
    }
    let is_french_only = |name| {
        holes.hole(name, Board::French).is_some_and(|hole| Board::FRENCH_ONLY.contains(hole))
    };
    let (board, inference) = match best_board {
        Some(board) if given_board.is_some() || board == Board::French => {
            return Ok((holes, board));
        }
        Some(board) => (board, Inference::new(TagName::Board, board.word(), by_fit)),
        None if names().any(is_french_only) => return Ok((holes, Board::French)),
        None => {
            // The canonical form leaves out a French board beside a `Start`, so such a record is
            // French. So is a game that has a `Goal`, or that is said to be unfinished.
            let stays_french = positions[0].is_some() || is_open();
            either_board(jumps(body, body.main_line()).count(), |board| {
                let first = jumps(body, body.main_line()).next().filter(|_| !stays_french)?;
                let vacancy = HoleSet::only(shaped(first, holes, board)?.to());
                end(Position::all_but(board, vacancy), holes, body)
            })
        }
    };
    notes.inferred.push(inference);
    Ok((holes, board))
}

/// The best system, and the best board unless both fit equally.
fn best_fit<Names: Iterator<Item = PlaceName>>(
    given_holes: Option<Holes>,
    given_board: Option<Board>,
    positions: [Option<&Places>; 2],
    names: &impl Fn() -> Names,
    body: &Body,
) -> Result<(Holes, Option<Board>), Diagnostic> {
    let is_candidate = |holes: &Holes| match given_holes {
        Some(given) => given == *holes,
        None => match holes {
            Holes::Chess | Holes::ColumnRow => false,
            Holes::Numbered0 => names().any(|name| name == PlaceName::number(0)),
            _ => true,
        },
    };
    let boards = Board::all().filter(|&board| given_board.is_none_or(|given| given == board));
    let mut best: Candidates = Holes::all()
        .filter(is_candidate)
        .flat_map(|holes| boards.clone().map(move |board| (holes, board)))
        .collect();
    let names_read = |holes: Holes| names().filter(|&name| holes.reads(name)).count();
    // This first test stops at the first misfit, and mostly leaves nothing to count.
    keep_best(&mut best, |holes, board| usize::from(all_jumps(body).all(shape_test(holes, board))));
    keep_best(&mut best, |holes, board| {
        all_jumps(body).map(shape_test(holes, board)).filter(|&is_shaped| is_shaped).count()
    });
    keep_best(&mut best, |holes, _| names_read(holes));
    keep_best(&mut best, |holes, board| {
        let lists = positions.into_iter().flatten();
        lists.filter(|list| places::pegs(list, holes, board).is_ok()).count()
    });
    match *best {
        [(holes, board)] => Ok((holes, Some(board))),
        [(holes, _), (other, _)] if holes == other => Ok((holes, None)),
        // Nothing but gaps: any system would do.
        [(holes, _), ..] if names_read(holes) == 0 => Ok((Holes::default(), given_board)),
        _ => Err(ambiguous(&best, body)),
    }
}

type Candidates = ArrayVec<(Holes, Board), { Holes::WORDS.len() * Board::WORDS.len() }>;

/// Keeps those with the highest score, unless only one is left.
fn keep_best(candidates: &mut Candidates, score: impl Fn(Holes, Board) -> usize) {
    if candidates.len() > 1 {
        let mut most = 0;
        for (holes, board) in candidates.take() {
            let score = score(holes, board);
            if score > most {
                most = score;
                candidates.clear();
            }
            candidates.extend((score == most).then_some((holes, board)));
        }
    }
}

fn ambiguous(best: &[(Holes, Board)], body: &Body) -> Diagnostic {
    let mut systems: Vec<_> = best.iter().map(|(holes, _)| holes.word()).collect();
    systems.dedup();
    let span = body.turns().next().map_or(Span::default(), |turn| turn.play);
    Diagnostic::new(Code::AmbiguousNotation, span, TagMessage::HolesNeeded(systems.clone()))
        .with_help(TagHelp::AddHoles(systems))
}

/// Where the main line leads from `start`, if each jump can be made.
fn end(start: Position, holes: Holes, body: &Body) -> Option<Position> {
    let meanings = holes.meanings(start.board());
    jumps(body, body.main_line()).try_fold(start, |position, (from, to)| {
        position.after_jump(meanings[from.index()], meanings[to.index()])
    })
}

/// The named problem that the jumps solve.
pub(super) fn problem(setup: &SolitaireSetup, body: &Body, notes: &mut Notes) -> Option<Problem> {
    let first = jumps(body, body.main_line()).next().filter(|_| setup.board == Board::French)?;
    let first = shaped(first, setup.holes, setup.board)?;
    let is_solved = |problem: &Problem| {
        let end = end(problem.start(), setup.holes, body);
        end.is_some_and(|end| end.outcome(problem.goal()) == Outcome::Solved)
    };
    let problem =
        Problem::all().filter(|problem| problem.start().after(first).is_some()).find(is_solved)?;
    // A problem has its own board.
    notes.inferred.retain(|inference| inference.tag != TagName::Board);
    notes.infer(TagName::Problem, problem.word(), Reason::JumpsSolveIt);
    Some(problem)
}

/// The one empty hole at the start: where the first jump lands.
pub(super) fn vacancy(setup: &SolitaireSetup, body: &Body, notes: &mut Notes) -> Hole {
    let landing = jumps(body, body.main_line().take(1)).next().and_then(|(_, to)| setup.hole(to));
    let (hole, reason) = match landing.filter(|&hole| setup.board.has(hole)) {
        Some(hole) => (hole, Reason::FirstJumpLandsThere),
        None => (setup.board.usual_vacancy(), Reason::NoJumpShowsStart),
    };
    // Each record of an untagged file needs one of these few texts.
    static STARTS: [OnceLock<String>; 256] = [const { OnceLock::new() }; _];
    let name = setup.name(hole);
    let start = STARTS[name.index()].get_or_init(|| format!("all but {name}"));
    notes.infer(TagName::Start, start.as_str(), reason);
    hole
}
