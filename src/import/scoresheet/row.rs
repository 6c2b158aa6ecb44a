//! A row as pieces, and whether it is prose.

use super::grid::Cell;
use super::piece::{Piece, Shape, pieces};
use super::roll;
use super::words::{Heading, heading};
use crate::notation::{Name, Span};

#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) pieces: Vec<Piece>,
    pub(super) span: Span,
    /// Whether it holds a turn, or what may be left of one. Any other row is prose.
    pub(super) has_play: bool,
}

impl Row {
    /// `None` if it is empty.
    pub(super) fn new(cells: Vec<Cell>, text: &str) -> Option<Self> {
        let span = cells.first()?.span.to(cells.last()?.span);
        let pieces: Vec<_> = cells.iter().flat_map(|&cell| pieces(text, cell)).collect();
        let has_play = has_play(&pieces, text);
        pieces.iter().any(|it| it.shape != Shape::Dash).then_some(Self {
            cells,
            pieces,
            span,
            has_play,
        })
    }

    /// The pieces of each cell that has any.
    pub(super) fn by_cell(&self) -> impl Iterator<Item = &[Piece]> {
        self.pieces.chunk_by(Piece::shares_cell)
    }

    /// Whether it is a row of a printed form that nobody came to fill in.
    pub(super) fn is_unused(&self) -> bool {
        let is_printed = |piece: &Piece| matches!(piece.shape, Shape::Colour | Shape::Dash);
        matches!(self.pieces[0].number(), Some(..1000)) && self.pieces[1..].iter().all(is_printed)
    }
}

fn has_play(pieces: &[Piece], text: &str) -> bool {
    let Some(first) = pieces.first() else { return false };
    let is_fact =
        first.shape == Shape::Word && heading(first.span.text(text)) == Some(Heading::Fact);
    let is_numbered = first.number().is_some_and(|it| it < 1000);
    let is_play = |at: usize| {
        let (piece, before) = (&pieces[at], at.checked_sub(1).map(|before| &pieces[before]));
        let is_in_prose = !piece.opens_cell && before.is_some_and(|it| it.shape == Shape::Word);
        let ends_cell = pieces.get(at + 1).is_none_or(|next| next.opens_cell);
        if let Some(spelling) = roll::leading(&pieces[at..]) {
            let next = pieces.get(at + spelling.length());
            let is_followed = next.is_some_and(|it| it.opens_cell || !it.is_word());
            if is_followed
                || is_numbered && next.is_none()
                || !is_in_prose && (next.is_none() || is_numbered && at > 0)
            {
                return true;
            }
        }
        match &piece.shape {
            Shape::Step(_) => {
                !is_in_prose && !is_score(piece) && !is_inside_remark(&pieces[..at], piece)
            }
            Shape::Pass => {
                ends_cell && (piece.opens_cell && at > 0 || before.is_some_and(|it| !it.is_word()))
            }
            Shape::Date => {
                piece.opens_cell && before.is_some_and(|it| is_numbered || it.shape == Shape::Date)
            }
            Shape::Damaged if at == 0 => {
                ends_cell
                    && piece.span.text(text).contains(['-', '/'])
                    && piece.span.range().len() < 7
            }
            Shape::Damaged | Shape::Number(_) | Shape::Place(_) => {
                is_numbered && piece.opens_cell && at > 0
            }
            _ => false,
        }
    };
    !is_fact && !numbers_columns(pieces) && (0..pieces.len()).any(is_play)
}

/// Whether it is the row of a header that numbers the dice or the steps: `1 2 3 1 2 3`.
fn numbers_columns(pieces: &[Piece]) -> bool {
    let figures = || pieces.iter().filter(|it| !it.is_word());
    figures().count() % 3 == 0
        && figures().zip((1..=3).cycle()).all(|(it, due)| it.number() == Some(due))
}

/// Whether `step` comes after another in a sentence: `better was 1-7 1-12`.
fn is_inside_remark(before: &[Piece], step: &Piece) -> bool {
    let mut near = before.iter().rev().take(3).take_while(|it| it.shares_cell(step));
    near.find(|it| !it.is_play()).is_some_and(|it| it.shape == Shape::Word)
}

/// `1-0` or `0-2`.
fn is_score(piece: &Piece) -> bool {
    let is_low = |name| (0..=3).any(|points| name == Name::number(points));
    matches!(&piece.shape, Shape::Step(stops) if stops.iter().all(|it| is_low(it.0.name))
        && stops.iter().any(|it| it.0.name == Name::number(0)))
}
