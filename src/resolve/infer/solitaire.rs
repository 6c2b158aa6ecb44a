//! The board, the names of its holes, and the start, from the jumps of a pasted solution.

use crate::diagnostic::{Code, Diagnostic};
use crate::message::tags::{Reason, TagHelp, TagMessage};
use crate::notation::{Body, Layout, Name, Span, TurnNode, Word};
use crate::resolve::inference::Notes;
use crate::resolve::{Holes, SolitaireSetup, TagName, position};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position, Problem};

/// A game with this many jumps that never touches the French board's own holes is an English one.
pub(crate) const JUMPS_TO_TELL_THE_BOARD: usize = 28;

/// The written ends of each jump of `turns`.
fn jumps<'a>(
    body: &'a Body,
    turns: impl Iterator<Item = &'a TurnNode>,
) -> impl Iterator<Item = (Name, Name)> {
    turns.flat_map(|turn| {
        let landings =
            body.written(turn).stops.iter().filter(|stop| !stop.over).map(|stop| stop.name);
        landings.clone().zip(landings.skip(1))
    })
}

fn shaped((from, to): (Name, Name), holes: Holes, board: Board) -> Option<Jump> {
    Jump::on(board, holes.hole(from, board)?, holes.hole(to, board)?).ok()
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
    let written =
        || jumps(body, body.turns()).filter(|&(from, to)| from != Name::GAP && to != Name::GAP);
    let faults = written().filter(|&jump| shaped(jump, setup.holes, setup.board).is_none()).count();
    if faults > 1 && 5 * faults > written().count() { faults } else { 0 }
}

/// How many turns have the shape of jumps throughout.
pub(in crate::resolve) fn sound_turns(setup: &SolitaireSetup, body: &Body) -> usize {
    let is_sound = |turn: &&TurnNode| {
        jumps(body, std::iter::once(*turn))
            .all(|jump| shaped(jump, setup.holes, setup.board).is_some())
    };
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
    let is_algebraic = || body.has_only_squares() && in_tags().all(Name::is_square);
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
    let (board, reason) = match best_board {
        Some(board) if given_board.is_some() || board == Board::French => {
            return Ok((holes, board));
        }
        Some(board) => (board, by_fit),
        None if names().any(is_french_only) => return Ok((holes, Board::French)),
        None => either_board(holes, layouts[0].is_some() || is_open(), body),
    };
    notes.infer(TagName::Board, board.word(), reason);
    Ok((holes, board))
}

/// Chooses between two boards that fit equally well.
fn either_board(holes: Holes, stays_french: bool, body: &Body) -> (Board, Reason) {
    let has_ended_on = |board| {
        let mut jumps =
            jumps(body, body.main_line()).map(|jump| shaped(jump, holes, board)).peekable();
        let start = Position::all_but(board, HoleSet::only((*jumps.peek()?)?.to()));
        let end = jumps.try_fold(start, |position, jump| position.after(jump?))?;
        Some(end.outcome(Goal::OnePeg) != Outcome::Unfinished)
    };
    if jumps(body, body.main_line()).count() >= JUMPS_TO_TELL_THE_BOARD {
        (Board::English, Reason::FrenchHolesUnused)
    // The canonical form has always left out a French board beside a `Start`, so that stays French.
    // So does a game that has a `Goal`, or that is said to be unfinished.
    } else if !stays_french
        && has_ended_on(Board::English) == Some(true)
        && has_ended_on(Board::French) == Some(false)
    {
        (Board::English, Reason::GameEndsThere)
    } else {
        (Board::French, Reason::BothBoardsFit)
    }
}

/// The best system, and the best board unless both fit equally.
fn best_fit<Names: Iterator<Item = Name>>(
    given_holes: Option<Holes>,
    given_board: Option<Board>,
    layouts: [Option<&Layout>; 2],
    names: &impl Fn() -> Names,
    body: &Body,
) -> Result<(Holes, Option<Board>), Diagnostic> {
    let has_zero = names().any(|name| name == Name::number(0));
    let is_candidate = |holes: &Holes| match given_holes {
        Some(given) => given == *holes,
        None => match holes {
            Holes::Chess | Holes::ColumnRow => false,
            Holes::Numbered0 => has_zero,
            _ => true,
        },
    };
    let fit = |holes: Holes, board: Board| {
        let jumps = jumps(body, body.turns()).filter_map(|jump| shaped(jump, holes, board));
        let positions = layouts.into_iter().flatten();
        let positions = positions.filter(|layout| position::pegs(layout, holes, board).is_ok());
        (jumps.count(), names().filter(|&name| holes.reads(name)).count(), positions.count())
    };
    let boards = Board::all().filter(|&board| given_board.is_none_or(|given| given == board));
    let pairs = Holes::all()
        .filter(is_candidate)
        .flat_map(|holes| boards.clone().map(move |board| (holes, board)));
    let fits: Vec<_> = pairs.map(|(holes, board)| (fit(holes, board), holes, board)).collect();
    let most = fits.iter().map(|&(fit, ..)| fit).max().unwrap_or_default();
    let best: Vec<_> = fits
        .iter()
        .filter(|(fit, ..)| *fit == most)
        .map(|&(_, holes, board)| (holes, board))
        .collect();
    match *best {
        [(holes, board)] => Ok((holes, Some(board))),
        [(holes, _), (other, _)] if holes == other => Ok((holes, None)),
        // Nothing but gaps: any system would do.
        _ if most.1 == 0 => Ok((Holes::default(), given_board)),
        _ => Err(ambiguous(&best, body)),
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
fn end(start: Position, setup: &SolitaireSetup, body: &Body) -> Option<Position> {
    jumps(body, body.main_line())
        .try_fold(start, |position, jump| position.after(shaped(jump, setup.holes, setup.board)?))
}

pub(in crate::resolve) fn is_playable(setup: &SolitaireSetup, body: &Body) -> bool {
    setup.start.is_some_and(|start| end(start, setup, body).is_some())
}

/// The named problem that the jumps solve.
pub(in crate::resolve) fn problem(
    setup: &SolitaireSetup,
    body: &Body,
    notes: &mut Notes,
) -> Option<Problem> {
    let is_solved = |problem: &Problem| {
        let end = end(problem.start(), setup, body);
        end.is_some_and(|end| end.outcome(problem.goal()) == Outcome::Solved)
    };
    let problem = Problem::all().find(is_solved).filter(|_| setup.board == Board::French)?;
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
    notes.infer(TagName::Start, format!("all but {}", setup.name(hole)), reason);
    hole
}
