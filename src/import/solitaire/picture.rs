//! Finds the pictures of boards in a text, in whatever signs.

use super::lexer::colour_code;
use crate::notation::{Span, is_space};
use crate::rules::solitaire::{Board, Hole, HoleSet};

/// How many cells each row has, on each board and on a whole square.
const SHAPES: [[usize; 7]; 3] = [[3, 3, 7, 7, 7, 3, 3], [3, 5, 7, 7, 7, 5, 3], [7; 7]];
/// A peg, a hole, and the marks of the last jump.
pub(super) const MOST_SIGNS: usize = 5;
/// The most cells beside a row that may be its labels, or the start of a line in a log.
const MOST_LABELS: usize = 24;
/// No row of even three boards side by side is as long.
const LONGEST_ROW: usize = 1000;

/// The pictures of a text.
#[derive(Default)]
pub(super) struct Gallery<'a> {
    pub(super) pictures: Vec<Picture<'a>>,
    /// One that gives each hole its name.
    pub(super) key: Option<Picture<'a>>,
    pub(super) board: Option<Board>,
    /// If they number their rows, whether that is from the bottom, as in chess.
    pub(super) counts_upwards: Option<bool>,
    /// The parts of the text that they and their labels take, in order.
    pub(super) spans: Vec<Span>,
    /// A row of what looks like another picture, but is none.
    pub(super) broken: Option<Span>,
    /// The sign for a square that is off the board.
    outside: Option<&'a str>,
}

pub(super) struct Picture<'a> {
    pub(super) span: Span,
    /// Each sign, and the holes that have it.
    pub(super) signs: Vec<(&'a str, HoleSet)>,
}

impl<'a> Gallery<'a> {
    /// Those of `text` from `start`.
    pub(super) fn of(text: &'a str, start: usize) -> Self {
        let mut gallery = Self::default();
        let below = &text[start..];
        if !may_have_picture(below) {
            return gallery;
        }
        let (lines, brackets): (&[char], &[char]) = (&['\n'], &['/', ']', '}', ')']);
        for row_ends in [lines, brackets] {
            for cut in [Cut::Words, Cut::Characters, Cut::Fields] {
                if gallery.spans.is_empty() || row_ends == lines {
                    gallery.add_all(text, &gallery.rows(text, start, row_ends, cut), cut);
                }
            }
        }
        for cut in [1, 2, 3].map(Cut::Columns) {
            if gallery.spans.is_empty() {
                gallery.add_all(text, &gallery.rows(text, start, lines, cut), cut);
            }
        }
        gallery.pictures.sort_by_key(|picture| picture.span);
        gallery.look_between(text, start);
        gallery
    }

    /// Those that belong to a picture already have no cells.
    fn rows(&self, text: &'a str, start: usize, ends: &[char], cut: Cut) -> Vec<Row<'a>> {
        let row = |row: &'a str| {
            let is_open = row.len() <= LONGEST_ROW && self.is_free(Span::of(row, text));
            Row { text: row, cells: if is_open { cut.cells(row) } else { Vec::new() } }
        };
        text[start..].split(ends).map(row).collect()
    }

    fn add_all(&mut self, text: &'a str, rows: &[Row<'a>], cut: Cut) {
        let mut top = 0;
        while top < rows.len() {
            // A line may be ruled between every two rows.
            let found = [1, 2].into_iter().find_map(|pitch| {
                let block = rows.get(top..=top + 6 * pitch)?;
                let grids = grids(std::array::from_fn(|row| &block[row * pitch]));
                let is_ruled = || {
                    block.iter().skip(1).step_by(2).all(Row::is_rule)
                        && !block.iter().all(Row::is_rule)
                };
                let is_drawn = !grids.is_empty()
                    && (pitch == 1 || is_ruled())
                    && (!matches!(cut, Cut::Columns(_)) || grids[0].is_all_of(block));
                is_drawn.then_some((grids, block.len()))
            });
            let Some((grids, height)) = found else {
                top += 1;
                continue;
            };
            let (left, right) = (&grids[0].rows, &grids[grids.len() - 1].rows);
            let span = |first: &[&str], last: &[&str]| {
                Span::of(first[0], text).to(Span::of(last[last.len() - 1], text))
            };
            let first_row = span(left[0], right[0]);
            // Words after the first row are no part of it.
            if rows[top].cells.last().is_some_and(|&cell| Span::of(cell, text).end > first_row.end)
            {
                self.spans.extend([first_row, span(left[1], right[6])]);
            } else {
                self.spans.push(span(left[0], right[6]));
            }
            grids.iter().for_each(|grid| self.add(grid, span(grid.rows[0], grid.rows[6])));
            top += height;
        }
        self.spans.sort_unstable();
    }

    fn is_free(&self, span: Span) -> bool {
        let next = self.spans.partition_point(|taken| taken.end <= span.start);
        self.spans.get(next).is_none_or(|taken| taken.start >= span.end)
    }

    fn add(&mut self, grid: &Grid<'a, '_>, span: Span) {
        let picture = Picture { span, signs: grid.signs.clone() };
        if self.board != Some(Board::French) {
            self.board = grid.board.or(self.board);
        }
        let has_label = |row: usize, label| {
            [grid.rows[row].first(), grid.rows[row].last()].contains(&Some(&label))
        };
        for (labels, is_upwards) in [(["1", "2", "7"], false), (["7", "6", "1"], true)] {
            if [0, 1, 6].into_iter().zip(labels).all(|(row, label)| has_label(row, label)) {
                self.counts_upwards = Some(is_upwards);
            }
        }
        if picture.signs.len() > MOST_SIGNS {
            self.key = Some(picture);
        } else {
            self.pictures.push(picture);
            self.outside = self.outside.or(grid.outside);
        }
    }

    /// Takes in the lines that label columns or border a picture, and looks out for a broken one.
    fn look_between(&mut self, text: &'a str, start: usize) {
        let drawn = self.pictures.iter().take(4).flat_map(|picture| &picture.signs);
        let signs: Vec<_> = drawn.map(|&(sign, _)| sign).chain(self.outside).collect();
        let (mut borders, mut last_wide_row, mut last_narrow_row) = (Vec::new(), None, None);
        for (index, row) in self.rows(text, start, &['\n'], Cut::Words).into_iter().enumerate() {
            let span = Span::of(row.text, text);
            let characters =
                if row.cells.is_empty() { Vec::new() } else { Cut::Characters.cells(row.text) };
            let cuts = [row.cells, characters];
            let is_border = |cells: &Vec<&str>| {
                cells.len() >= 7 && cells.iter().all(|&cell| Some(cell) == self.outside)
            };
            if !self.spans.is_empty()
                && !cuts[0].is_empty()
                && (labels_columns(row.text) || cuts.iter().any(is_border))
            {
                borders.push(span);
            } else if !row_is_rule(row.text) && cuts.iter().any(|cells| is_wide_row(cells, &signs))
            {
                // With no sound picture to give the signs, it takes two such rows close together.
                let is_picture =
                    !signs.is_empty() || last_wide_row.is_some_and(|last| index - last <= 4);
                self.broken = self.broken.or(is_picture.then_some(span));
                last_wide_row = Some(index);
            } else if cuts.iter().any(|cells| is_narrow_row(cells, &signs)) {
                // One such row of dots, numbers or labels may be something else, but not two.
                let is_telling =
                    row.text.contains(|sign: char| sign.is_alphabetic() || !sign.is_ascii())
                        && cuts.iter().any(|cells| cells.iter().all(|cell| signs.contains(cell)));
                let is_second =
                    last_narrow_row.replace(index).is_some_and(|last| last + 1 == index);
                self.broken = self.broken.or((is_telling || is_second).then_some(span));
            }
        }
        self.spans.append(&mut borders);
        self.spans.sort_unstable();
    }
}

/// A quick test that most texts fail. A board has three holes alike in a row, or rows of seven in two
/// signs. A key has three rows of seven names.
fn may_have_picture(text: &str) -> bool {
    // The last two different cells, how many in a row are the last, and how many are either.
    let (mut last, mut other, mut alike, mut of_either, mut rows) = ("", "", 0, 0, 0);
    let has_board = Cut::Words.each_cell(text, |cell| {
        of_either = if cell == last || cell == other { of_either + 1 } else { alike + 1 };
        (last, other, alike) =
            if cell == last { (last, other, alike + 1) } else { (cell, last, 1) };
        rows += usize::from(of_either % 7 == 0);
        // Any table of numbers has a `111`, but a board in digits has rows of seven.
        let is_number = cell.bytes().all(|sign| sign.is_ascii_digit());
        let has_three_alike = || {
            let signs = |skipped| cell.chars().skip(skipped);
            signs(0)
                .zip(signs(1))
                .zip(signs(2))
                .any(|((one, two), three)| one == two && two == three)
        };
        rows == 2
            || alike == if is_number { 5 } else { 3 }
            || is_number && cell.len() == 7 && cell.bytes().all(|digit| digit < b'3')
            || cell.len() > if is_number { 6 } else { 2 } && has_three_alike()
    });
    let mut rows_of_seven = 0;
    has_board
        || text.lines().any(|line| {
            let names = line.split_whitespace().take_while(|name| name.len() < 4);
            let is_seven = line.len() < 40 && names.count() == 7;
            rows_of_seven = if is_seven { rows_of_seven + 1 } else { 0 };
            rows_of_seven == 3
        })
}

/// Whether nearly all of some cells are `signs`, or with none known, are two signs.
fn is_wide_row(cells: &[&str], signs: &[&str]) -> bool {
    let count = |signs: &[&str]| cells.iter().filter(|cell| signs.contains(cell)).count();
    let drawn = match cells {
        [_, one, others @ ..] if signs.is_empty() && cells.len() <= 9 => {
            others.iter().map(|other| count(&[one, other])).max().unwrap_or(0)
        }
        _ => count(signs),
    };
    drawn >= 6 && drawn + 2 >= cells.len()
}

/// Whether some cells are an arm of a board in these `signs`, with or without a label.
fn is_narrow_row(cells: &[&str], signs: &[&str]) -> bool {
    let arm = match cells {
        [label, arm @ ..] if cells.len().is_multiple_of(2) && label.parse::<u8>().is_ok() => arm,
        _ => cells,
    };
    matches!(arm.len(), 3 | 5) && arm.iter().all(|cell| signs.contains(cell))
}

/// Whether a line is `a b c d e f g` or `0 1 2 3 4 5 6`, once or for each of several boards.
fn labels_columns(line: &str) -> bool {
    let labels: Vec<_> = line.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let mut runs = labels.chunk_by(|one, next| *next == one + 1);
    labels == b"3210123" || !labels.is_empty() && runs.all(|run| run.len() >= 7)
}

/// Each cell is a slice of the text. An empty or blank one is a sign like any other.
struct Row<'a> {
    text: &'a str,
    cells: Vec<&'a str>,
}

impl Row<'_> {
    fn is_rule(&self) -> bool {
        row_is_rule(self.text)
    }
}

/// Whether it could only part two rows of a picture.
fn row_is_rule(row: &str) -> bool {
    row.chars().all(|sign| is_separator(sign) || "-+=>".contains(sign)) || row.trim() == "\\hline"
}

/// The ways to cut a row into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// At blanks, commas and the like.
    Words,
    Characters,
    /// At the delimiter of a table, which may have empty cells.
    Fields,
    /// Every so many columns, where a blank is a sign.
    Columns(usize),
}

fn is_separator(sign: char) -> bool {
    matches!(
        sign,
        ',' | ';'
            | ':'
            | '|'
            | '&'
            | '['
            | ']'
            | '('
            | ')'
            | '{'
            | '}'
            | '\''
            | '"'
            | '`'
            | '\\'
            | '/'
    ) || matches!(sign, '\u{2500}'..='\u{257f}' | '→' | '⇒')
        || is_space(sign)
}

impl Cut {
    pub(super) fn cells(self, row: &str) -> Vec<&str> {
        match self {
            Self::Fields => {
                let delimiter = ['|', '│', '&', '\t', ';', ',']
                    .into_iter()
                    .find(|&sign| row.matches(sign).nth(1).is_some());
                let cells = |delimiter| {
                    row.split(delimiter).map(|cell| cell.trim_matches(is_separator)).collect()
                };
                delimiter.map_or(Vec::new(), cells)
            }
            Self::Columns(pitch) => {
                const WIDEST: usize = 16;
                let columns =
                    row.char_indices().map(|(at, sign)| row[at..at + sign.len_utf8()].trim());
                let indent = columns.clone().position(|cell| !cell.is_empty()).unwrap_or(0) % pitch;
                let is_spaced = columns
                    .clone()
                    .enumerate()
                    .all(|(at, cell)| cell.is_empty() || at % pitch == indent);
                let padded =
                    columns.skip(indent).step_by(pitch).chain(std::iter::repeat(&row[row.len()..]));
                padded.take(if is_spaced && row.len() < 4 * WIDEST { WIDEST } else { 0 }).collect()
            }
            Self::Words | Self::Characters => {
                let mut cells = Vec::with_capacity(row.len().min(32));
                self.each_cell(row, |cell| {
                    cells.push(cell);
                    false
                });
                cells
            }
        }
    }

    /// Shows `is_sought` each word or character, and says whether it stopped at one.
    fn each_cell<'a>(self, row: &'a str, mut is_sought: impl FnMut(&'a str) -> bool) -> bool {
        let mut at = 0;
        while let Some(first) = row[at..].chars().next() {
            let rest = &row[at..];
            let (cell, length) = if first == '\u{1b}' {
                (None, colour_code(rest))
            } else if is_separator(first) {
                empty_cell(&row[..at], rest)
                    .map_or((None, first.len_utf8()), |length| (Some(&rest[1..1]), length))
            } else if let Some(arrow) =
                ["-> ", "=> ", "--> "].iter().find(|&arrow| rest.starts_with(arrow))
            {
                // It leads from one board to the next.
                (None, arrow.len())
            } else {
                let word = || {
                    rest.find(|next| is_separator(next) || next == '\u{1b}').unwrap_or(rest.len())
                };
                let length = if self == Self::Words { word() } else { first.len_utf8() };
                (Some(&rest[..length]), length)
            };
            if cell.is_some_and(&mut is_sought) {
                return true;
            }
            at += length;
        }
        false
    }
}

/// The length of the `[ ]` or `' '` that `rest` starts with.
fn empty_cell(before: &str, rest: &str) -> Option<usize> {
    let closer = match rest.as_bytes()[0] {
        b'[' => ']',
        b'(' => ')',
        quote @ (b'\'' | b'"')
            if before.chars().next_back().is_none_or(|last| " ,[({\n".contains(last)) =>
        {
            quote.into()
        }
        _ => return None,
    };
    let blanks = rest[1..].bytes().take(3).take_while(|&byte| byte == b' ').count();
    rest[1 + blanks..].starts_with(closer).then_some(blanks + 2)
}

/// Seven rows of cells that have the shape of a board.
struct Grid<'a, 'r> {
    /// With their labels.
    rows: [&'r [&'a str]; 7],
    signs: Vec<(&'a str, HoleSet)>,
    /// `None` if the squares off the board look like its empty holes.
    board: Option<Board>,
    outside: Option<&'a str>,
}

/// The boards that `rows` show, from left to right.
fn grids<'a, 'r>(rows: [&'r Row<'a>; 7]) -> Vec<Grid<'a, 'r>> {
    let counts = rows.map(|row| row.cells.len());
    if counts[3] < 7 || counts[2] != counts[3] || counts[4] != counts[3] || counts[1] != counts[5] {
        return Vec::new();
    }
    let side_by_side = counts[3].saturating_sub(counts[0]) / 4;
    for boards in [1].into_iter().chain((side_by_side > 1).then_some(side_by_side)) {
        let Some(labels) =
            (counts[3] / boards).checked_sub(7).filter(|&labels| labels <= MOST_LABELS)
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
            let is_drawn =
                |cell: Option<&&str>| cell.is_some_and(|cell| rows[2].cells.contains(cell));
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
                    Grid::new(cells, widths, lead)
                };
                if let Some(grids) = (0..boards).map(grid).collect() {
                    return grids;
                }
            }
        }
    }
    Vec::new()
}

impl<'a, 'r> Grid<'a, 'r> {
    /// Each of `rows` has `lead` labels, then its cells, then any other labels.
    fn new(rows: [&'r [&'a str]; 7], widths: [usize; 7], lead: usize) -> Option<Self> {
        let cell = |hole: Hole| {
            let (row, column) = (usize::from(hole.row()), usize::from(hole.column()));
            let column =
                column.checked_sub((7 - widths[row]) / 2).filter(|&column| column < widths[row])?;
            Some(rows[row][lead + column])
        };
        let squares = (0..49).filter_map(|square| Hole::new(square % 7, square / 7));
        let mut corners = squares.filter(|&hole| !Board::French.has(hole)).map(cell);
        let outside = corners.next()?;
        let is_framed = corners.all(|corner| corner == outside);
        // Only a key may have anything in its corners, and it has no name twice.
        let middle = &rows[3][lead..lead + 7];
        if !is_framed && (1..7).any(|at| middle[..at].contains(&middle[at])) {
            return None;
        }
        let is_french = Board::FRENCH_ONLY.iter().any(|hole| cell(hole) != outside);
        let board = if is_french { Board::French } else { Board::English };
        let mut signs: Vec<(&str, HoleSet)> = Vec::new();
        for (seen, hole) in board.holes().enumerate() {
            let sign = cell(hole)?;
            match signs.iter_mut().find(|(known, _)| *known == sign) {
                Some((_, holes)) => *holes = *holes | HoleSet::only(hole),
                None => signs.push((sign, HoleSet::only(hole))),
            }
            let may_be_key = signs.len() == seen + 1
                && sign.len() <= 2
                && sign.chars().all(char::is_alphanumeric);
            if !may_be_key && (signs.len() > MOST_SIGNS || !is_framed) {
                return None;
            }
        }
        let (is_key, is_sign) =
            (signs.len() > MOST_SIGNS, |cell: &str| signs.iter().any(|&(sign, _)| sign == cell));
        let is_unmarked = outside.is_some_and(is_sign);
        let is_label = |column: usize| {
            let labels: [_; 7] = std::array::from_fn(|row| {
                rows[row][if column < lead { column } else { column + widths[row] }]
            });
            let is_step = |pair: &[&str]| {
                pair[0]
                    .bytes()
                    .last()
                    .zip(pair[1].bytes().last())
                    .is_some_and(|(one, next)| one.abs_diff(next) == 1)
            };
            let is_border = Some(labels[0]) == outside
                || !is_sign(labels[0])
                || labels[0].parse::<u8>().is_ok();
            is_border && labels.iter().all(|&label| label == labels[0])
                || labels.windows(2).all(is_step) && labels[0] != labels[2]
                || !is_key && column < lead && !labels.into_iter().any(is_sign)
        };
        if is_unmarked && signs.len() != 2 || !(0..rows[3].len() - 7).all(is_label) {
            return None;
        }
        let board = Some(board).filter(|_| is_french || !is_unmarked && (is_framed || !is_key));
        Some(Self { rows, signs, board, outside })
    }

    /// With blanks for holes, only half a board of pegs and nothing beside them make a picture.
    fn is_all_of(&self, block: &[Row<'_>]) -> bool {
        let written =
            block.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty()).count();
        let drawn =
            self.signs.iter().filter(|(sign, _)| !sign.is_empty()).map(|(_, holes)| holes.len());
        // An empty line at an end may as well follow a picture that has lost a row.
        [block.first(), block.last()].into_iter().flatten().all(|row| !row.text.trim().is_empty())
            && 2 * written > Board::English.hole_set().len()
            && written == drawn.sum::<usize>()
    }
}
