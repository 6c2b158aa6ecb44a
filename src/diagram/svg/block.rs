//! Pieces of a picture, such as paragraphs, and how they are put together.

use super::shapes::{ALARM, GREY, INK};
use crate::diagram::markup::Escaped;

/// SVG elements that lie between the origin and `(width, height)`.
#[derive(Clone, Debug, Default)]
pub(in crate::diagram) struct Block {
    pub(in crate::diagram) markup: String,
    pub(in crate::diagram) width: i32,
    pub(in crate::diagram) height: i32,
}

impl Block {
    /// Stacks blocks from top to bottom. An empty block takes no room.
    pub(super) fn column(blocks: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        blocks.into_iter().fold(Self::default(), |mut column, block| {
            column.place_below(&block, gap);
            column
        })
    }

    pub(super) fn place_below(&mut self, other: &Self, gap: i32) {
        let top = if self.is_empty() { 0 } else { self.height.saturating_add(gap) };
        self.place(other, 0, top);
    }

    /// Sets blocks from left to right. An empty block takes no room.
    pub(super) fn row(blocks: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        blocks.into_iter().fold(Self::default(), |mut row, block| {
            let left = if row.is_empty() { 0 } else { row.width + gap };
            row.place(&block, left, 0);
            row
        })
    }

    /// Sets blocks from left to right, in as many rows as it takes to stay within `width`.
    pub(super) fn flow(blocks: impl IntoIterator<Item = Self>, gap: i32, width: i32) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for block in blocks {
            match rows.last_mut() {
                Some(row) if row.width + gap + block.width <= width => {
                    row.place(&block, row.width + gap, 0);
                }
                _ => rows.push(block),
            }
        }
        Self::column(rows, 2)
    }

    pub(super) fn place(&mut self, other: &Self, x: i32, y: i32) {
        if other.is_empty() {
            return;
        }
        if (x, y) == (0, 0) {
            self.markup += &other.markup;
        } else {
            let opening = format!("<g transform=\"translate({x} {y})\">\n");
            self.markup.extend([&opening, &other.markup, "</g>\n"]);
        }
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y.saturating_add(other.height));
    }

    const fn is_empty(&self) -> bool {
        self.markup.is_empty()
    }
}

/// Each list is of fonts with the same metrics, so that lines fit on any system.
pub(super) const SANS: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";
pub(in crate::diagram) const SERIF: &str = "'Times New Roman', Times, 'Liberation Serif', serif";

/// A style of text. SVG does not wrap text, so lines are broken here by an estimate of their width.
#[derive(Clone, Copy, Debug)]
pub(in crate::diagram) struct Face {
    size: i32,
    is_serif: bool,
    is_bold: bool,
    colour: &'static str,
}

impl Face {
    pub(super) const CAPTION: Self = Self { size: 17, is_serif: true, is_bold: false, colour: INK };
    pub(super) const TITLE: Self = Self { size: 27, is_bold: true, ..Self::CAPTION };
    pub(super) const NOTE: Self = Self { size: 13, is_serif: false, is_bold: false, colour: GREY };
    pub(super) const TURN: Self = Self { size: 14, is_bold: true, colour: INK, ..Self::NOTE };
    pub(super) const ENDING: Self = Self { size: 13, ..Self::TURN };
    pub(super) const FAULT: Self = Self { colour: ALARM, ..Self::ENDING };

    #[cfg(feature = "print")]
    pub(in crate::diagram) const fn of(size: f32, is_serif: bool, is_bold: bool) -> Self {
        Self { size: size as i32, is_serif, is_bold, colour: INK }
    }

    /// The block is as wide as its longest line, and empty if the text is.
    pub(super) fn paragraph(self, text: &str, width: i32) -> Block {
        let leading = self.size * 4 / 3;
        let mut block = Block::default();
        for line in self.lines(text, width as f32) {
            let baseline = block.height + self.size;
            // The blank keeps words apart for whoever copies the text, or has it read aloud.
            let blank = if block.height > 0 { " " } else { "" };
            block.markup +=
                &format!("{blank}<tspan x=\"0\" y=\"{baseline}\">{}</tspan>", Escaped(line));
            block.width = block.width.max(self.width(line) as i32);
            block.height += leading;
        }
        if block.height > 0 {
            let Self { size, colour, .. } = self;
            let family =
                if self.is_serif { format!(" font-family=\"{SERIF}\"") } else { String::new() };
            let weight = if self.is_bold { " font-weight=\"bold\"" } else { "" };
            block.markup = format!(
                "<text font-size=\"{size}\" fill=\"{colour}\"{family}{weight}>{}</text>\n",
                block.markup
            );
        }
        block
    }

    fn lines(self, mut text: &str, width: f32) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let mut used = 0.0;
            let overflow = text.char_indices().find(|&(at, character)| {
                used += self.advance(character);
                used > width && at > 0 && character != ' '
            });
            let end = overflow.map_or(text.len(), |(at, _)| {
                let blank = text[..at].rfind(' ').filter(|&blank| blank > at / 3);
                blank.or_else(|| text[..at].rfind(['-', ' '])).map_or(at, |before| before + 1)
            });
            let (line, rest) = text.split_at(end);
            text = rest;
            (!line.is_empty()).then(|| line.trim_end_matches(' '))
        })
    }

    pub(in crate::diagram) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The width of a character. The estimate errs on the wide side.
    fn advance(self, character: char) -> f32 {
        let [sans, serif] = match character {
            ' ' | '\u{a0}' | 'i' | 'j' | 'l' | 't' | '.' | ',' | ':' | ';' | '/' | '\'' => {
                [0.29, 0.28]
            }
            'f' | 'r' | 'I' | '-' | '(' | ')' | '!' => [0.34, 0.34],
            'm' | 'w' => [0.84, 0.78],
            'M' | 'W' | '@' | '%' | 'Æ' | 'æ' => [1.02, 0.95],
            'A'..='Z' | '&' | 'À'..='Þ' => [0.78, 0.74],
            'a' | 'c' | 'e' | 's' | 'z' => [0.56, 0.45],
            'a'..='z' | '0'..='9' | 'ß'..='ÿ' => [0.56, 0.5],
            ..='ÿ' => [0.6, 0.6],
            '\u{300}'..='\u{36f}' => [0.0, 0.0],
            'Ā'..='\u{52f}' => [0.85, 0.8],
            _ => [1.25, 1.25],
        };
        let boldness = if self.is_bold { 1.1 } else { 1.0 };
        self.size as f32 * boldness * if self.is_serif { serif } else { sans }
    }
}
