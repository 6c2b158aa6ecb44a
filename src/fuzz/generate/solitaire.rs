//! Positions of solitaire: every density, and the jump before each ending and its near misses.

use crate::fuzz::random::{Choices, Rng};
use crate::rules::solitaire::{Board, Goal, Hole, HoleSet, Jump, Position};

pub(super) fn position(board: Board, goal: Goal, rng: &mut Rng) -> Option<Position> {
    let hole = HoleSet::only(rng.choose(board.holes())?);
    let figure = match goal {
        Goal::Figure(figure) if rng.percent(80) => figure.peg_set(),
        _ if rng.percent(10) => HoleSet::only(Hole::CENTRE),
        _ => hole,
    };
    let end = match rng.below(100) {
        0..25 => return Some(scattered(board, rng)),
        25..30 => return Some(Position::all_but(board, hole)),
        30..45 => return near_the_end(scattered(board, rng), rng),
        45..60 => figure,
        60..80 => near_miss(figure, board, rng)?,
        _ => huddle(board, rng)?,
    };
    taken_back(Position::on(board, end), rng)
}

fn scattered(board: Board, rng: &mut Rng) -> Position {
    let density = rng.pick([10, 25, 50, 50, 70, 90]);
    Position::on(board, board.holes().filter(|_| rng.percent(density)).collect())
}

/// One of the last two positions of a random game that has a jump left.
fn near_the_end(start: Position, rng: &mut Rng) -> Option<Position> {
    let next = |position: &Position| rng.choose(position.successors()).map(|(_, next)| next);
    let game: Vec<_> = std::iter::successors(Some(start), next).collect();
    game.into_iter().rev().nth(rng.within(1..=2))
}

/// The figure with a peg more, less or elsewhere, or mirrored.
fn near_miss(figure: HoleSet, board: Board, rng: &mut Rng) -> Option<HoleSet> {
    let more = HoleSet::only(rng.choose(board.hole_set().without(figure).iter())?);
    let less = HoleSet::only(rng.choose(figure.iter())?);
    let (flip_columns, flip_rows) = (rng.percent(50), rng.percent(50));
    let flipped = |flip: bool, line: u8| if flip { 6 - line } else { line };
    let mirror = |hole: Hole| {
        Hole::new(flipped(flip_columns, hole.column()), flipped(flip_rows, hole.row()))
    };
    Some(match rng.below(6) {
        0..2 => figure | more,
        2 => figure.without(less),
        3 => figure.without(less) | more,
        4 => figure.iter().filter_map(mirror).collect(),
        _ => figure.iter().filter_map(|hole| Hole::new(hole.row(), hole.column())).collect(),
    })
}

/// Two pegs side by side or corner to corner, or a whole row or column: stuck, or a jump from it.
/// A peg elsewhere gives the turn before something to do.
fn huddle(board: Board, rng: &mut Rng) -> Option<HoleSet> {
    let (first, other) = (rng.choose(board.holes())?, rng.choose(board.holes())?);
    let (right, down) = rng.pick([(1, 0), (1, 0), (0, 1), (0, 1), (1, 1), (1, -1), (-6, 1)]);
    let line = if rng.percent(35) { -6..=6 } else { 0..=1 };
    let pegs = line.filter_map(|step| first.offset(step * right, step * down));
    Some(pegs.chain([other]).collect())
}

/// A position from which one jump leads to `end`.
fn taken_back(end: Position, rng: &mut Rng) -> Option<Position> {
    // A jump backwards is a jump on the board with pegs and vacancies exchanged.
    let inverse = Position::all_but(end.board(), end.peg_set());
    let holes = rng.choose(inverse.jumps().map(Jump::holes))?;
    Some(Position::on(end.board(), end.peg_set() ^ holes))
}
