//! A row as pieces, and whether it is prose.

use super::grid::Cell;
use super::piece::{Piece, Shape, pieces};
use super::roll;
use super::words::{Heading, heading};
use crate::notation::{PlaceName, Span};

#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) pieces: Vec<Piece>,
    pub(super) span: Span,
    /// Whether it holds a turn, or what may be left of one. Any other row is prose.
    pub(super) has_play: bool,
}

impl Row {
    /// Those that are not empty. Above the header, `Round 1-2` is a title, if no turn stands there.
    pub(super) fn all(cells: Vec<Vec<Cell>>, text: &str) -> Vec<Self> {
        let mut rows: Vec<_> = cells.into_iter().filter_map(|it| Self::new(it, text)).collect();
        let mut above_turns = rows.iter().take_while(|row| !row.has_roll_and_more());
        let titles = above_turns.position(|row| row.is_header(text)).unwrap_or(0);
        rows[..titles].iter_mut().for_each(|row| row.has_play = false);
        // Alone on its row under 133 and 134, `135` is no roll.
        for at in 2..rows.len() {
            let number = |at: usize| rows[at].pieces[0].number();
            let is_next = |at| number(at).is_some_and(|it| number(at - 1) == it.checked_sub(1));
            let counts_on = rows[at].is_unused() && is_next(at) && is_next(at - 1);
            rows[at].has_play &= !counts_on;
        }
        rows
    }

    fn new(cells: Vec<Cell>, text: &str) -> Option<Self> {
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

    /// Whether it is mostly words that head a column.
    pub(super) fn is_header(&self, text: &str) -> bool {
        let heads = |piece: &&Piece| {
            piece.shape == Shape::Colour || heading(piece.span.text(text)).is_some()
        };
        let words = || self.pieces.iter().filter(|it| it.is_word());
        let is_label = |piece: &Piece| piece.is_word() || roll::is_die(piece) && !piece.opens_cell;
        self.pieces.iter().all(is_label)
            && 2 * words().filter(heads).count() > words().count().max(2)
    }

    /// Whether it has a roll or a pass, and a figure or a step besides.
    fn has_roll_and_more(&self) -> bool {
        let figures = self.pieces.iter().filter(|it| !it.is_word()).count();
        let has_roll = (0..self.pieces.len()).any(|at| {
            self.pieces[at].shape == Shape::Pass || roll::leading(&self.pieces[at..]).is_some()
        });
        self.has_play && has_roll && figures > 1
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
            Shape::Damaged if at == 0 || at == 1 && first.shape == Shape::Dash => {
                let written = piece.span.text(text);
                let was_step = written.contains(['-', '/']) && written.len() < 7;
                let was_roll = written.matches(char::is_numeric).count() == 2
                    && match written.as_bytes() {
                        [_, sign, _, same, _] => sign == same,
                        dice => dice.len() == 3,
                    };
                ends_cell && (was_step || was_roll)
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
    let is_low = |name| (0..=3).any(|points| name == PlaceName::number(points));
    matches!(&piece.shape, Shape::Step(stops) if stops.iter().all(|it| is_low(it.0.name))
        && stops.iter().any(|it| it.0.name == PlaceName::number(0)))
}
