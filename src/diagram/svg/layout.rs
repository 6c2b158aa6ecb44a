//! A sheet in its parts, from top to bottom. A page may end between any two.

use super::block::Block;
use super::face::Face;
use super::panel::{marks, panel};
use crate::diagram::alt_text;
use crate::diagram::messages::Overflow;
use crate::diagram::scene::Scene;
use crate::diagram::sheet::Sheet;
use crate::message::Message;

/// Around a picture.
pub(in crate::diagram) const MARGIN: i32 = 24;
/// Between two figures.
pub(in crate::diagram) const GUTTER: i32 = 30;
/// Above the figures and below them.
pub(in crate::diagram) const GAP: i32 = 18;
pub(in crate::diagram) const BETWEEN_SHEETS: i32 = 2 * GUTTER;

#[derive(Debug, Default)]
pub(in crate::diagram) struct Layout {
    /// The title and the credits. May be empty, as may the legend.
    pub(in crate::diagram) head: Block,
    pub(in crate::diagram) rows: Vec<Block>,
    pub(in crate::diagram) legend: Block,
    /// Each figure in words.
    pub(in crate::diagram) description: Vec<String>,
    /// The bytes of the rows and the description.
    pub(in crate::diagram) size: usize,
}

impl Layout {
    /// Drawing stops once `room` bytes are taken, and a last row says so.
    pub(in crate::diagram) fn of(sheet: &Sheet, room: usize) -> Self {
        let mut layout = Self::default();
        let Some(first) = sheet.figures.first() else { return layout };
        layout.add_rows(sheet, &first.scene, room);
        let width = layout.width();
        let credits = sheet.credits.iter().map(|credit| Face::NOTE.paragraph(credit, width));
        let title = Face::TITLE.paragraph(&sheet.title, width);
        layout.head = Block::column([title].into_iter().chain(credits), 2);
        let entry = |(mut mark, meaning): (Block, String)| {
            mark.place(&Face::NOTE.paragraph(&meaning, width), mark.width + 3, 1);
            mark
        };
        let has_moves = sheet.figures.iter().any(|figure| figure.scene.has_moves());
        let entries = marks(&first.scene, sheet.options.language).filter(|_| has_moves).map(entry);
        layout.legend = Block::flow(entries, 14, width);
        layout
    }

    pub(in crate::diagram) fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.width).max().unwrap_or(0)
    }

    #[cfg(feature = "print")]
    pub(in crate::diagram) fn height(&self) -> i32 {
        self.parts().map(|(gap, part)| part.height.saturating_add(gap)).fold(0, i32::saturating_add)
    }

    /// Those that are not empty, each with the gap above it.
    #[cfg(feature = "print")]
    pub(in crate::diagram) fn parts(&self) -> impl Iterator<Item = (i32, &Block)> {
        let below_the_head = if self.head.height > 0 { GAP } else { 0 };
        let rows = std::iter::once(below_the_head).chain(std::iter::repeat(GUTTER)).zip(&self.rows);
        let parts = [(0, &self.head)].into_iter().chain(rows).chain([(GAP, &self.legend)]);
        parts.filter(|(_, part)| part.height > 0)
    }

    fn add_rows(&mut self, sheet: &Sheet, scene: &Scene, room: usize) {
        let language = sheet.options.language;
        let figures: Vec<_> = sheet.all_figures().collect();
        let across = match (scene, figures.len()) {
            (Scene::Tables(_), _) => 2,
            (Scene::Pegs(_), 5 | 6 | 9) => 3,
            (Scene::Pegs(_), _) => 4,
        };
        for row in figures.chunks(across) {
            if self.size > room {
                let note = Overflow::CutShort(sheet.options.size_limit).words(language);
                return self.add_row(Face::FAULT.paragraph(&note, self.width()), vec![note]);
            }
            let panels = row.iter().map(|figure| panel(figure, language));
            let words = row.iter().map(|figure| alt_text::description(figure, language));
            self.add_row(Block::row(panels, GUTTER), words.collect());
        }
    }

    fn add_row(&mut self, row: Block, words: Vec<String>) {
        self.size += row.markup.len() + words.iter().map(String::len).sum::<usize>();
        self.rows.push(row);
        self.description.extend(words);
    }
}
