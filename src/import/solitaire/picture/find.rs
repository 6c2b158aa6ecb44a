//! Finds the pictures in a text.

use super::key::Key;
use super::rows::{Cut, Row, cells, rows};
use super::shape::{Grid, grids};
use crate::notation::Span;
use crate::rules::solitaire::{Board, HoleSet};

/// The pictures of a text.
#[derive(Default)]
pub(in crate::import::solitaire) struct Gallery<'a> {
    pub(in crate::import::solitaire) pictures: Vec<Picture<'a>>,
    pub(in crate::import::solitaire) key: Option<Key>,
    pub(in crate::import::solitaire) board: Option<Board>,
    /// Whether some stand side by side, as in our own diagrams.
    pub(in crate::import::solitaire) has_strips: bool,
    /// The parts of the text that they and their labels take, in order.
    pub(in crate::import::solitaire) masks: Vec<Span>,
    /// A row of what looks like another picture, but is none.
    pub(in crate::import::solitaire) broken: Option<Span>,
    outside: Option<&'a str>,
}

pub(in crate::import::solitaire) struct Picture<'a> {
    pub(in crate::import::solitaire) span: Span,
    /// Each sign, and the holes that have it.
    pub(in crate::import::solitaire) signs: Vec<(&'a str, HoleSet)>,
}

impl<'a> Gallery<'a> {
    /// Those of `text` from `start`.
    pub(in crate::import::solitaire) fn of(text: &'a str, start: usize) -> Self {
        let mut gallery = Self::default();
        let by_lines = [Cut::Words, Cut::Characters, Cut::Fields].map(|cut| (true, cut));
        let by_pieces = [Cut::Words, Cut::Characters, Cut::Fields].map(|cut| (false, cut));
        let by_columns = [1, 2, 3].map(|pitch| (true, Cut::Columns(pitch)));
        let lines = text[start..].split('\n').count();
        for (by_lines, cut) in by_lines.into_iter().chain(by_pieces).chain(by_columns) {
            let is_last_resort = matches!(cut, Cut::Columns(_));
            if (lines >= 7 || !by_lines) && (gallery.masks.is_empty() || !is_last_resort) {
                gallery.add_all(text, &rows(&text[start..], by_lines, cut), cut);
            }
        }
        gallery.pictures.sort_by_key(|picture| picture.span);
        if !gallery.masks.is_empty() {
            gallery.look_between(text, start);
        }
        gallery
    }

    fn add_all(&mut self, text: &'a str, rows: &[Row<'a>], cut: Cut) {
        let (mut top, mut masks) = (0, Vec::new());
        while top < rows.len() {
            let at_pitch = |pitch: usize| {
                let block = rows.get(top..=top + 6 * pitch)?;
                let grids = grids(std::array::from_fn(|row| &block[row * pitch]));
                let [first, last] =
                    [grids.first()?.ends[0], grids.last()?.ends[1]].map(|it| Span::of(it, text));
                let is_ruled = pitch == 1 || block.iter().skip(1).step_by(2).all(Row::is_rule);
                let is_drawn = match cut {
                    // With blanks for holes, only many pegs and nothing beside them make a picture.
                    Cut::Columns(_) => {
                        let drawn = block
                            .iter()
                            .flat_map(|row| &row.cells)
                            .filter(|it| !it.is_empty())
                            .count();
                        drawn > 16
                            && drawn
                                == grids[0].cells.iter().filter(|(_, it)| !it.is_empty()).count()
                    }
                    _ => pitch == 1 || !block.iter().all(Row::is_rule),
                };
                (is_ruled && is_drawn && self.is_free(first.to(last))).then_some((
                    grids,
                    first.to(last),
                    block.len(),
                ))
            };
            let Some((grids, span, height)) = at_pitch(1).or_else(|| at_pitch(2)) else {
                top += 1;
                continue;
            };
            self.has_strips |= grids.len() > 1;
            grids.iter().for_each(|grid| self.add(grid, text));
            // Words after the first row are no part of it.
            let [end, start] =
                [grids[grids.len() - 1].turn[0], grids[0].turn[1]].map(|it| Span::of(it, text));
            match rows[top].cells.last().is_some_and(|&it| Span::of(it, text) > end) {
                true => masks
                    .extend([Span { end: end.end, ..span }, Span { start: start.start, ..span }]),
                false => masks.push(span),
            }
            top += height;
        }
        self.masks.append(&mut masks);
        self.masks.sort_unstable();
    }

    fn is_free(&self, span: Span) -> bool {
        let next = self.masks.partition_point(|mask| mask.end <= span.start);
        self.masks.get(next).is_none_or(|mask| mask.start >= span.end)
    }

    fn add(&mut self, grid: &Grid<'a>, text: &str) {
        if grid.is_key {
            self.key = Some(Key::new(grid));
            return;
        }
        let mut signs: Vec<(&str, HoleSet)> = Vec::new();
        for &(hole, sign) in &grid.cells {
            match signs.iter_mut().find(|(known, _)| *known == sign) {
                Some((_, holes)) => *holes = *holes | HoleSet::only(hole),
                None => signs.push((sign, HoleSet::only(hole))),
            }
        }
        self.pictures.push(Picture {
            span: Span::of(grid.ends[0], text).to(Span::of(grid.ends[1], text)),
            signs,
        });
        self.outside = self.outside.or(grid.outside);
        if self.board != Some(Board::French) {
            self.board = grid.board.or(self.board);
        }
    }

    /// Masks the lines that label columns or border a picture, and looks out for a broken one.
    fn look_between(&mut self, text: &'a str, start: usize) {
        let signs: Vec<_> =
            self.pictures.iter().take(4).flat_map(|it| &it.signs).map(|&(sign, _)| sign).collect();
        let (mut masks, mut wide_rows) = (Vec::new(), 0);
        for row in rows(&text[start..], true, Cut::Words) {
            let span = row.span(text);
            let cuts = [row.cells, cells(row.text, Cut::Characters)];
            let is_border = |cells: &Vec<&str>| {
                cells.len() >= 7 && cells.iter().all(|&it| Some(it) == self.outside)
            };
            let is_wide_row = |cells: &Vec<&str>| {
                let drawn = cells
                    .iter()
                    .filter(|&it| signs.contains(it) || Some(*it) == self.outside)
                    .count();
                drawn >= 6 && drawn + 2 >= cells.len()
            };
            if !self.is_free(span) {
                wide_rows = 0;
            } else if labels_columns(row.text) || cuts.iter().any(is_border) {
                masks.push(span);
            } else if cuts.iter().any(is_wide_row) {
                wide_rows += 1;
                self.broken = self.broken.or((wide_rows == 2).then_some(span));
            } else {
                wide_rows = 0;
            }
        }
        self.masks.append(&mut masks);
        self.masks.sort_unstable();
    }
}

/// Whether a line is `a b c d e f g` or `0 1 2 3 4 5 6`, once or for each of several boards.
fn labels_columns(line: &str) -> bool {
    let labels: Vec<_> = line.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let mut runs = labels.chunk_by(|a, b| *b == a + 1);
    labels == b"3210123" || !labels.is_empty() && runs.all(|run| run.len() >= 7)
}
