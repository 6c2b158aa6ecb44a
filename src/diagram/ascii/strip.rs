//! Sets diagrams side by side, like a comic strip.

use std::iter;

use anstyle::Style;
use textwrap::core::display_width;

use super::color::{self, ColorMode};
use super::tables;

/// No line is wider, but in a grid of sketches.
pub(super) const COLUMNS: usize = 72;

type Paragraph<'a> = (&'a str, Style);

pub(super) struct Panel<'a> {
    pub(super) above: Vec<Paragraph<'a>>,
    pub(super) board: Vec<String>,
    /// Its arrows and highlights, in words.
    pub(super) key: Vec<String>,
    pub(super) below: Vec<Paragraph<'a>>,
    /// Whether it has the small board of solitaire.
    pub(super) is_small: bool,
}

impl<'a> Panel<'a> {
    pub(super) fn headed(heading: &'a str, board: Vec<String>) -> Self {
        let (above, key, below) = (vec![(heading, color::PLAIN)], Vec::new(), Vec::new());
        Self { above, board, key, below, is_small: true }
    }
}

/// How panels share a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strip {
    panels: usize,
    /// From one panel to the next.
    pitch: usize,
    /// A panel with more text than this takes a row to itself.
    most_characters: usize,
}

impl Strip {
    const GUTTER: usize = 3;
    pub(super) const SMALL: Self = Self { panels: 3, pitch: 25, most_characters: 110 };
    /// Two boards of Ludus Anglicorum fill 80 columns.
    pub(super) const WIDE: Self =
        Self { panels: 2, pitch: tables::WIDTH + 2, most_characters: 600 };

    /// The lines of each row of panels. Only one row is drawn at a time.
    pub(super) fn rows<'a>(
        self,
        panels: impl Iterator<Item = Panel<'a>>,
        mode: ColorMode,
    ) -> impl Iterator<Item = Vec<String>> {
        let mut panels = panels.peekable();
        iter::from_fn(move || {
            let first = panels.next()?;
            let room = if self.takes(&first) { self.panels - 1 } else { 0 };
            let others = iter::from_fn(|| panels.next_if(|panel| self.takes(panel))).take(room);
            Some(self.row(&iter::once(first).chain(others).collect::<Vec<_>>(), mode))
        })
    }

    fn takes(self, panel: &Panel<'_>) -> bool {
        let characters = panel.above.iter().chain(&panel.below).map(|(text, _)| text.len());
        panel.board.iter().all(|line| display_width(line) < self.pitch)
            && characters.sum::<usize>() <= self.most_characters
    }

    fn row(self, panels: &[Panel<'_>], mode: ColorMode) -> Vec<String> {
        let columns = if panels.len() == 1 { COLUMNS } else { self.pitch - Self::GUTTER };
        let wrapped = |paragraphs: &[Paragraph<'_>]| -> Vec<String> {
            paragraphs.iter().flat_map(|&(text, style)| mode.wrap(text, columns, style)).collect()
        };
        let heads: Vec<_> = panels.iter().map(|panel| wrapped(&panel.above)).collect();
        let tallest = heads.iter().map(Vec::len).max().unwrap_or(0);
        let blocks = panels.iter().zip(heads).map(|(panel, mut lines)| {
            // A turn stays close to its small board, and long captions begin level.
            let (padding, length) =
                (iter::repeat_n(String::new(), tallest - lines.len()), lines.len());
            lines.splice(if panel.is_small { 0..0 } else { length..length }, padding);
            let key = panel.key.iter().flat_map(|line| mode.wrap(line, columns, color::FAINT));
            let foot: Vec<_> = key.chain(wrapped(&panel.below)).collect();
            // A large board has coordinates above and below, which must not run into the text.
            let space = |has_text: bool| (has_text && !panel.is_small).then(String::new);
            lines.extend(space(tallest > 0).into_iter().chain(panel.board.iter().cloned()));
            lines.extend(space(!foot.is_empty()).into_iter().chain(foot));
            lines
        });
        self.side_by_side(&blocks.collect::<Vec<_>>())
    }

    pub(super) fn side_by_side(self, blocks: &[Vec<String>]) -> Vec<String> {
        let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
        let line = |index: usize| {
            let cells = blocks.iter().map(|block| block.get(index).map_or("", String::as_str));
            cells.fold(String::new(), |line, cell| {
                line + cell + &" ".repeat(self.pitch.saturating_sub(display_width(cell)))
            })
        };
        (0..height).map(line).collect()
    }
}
