//! Diagrams as SVG. It has no style sheet and no ids, so any program can print it or embed it.

pub(super) mod block;
pub(super) mod inline;
mod panel;
pub(super) mod pegs;
pub(super) mod shapes;
pub(super) mod tables;

use std::fmt::{self, Display};

use super::markup::Escaped;
use super::messages::Overflow;
use super::options::Options;
use super::scene::Scene;
use super::sheet::Sheet;
use crate::message::Message;
use crate::notation::Word;
use block::{Block, Face, SANS};
use panel::{marks, panel};
use shapes::{NAMESPACE, PAPER};

impl Sheet {
    /// A picture fit for print, with a title and a description for screen readers. It stops at the
    /// [size limit](Options::size_limit), and then says so.
    pub fn to_svg(&self) -> String {
        let mut picture = Picture::new(self.options);
        picture.add(self);
        picture.to_string()
    }
}

/// Sheets, each below the last, on paper of their own. It displays as SVG.
#[derive(Debug)]
pub(super) struct Picture {
    options: Options,
    drawing: Block,
    /// The title and the description are markup.
    title: String,
    description: String,
}

impl Picture {
    pub(super) fn new(options: Options) -> Self {
        let (title, description) = (String::new(), String::new());
        Self { options, drawing: Block::default(), title, description }
    }

    pub(super) fn size(&self) -> usize {
        self.drawing.markup.len() + self.title.len() + self.description.len()
    }

    pub(super) fn add(&mut self, sheet: &Sheet) {
        append(&mut self.title, "; ", &sheet.spoken_title());
        let room = self.options.size_limit.saturating_sub(self.size());
        let Layout { head, rows, legend, description, .. } = Layout::of(sheet, room);
        description.iter().for_each(|figure| append(&mut self.description, "\n", figure));
        let whole = Block::column([head, Block::column(rows, GUTTER), legend], GAP);
        self.drawing.place_below(&whole, BETWEEN_SHEETS);
    }
}

fn append(markup: &mut String, separator: &str, text: &str) {
    let separator = if markup.is_empty() { "" } else { separator };
    *markup += &format!("{separator}{}", Escaped(text));
}

impl Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, description, drawing: Block { markup, width, height }, options } = self;
        let [width, height] = [width, height].map(|length| length.saturating_add(2 * MARGIN));
        write!(
            f,
            "<svg xmlns=\"{NAMESPACE}\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" xml:lang=\"{}\" font-family=\"{SANS}\">\n\
             <title>{title}</title>\n<desc>{description}</desc>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{PAPER}\"/>\n\
             <g transform=\"translate({MARGIN} {MARGIN})\">\n{markup}</g>\n</svg>\n",
            options.language.word(),
        )
    }
}

/// The space around a picture.
pub(super) const MARGIN: i32 = 24;
/// The space between two figures.
pub(super) const GUTTER: i32 = 30;
/// The space above the figures and below them.
const GAP: i32 = 18;
pub(super) const BETWEEN_SHEETS: i32 = 2 * GUTTER;

/// A sheet in its parts, from top to bottom. A page may end between any two.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// The title and the credits. It may be empty, as may the legend.
    pub(super) head: Block,
    pub(super) rows: Vec<Block>,
    pub(super) legend: Block,
    /// Each figure in words.
    pub(super) description: Vec<String>,
    /// The bytes of the rows and the description.
    pub(super) size: usize,
}

impl Layout {
    /// Drawing stops once `room` bytes are taken, and a last row says so.
    pub(super) fn of(sheet: &Sheet, room: usize) -> Self {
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

    pub(super) fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.width).max().unwrap_or(0)
    }

    #[cfg(feature = "print")]
    pub(super) fn height(&self) -> i32 {
        self.parts().map(|(gap, part)| part.height.saturating_add(gap)).fold(0, i32::saturating_add)
    }

    /// The parts that are not empty, each with the gap above it.
    #[cfg(feature = "print")]
    pub(super) fn parts(&self) -> impl Iterator<Item = (i32, &Block)> {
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
            let words = row.iter().map(|figure| figure.description(language));
            self.add_row(Block::row(panels, GUTTER), words.collect());
        }
    }

    fn add_row(&mut self, row: Block, words: Vec<String>) {
        self.size += row.markup.len() + words.iter().map(String::len).sum::<usize>();
        self.rows.push(row);
        self.description.extend(words);
    }
}
