//! Sets small diagrams side by side, like a comic strip.

use std::iter;

use anstyle::Style;
use textwrap::core::display_width;

use super::color::{self, ColorMode};

/// No line is wider.
pub(super) const COLUMNS: usize = 72;
const PANELS_A_ROW: usize = 3;
const GUTTER: usize = 3;
const PANEL_COLUMNS: usize = (COLUMNS + GUTTER) / PANELS_A_ROW - GUTTER;
/// A panel with more text than this takes a row to itself.
const MOST_CHARACTERS: usize = 5 * PANEL_COLUMNS;

type Paragraph<'a> = (&'a str, Style);

pub(super) struct Panel<'a> {
    pub(super) above: Vec<Paragraph<'a>>,
    pub(super) board: Vec<String>,
    pub(super) below: Vec<Paragraph<'a>>,
    /// Whether its board leaves room for others beside it.
    pub(super) is_small: bool,
}

impl<'a> Panel<'a> {
    pub(super) fn headed(heading: &'a str, board: Vec<String>) -> Self {
        Self { above: vec![(heading, color::PLAIN)], board, below: Vec::new(), is_small: true }
    }

    fn shares_a_row(&self) -> bool {
        let paragraphs = self.above.iter().chain(&self.below);
        self.is_small && paragraphs.map(|(text, _)| text.len()).sum::<usize>() <= MOST_CHARACTERS
    }
}

/// The lines of each row of panels. Only one row is drawn at a time.
pub(super) fn rows<'a>(
    panels: impl Iterator<Item = Panel<'a>>,
    mode: ColorMode,
) -> impl Iterator<Item = Vec<String>> {
    let mut panels = panels.peekable();
    iter::from_fn(move || {
        let first = panels.next()?;
        let room = if first.shares_a_row() { PANELS_A_ROW - 1 } else { 0 };
        let others = iter::from_fn(|| panels.next_if(Panel::shares_a_row)).take(room);
        Some(row(&iter::once(first).chain(others).collect::<Vec<_>>(), mode))
    })
}

fn row(panels: &[Panel<'_>], mode: ColorMode) -> Vec<String> {
    let columns = if panels.len() == 1 { COLUMNS } else { PANEL_COLUMNS };
    let wrapped = |paragraphs: &[Paragraph<'_>]| -> Vec<String> {
        paragraphs.iter().flat_map(|&(text, style)| mode.wrap(text, columns, style)).collect()
    };
    let heads: Vec<_> = panels.iter().map(|panel| wrapped(&panel.above)).collect();
    let tallest = heads.iter().map(Vec::len).max().unwrap_or(0);
    let blocks = panels.iter().zip(heads).map(|(panel, head)| {
        let mut lines = vec![String::new(); tallest - head.len()];
        // A large board has coordinates above and below, which must not run into the text.
        let space = (!panel.is_small).then(String::new);
        let space_above = space.clone().filter(|_| !head.is_empty());
        let space_below = space.filter(|_| !panel.below.is_empty());
        lines.extend(head.into_iter().chain(space_above).chain(panel.board.iter().cloned()));
        lines.extend(space_below.into_iter().chain(wrapped(&panel.below)));
        lines
    });
    side_by_side(&blocks.collect::<Vec<_>>())
}

pub(super) fn side_by_side(blocks: &[Vec<String>]) -> Vec<String> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let line = |index: usize| {
        let cells = blocks.iter().map(|block| block.get(index).map_or("", String::as_str));
        cells.fold(String::new(), |line, cell| {
            let padding = (PANEL_COLUMNS + GUTTER).saturating_sub(display_width(cell));
            line + cell + &" ".repeat(padding)
        })
    };
    (0..height).map(line).collect()
}
