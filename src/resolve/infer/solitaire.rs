//! The board, the names of its holes, and the start, from the jumps of a pasted solution.

use std::fmt::Write;

use arrayvec::ArrayVec;

use super::board::either_board;
use crate::diagnostic::{Code, Diagnostic};
use crate::notation::{Body, Layout, PlaceName, Span, TurnNode, Word};
use crate::resolve::inference::{Inference, Notes};
use crate::resolve::messages::{Reason, TagHelp, TagMessage};
use crate::resolve::{Holes, SolitaireSetup, TagName, position};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Hole, HoleSet, Jump, Position, Problem};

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
#[inline(always)]
fn shape_test(holes: Holes, board: Board) -> impl Fn((PlaceName, PlaceName)) -> bool + Copy {
    let (meanings, all) = (holes.meanings(board), board.hole_set());
    move |(from, to)| !((meanings[from.index()] | meanings[to.index()]).between() & all).is_empty()
}

/// How many jumps have not the shape of one, if so many that the names may be another's.
pub(in crate::resolve) fn misshapen(setup: &SolitaireSetup, body: &Body) -> usize {
    // Numbers that go 1, 17, 2, 18 run down columns, so no jump is in its place.
    let mut numbers = body.turns().map(|turn| turn.number);
    if let [Some(Some(1)), Some(Some(3..))] = [numbers.next(), numbers.next()]
        && numbers.take(8).any(|it| it == Some(2))
    {
        return body.turns().count();
    }
    let is_shaped = shape_test(setup.holes, setup.board);
    if all_jumps(body).all(is_shaped) {
        return 0;
    }
    let written = || {
        jumps(body, body.turns())
            .filter(|&(from, to)| from != PlaceName::GAP && to != PlaceName::GAP)
    };
    let faults = written().filter(|&jump| !is_shaped(jump)).count();
    if faults > 1 && 5 * faults > written().count() { faults } else { 0 }
}

/// How many turns have the shape of jumps throughout.
pub(in crate::resolve) fn sound_turns(setup: &SolitaireSetup, body: &Body) -> usize {
    let is_shaped = shape_test(setup.holes, setup.board);
    let is_sound = |turn: &&TurnNode| jumps(body, std::iter::once(*turn)).all(is_shaped);
    body.turns().filter(is_sound).count()
}

/// The `Holes` and `Board` under which the most jumps have the shape of a jump. `is_open` says
/// whether the tags give a reason why the game need not have ended.
#[inline]
pub(in crate::resolve) fn coordinates(
    given_holes: Option<Holes>,
    given_board: Option<Board>,
    layouts: [Option<&Layout>; 2],
    is_open: impl FnOnce() -> bool,
    body: &Body,
    notes: &mut Notes,
) -> Result<(Holes, Board), Diagnostic> {
    let in_tags = || layouts.into_iter().flatten().flat_map(Layout::names);
    let names = || in_tags().chain(body.stops.iter().map(|stop| stop.name));
    let is_algebraic = || body.has_only_squares() && in_tags().all(PlaceName::is_square);
    let plain_holes = given_holes.or_else(|| is_algebraic().then_some(Holes::Algebraic));
    let (holes, best_board) = match (plain_holes, given_board) {
        (Some(holes), Some(board)) => return Ok((holes, board)),
        // Under these names no jump fits the English board that does not fit the French.
        (Some(Holes::Algebraic), None) => (Holes::Algebraic, None),
        _ => best_fit(given_holes, given_board, layouts, &names, body)?,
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
            // The canonical form has always left out a French board beside a `Start`, so that stays
            // French. So does a game that has a `Goal`, or that is said to be unfinished.
            let stays_french = layouts[0].is_some() || is_open();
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
    layouts: [Option<&Layout>; 2],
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
        let positions = layouts.into_iter().flatten();
        positions.filter(|layout| position::pegs(layout, holes, board).is_ok()).count()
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

pub(in crate::resolve) fn is_playable(setup: &SolitaireSetup, body: &Body) -> bool {
    setup.start.is_some_and(|start| end(start, setup.holes, body).is_some())
}

/// The named problem that the jumps solve.
pub(in crate::resolve) fn problem(
    setup: &SolitaireSetup,
    body: &Body,
    notes: &mut Notes,
) -> Option<Problem> {
    let first = jumps(body, body.main_line()).next().filter(|_| setup.board == Board::French)?;
    let first = shaped(first, setup.holes, setup.board)?;
    let is_solved = |problem: &Problem| {
        let end = end(problem.start(), setup.holes, body);
        end.is_some_and(|end| end.outcome(problem.goal()) == Outcome::Solved)
    };
    let problem = Problem::all().filter(|it| it.start().after(first).is_some()).find(is_solved)?;
    // A problem has its own board.
    notes.inferred.retain(|inference| inference.tag != TagName::Board);
    notes.infer(TagName::Problem, problem.word(), Reason::JumpsSolveIt);
    Some(problem)
}

/// The one empty hole at the start: where the first jump lands.
pub(in crate::resolve) fn vacancy(setup: &SolitaireSetup, body: &Body, notes: &mut Notes) -> Hole {
    let landing = jumps(body, body.main_line().take(1)).next().and_then(|(_, to)| setup.hole(to));
    let (hole, reason) = match landing.filter(|&hole| setup.board.has(hole)) {
        Some(hole) => (hole, Reason::FirstJumpLandsThere),
        None => (setup.board.usual_vacancy(), Reason::NoJumpShowsStart),
    };
    let mut start = String::with_capacity(16);
    _ = write!(start, "all but {}", setup.name(hole));
    notes.infer(TagName::Start, start, reason);
    hole
}
