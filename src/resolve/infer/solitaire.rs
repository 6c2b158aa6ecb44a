//! The board, the names of its holes, and the start, from the jumps of a pasted solution.

use crate::diagnostic::{Code, Diagnostic, listed};
use crate::notation::{Body, Layout, Name, Span, TurnNode, Word};
use crate::resolve::setup::Notes;
use crate::resolve::{Holes, SolitaireSetup, TagName, position};
use crate::rules::Outcome;
use crate::rules::solitaire::{Board, Hole, Jump, Position, Problem};

/// A game with this many jumps that never touches the French board's own holes is an English one.
const JUMPS_TO_TELL_THE_BOARD: usize = 28;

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

/// The `Holes` and `Board` under which the most jumps have the shape of a jump.
#[inline]
pub(in crate::resolve) fn coordinates(
    given_holes: Option<Holes>,
    given_board: Option<Board>,
    layouts: [Option<&Layout>; 2],
    body: &Body,
    notes: &mut Notes,
) -> Result<(Holes, Board), Diagnostic> {
    let in_tags = || layouts.into_iter().flatten().flat_map(Layout::names);
    let names = || in_tags().chain(body.stops.iter().map(|stop| stop.name));
    let is_algebraic = || match body.has_loose_steps {
        true => names().all(|name| Holes::Algebraic.reads(name)),
        false => in_tags().all(|name| Holes::Algebraic.reads(name)),
    };
    let plain_holes = given_holes.or_else(|| is_algebraic().then_some(Holes::Algebraic));
    let (holes, tied_board) = match (plain_holes, given_board) {
        (Some(holes), Some(board)) => return Ok((holes, board)),
        // Under these names no jump fits the English board that does not fit the French.
        (Some(Holes::Algebraic), None) => (Holes::Algebraic, None),
        _ => best_fit(given_holes, given_board, layouts, &names, body)?,
    };
    let board = tied_board.unwrap_or_else(|| {
        let is_french_only = |name| {
            holes.hole(name, Board::French).is_some_and(|hole| Board::FRENCH_ONLY.contains(hole))
        };
        let is_english = body.stops.len() > JUMPS_TO_TELL_THE_BOARD
            && !names().any(is_french_only)
            && jumps(body, body.main_line()).count() >= JUMPS_TO_TELL_THE_BOARD;
        if is_english { Board::English } else { Board::French }
    });
    if given_holes.is_none() && holes != Holes::default() {
        let turned = if holes == Holes::RowColumn {
            "; the author's picture may be a turned one"
        } else {
            ""
        };
        notes.infer(TagName::Holes, holes.word(), format!("the jumps fit it best{turned}"));
    }
    if given_board.is_none() && board != Board::default() {
        let reason = match tied_board {
            Some(_) => "the jumps fit it best",
            None => "a whole game leaves the four holes of the French board alone",
        };
        notes.infer(TagName::Board, board.word(), reason);
    }
    Ok((holes, board))
}

/// Whether the two ends of a game are enough to show that it will not be taken for an English one.
#[inline]
pub(in crate::resolve) fn is_plainly_french(start: Position, end: Position) -> bool {
    let (start, end) = (start.peg_set(), end.peg_set());
    !((start ^ end) & Board::FRENCH_ONLY).is_empty()
        || start.len() - end.len() < JUMPS_TO_TELL_THE_BOARD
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
    let message = format!("the Holes tag is needed: {} fit equally well", listed(&systems, "and"));
    let tags = listed(systems.iter().map(|system| format!("`[Holes \"{system}\"]`")), "or");
    Diagnostic::new(Code::AmbiguousNotation, span, message).with_help(format!("add {tags}"))
}

/// The named problem that the jumps solve.
pub(in crate::resolve) fn problem(
    setup: &SolitaireSetup,
    body: &Body,
    notes: &mut Notes,
) -> Option<Problem> {
    let is_solved = |problem: &Problem| {
        let end = jumps(body, body.main_line()).try_fold(problem.start(), |position, jump| {
            position.after(shaped(jump, setup.holes, setup.board)?)
        });
        end.is_some_and(|end| end.outcome(problem.goal()) == Outcome::Solved)
    };
    let problem = Problem::all().find(is_solved).filter(|_| setup.board == Board::French)?;
    notes.infer(TagName::Problem, problem.word(), "the jumps solve it");
    Some(problem)
}

/// The one empty hole at the start: where the first jump lands.
pub(in crate::resolve) fn vacancy(setup: &SolitaireSetup, body: &Body, notes: &mut Notes) -> Hole {
    let landing = jumps(body, body.main_line().take(1)).next().and_then(|(_, to)| setup.hole(to));
    let Some(hole) = landing.filter(|&hole| setup.board.has(hole)) else {
        return setup.board.usual_vacancy();
    };
    notes.infer(
        TagName::Start,
        format!("all but {}", setup.name(hole)),
        "the first jump lands there",
    );
    hole
}
