//! Sheets as one SVG document.

use std::fmt::{self, Display};

use super::block::Block;
use super::face::{Face, SANS};
use super::panel::{marks, panel};
use super::shapes::PAPER;
use crate::diagram::alt_text;
use crate::diagram::markup::Escaped;
use crate::diagram::options::Options;
use crate::diagram::scene::Scene;
use crate::diagram::sheet::Sheet;
use crate::message::Message;
use crate::message::diagram::Overflow;
use crate::notation::Word;

const MARGIN: i32 = 24;
const GUTTER: i32 = 30;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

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
pub(in crate::diagram) struct Picture {
    options: Options,
    drawing: Block,
    /// Both are markup.
    title: String,
    description: String,
}

impl Picture {
    pub(in crate::diagram) fn new(options: Options) -> Self {
        let (title, description) = (String::new(), String::new());
        Self { options, drawing: Block::default(), title, description }
    }

    pub(in crate::diagram) fn size(&self) -> usize {
        self.drawing.markup.len() + self.title.len() + self.description.len()
    }

    pub(in crate::diagram) fn add(&mut self, sheet: &Sheet) {
        let Some(first) = sheet.figures.first() else { return };
        append(&mut self.title, "; ", &alt_text::title(sheet));
        let grid = self.grid(sheet, &first.scene);
        let width = grid.width;
        let credits = sheet.credits.iter().map(|credit| Face::NOTE.paragraph(credit, width));
        let title = Face::TITLE.paragraph(&sheet.title, width);
        let head = Block::column([title].into_iter().chain(credits), 2);
        let entry = |(mut mark, meaning): (Block, String)| {
            mark.place(&Face::NOTE.paragraph(&meaning, width), mark.width + 3, 1);
            mark
        };
        let has_moves = sheet.figures.iter().any(|figure| figure.scene.has_moves());
        let entries = marks(&first.scene, self.options.language).filter(|_| has_moves).map(entry);
        let whole = Block::column([head, grid, Block::flow(entries, 14, width)], 18);
        self.drawing.place_below(&whole, 2 * GUTTER);
    }

    /// The figures in rows, as far as the limit. They join the description as they are drawn.
    fn grid(&mut self, sheet: &Sheet, scene: &Scene) -> Block {
        let Options { language, size_limit, .. } = self.options;
        let figures: Vec<_> = sheet.all_figures().collect();
        let across = match (scene, figures.len()) {
            (Scene::Tables(_), _) => 2,
            (Scene::Pegs(_), 5 | 6 | 9) => 3,
            (Scene::Pegs(_), _) => 4,
        };
        let mut grid = Block::default();
        for (index, row) in figures.chunks(across).enumerate() {
            if index > 0 && self.size() + grid.markup.len() > size_limit {
                let note = Overflow::CutShort(size_limit).words(language);
                grid.place_below(&Face::FAULT.paragraph(&note, grid.width), GUTTER);
                append(&mut self.description, "\n", &note);
                break;
            }
            for figure in row {
                append(&mut self.description, "\n", &alt_text::description(figure, language));
            }
            let panels = row.iter().map(|figure| panel(figure, language));
            grid.place_below(&Block::row(panels, GUTTER), GUTTER);
        }
        grid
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
