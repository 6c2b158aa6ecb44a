//! Tells whether seven rows of cells have the shape of a board.

use super::rows::Row;
use crate::rules::solitaire::{Board, Hole};

/// The most cells beside a row that may be its labels, or the start of a line in a log.
const MOST_LABELS: usize = 24;
/// A peg, a hole, and the marks of the last jump.
pub(super) const MOST_SIGNS: usize = 5;

/// The cells of a board.
pub(super) struct Grid<'a> {
    pub(super) cells: Vec<(Hole, &'a str)>,
    /// `None` if the squares off the board look like its empty holes.
    pub(super) board: Option<Board>,
    /// The sign for a square that is off the board.
    pub(super) outside: Option<&'a str>,
    /// Its first cell or label, and its last.
    pub(super) ends: [&'a str; 2],
    /// The last cell of its first row, and the first of its second.
    pub(super) turn: [&'a str; 2],
    /// Whether each hole has a sign of its own: its name.
    pub(super) is_key: bool,
}

/// How many cells each row has, on each board and on a whole square.
const SHAPES: [[usize; 7]; 3] = [[3, 3, 7, 7, 7, 3, 3], [3, 5, 7, 7, 7, 5, 3], [7; 7]];

/// The boards that `rows` show, from left to right.
pub(super) fn grids<'a>(rows: [&Row<'a>; 7]) -> Vec<Grid<'a>> {
    let counts = rows.map(|row| row.cells.len());
    if counts[3] < 7 || counts[2] != counts[3] || counts[4] != counts[3] || counts[1] != counts[5] {
        return Vec::new();
    }
    let side_by_side = counts[3].saturating_sub(counts[0]) / 4;
    for boards in [1].into_iter().chain((side_by_side > 1).then_some(side_by_side)) {
        let Some(labels) = (counts[3] / boards).checked_sub(7).filter(|&it| it <= MOST_LABELS)
        else {
            continue;
        };
        let margin = counts[3] % boards;
        for widths in SHAPES {
            let due = widths.map(|width| margin + boards * (width + labels));
            // The first row may have words before it or after it, and the last after it.
            if counts[1] != due[1] || counts[0] < due[0] || counts[6] < due[6] {
                continue;
            }
            let is_drawn = |cell: Option<&&str>| cell.is_some_and(|it| rows[2].cells.contains(it));
            let is_followed = is_drawn(rows[0].cells.first()) && !is_drawn(rows[0].cells.last());
            let words = if is_followed { 0 } else { counts[0] - due[0] };
            for lead in (0..=labels).rev() {
                let grid = |board: usize| {
                    let cells = std::array::from_fn(|row| {
                        let start = if row == 0 { words } else { 0 }
                            + margin
                            + board * (widths[row] + labels);
                        &rows[row].cells[start..start + widths[row] + labels]
                    });
                    grid(cells, widths, lead)
                };
                if let Some(grids) = (0..boards).map(grid).collect() {
                    return grids;
                }
            }
        }
    }
    Vec::new()
}

/// Each of `rows` has `lead` labels, then its cells, then any other labels.
fn grid<'a>(rows: [&[&'a str]; 7], widths: [usize; 7], lead: usize) -> Option<Grid<'a>> {
    let cell = |hole: Hole| {
        let (row, column) = (usize::from(hole.row()), usize::from(hole.column()));
        let column = column.checked_sub((7 - widths[row]) / 2).filter(|&it| it < widths[row])?;
        Some(rows[row][lead + column])
    };
    let squares = (0..49).filter_map(|square| Hole::new(square % 7, square / 7));
    let mut corners = squares.filter(|&hole| !Board::French.has(hole)).map(cell);
    let outside = corners.next()?;
    let is_framed = corners.all(|it| it == outside);
    let is_french = Board::FRENCH_ONLY.iter().any(|hole| cell(hole) != outside);
    let board = if is_french { Board::French } else { Board::English };
    let mut signs = Vec::new();
    for (seen, sign) in board.holes().filter_map(cell).enumerate() {
        if !signs.contains(&sign) {
            signs.push(sign);
        }
        let may_be_key =
            signs.len() == seen + 1 && sign.len() <= 2 && sign.chars().all(char::is_alphanumeric);
        if !may_be_key && (signs.len() > MOST_SIGNS || !is_framed) {
            return None;
        }
    }
    let is_key = signs.len() > MOST_SIGNS;
    let is_unmarked = outside.is_some_and(|it| signs.contains(&it));
    let is_label = |column: usize| {
        let labels: [_; 7] = std::array::from_fn(|row| {
            rows[row][if column < lead { column } else { column + widths[row] }]
        });
        let is_step = |pair: &[&str]| {
            pair[0]
                .bytes()
                .last()
                .zip(pair[1].bytes().last())
                .is_some_and(|(a, b)| a.abs_diff(b) == 1)
        };
        labels.iter().all(|it| {
            *it == labels[0]
                && (Some(*it) == outside || !signs.contains(it) || it.parse::<u8>().is_ok())
        }) || labels.windows(2).all(is_step) && labels[0] != labels[2]
            || !is_key && column < lead && labels.iter().all(|it| !signs.contains(it))
    };
    if is_unmarked && signs.len() != 2 || !(0..rows[3].len() - 7).all(is_label) {
        return None;
    }
    Some(Grid {
        cells: board.holes().filter_map(|hole| Some((hole, cell(hole)?))).collect(),
        board: Some(board).filter(|_| is_french || !is_unmarked && (is_framed || !is_key)),
        outside,
        ends: [rows[0][0], rows[6][rows[6].len() - 1]],
        turn: [rows[0][rows[0].len() - 1], rows[1][0]],
        is_key,
    })
}
