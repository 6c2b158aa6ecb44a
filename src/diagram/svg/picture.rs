//! Sheets as one SVG document.

use std::fmt::{self, Display};

use super::block::Block;
use super::face::SANS;
use super::layout::{BETWEEN_SHEETS, GAP, GUTTER, Layout, MARGIN};
use super::shapes::PAPER;
use crate::diagram::alt_text;
use crate::diagram::markup::Escaped;
use crate::diagram::options::Options;
use crate::diagram::sheet::Sheet;
use crate::notation::Word;

pub(super) const NAMESPACE: &str = "http://www.w3.org/2000/svg";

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
        append(&mut self.title, "; ", &alt_text::title(sheet));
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
