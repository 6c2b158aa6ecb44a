//! Sets small diagrams side by side, like a comic strip.

use anstyle::Style;
use textwrap::core::display_width;

use super::{COLUMNS, Ink, ink};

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
        Self { above: vec![(heading, ink::PLAIN)], board, below: Vec::new(), is_small: true }
    }

    fn shares_a_row(&self) -> bool {
        let paragraphs = self.above.iter().chain(&self.below);
        self.is_small && paragraphs.map(|(text, _)| text.len()).sum::<usize>() <= MOST_CHARACTERS
    }
}

/// The lines of each row of panels.
pub(super) fn rows(panels: &[Panel<'_>], ink: Ink) -> impl Iterator<Item = Vec<String>> {
    let runs = panels.chunk_by(|one, next| one.shares_a_row() && next.shares_a_row());
    runs.flat_map(|run| run.chunks(PANELS_A_ROW)).map(move |panels| row(panels, ink))
}

fn row(panels: &[Panel<'_>], ink: Ink) -> Vec<String> {
    let columns = if panels.len() == 1 { COLUMNS } else { PANEL_COLUMNS };
    let wrapped = |paragraphs: &[Paragraph<'_>]| -> Vec<String> {
        paragraphs.iter().flat_map(|&(text, style)| ink.wrap(text, columns, style)).collect()
    };
    let heads: Vec<_> = panels.iter().map(|panel| wrapped(&panel.above)).collect();
    let tallest = heads.iter().map(Vec::len).max().unwrap_or(0);
    let blocks = panels.iter().zip(heads).map(|(panel, head)| {
        let mut lines = vec![String::new(); tallest - head.len()];
        // A large board has coordinates above and below, which must not run into the text.
        let space = (!panel.is_small).then(String::new);
        lines.extend(head.into_iter().chain(space.clone()).chain(panel.board.iter().cloned()));
        lines.extend(space.into_iter().chain(wrapped(&panel.below)));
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
