//! A table for a person to read.

use std::io::{self, Write};
use std::iter;

use textwrap::core::display_width;

use super::row::{Row, Table};
use crate::message::{Language, Message};

/// So many rows are held back to be measured, which bounds the memory for a table of any length.
const BLOCK_ROWS: usize = 2000;
/// A longer cell pushes the rest of its own row aside, and not that of every row.
const WIDEST: usize = 120;

#[derive(Debug)]
pub(super) struct Aligned {
    language: Language,
    columns: Vec<Column>,
    /// The cells that are held back, end to end, and the length and the width of each.
    block: String,
    sizes: Vec<(usize, usize)>,
    /// The widths under the last heading that was written.
    headed: Option<Vec<usize>>,
}

#[derive(Debug)]
struct Column {
    heading: String,
    heading_width: usize,
    /// That of its widest cell so far. A column with nothing in it is left out.
    width: usize,
    has_numbers: bool,
}

impl Aligned {
    pub(super) fn new(table: Table, language: Language) -> Self {
        let column = |heading: String| Column {
            heading_width: width(&heading),
            heading,
            width: 0,
            has_numbers: false,
        };
        let columns = table.headings().map(|name| column(name.words(language))).collect();
        Self { language, columns, block: String::new(), sizes: Vec::new(), headed: None }
    }

    pub(super) fn add(&mut self, row: &Row, output: &mut impl Write) -> io::Result<()> {
        for (column, cell) in self.columns.iter_mut().zip(&row.cells) {
            let start = self.block.len();
            cell.write(self.language, &mut self.block);
            let words = &self.block[start..];
            let width = width(words);
            self.sizes.push((words.len(), width));
            if !words.is_empty() {
                column.width = column.width.max(width.min(WIDEST)).max(column.heading_width);
                column.has_numbers = cell.is_number();
            }
        }
        let is_full = self.sizes.len() >= BLOCK_ROWS * self.columns.len();
        if is_full { self.write_block(output) } else { Ok(()) }
    }

    /// The heading comes again if the columns have had to move.
    pub(super) fn write_block(&mut self, output: &mut impl Write) -> io::Result<()> {
        let widths: Vec<_> = self.columns.iter().map(|column| column.width).collect();
        let mut lines = String::with_capacity(2 * self.block.len());
        if !self.sizes.is_empty() && self.headed.as_ref() != Some(&widths) {
            if self.headed.replace(widths).is_some() {
                lines.push('\n');
            }
            let headings =
                self.columns.iter().map(|column| (&*column.heading, column.heading_width));
            self.write_line(headings, &mut lines);
        }
        let mut rest = self.block.as_str();
        for row in self.sizes.chunks(self.columns.len()) {
            let cells = row.iter().map(|&(length, width)| {
                let words;
                (words, rest) = rest.split_at(length);
                (words, width)
            });
            self.write_line(cells, &mut lines);
        }
        self.block.clear();
        self.sizes.clear();
        output.write_all(lines.as_bytes())
    }

    /// Each of the `cells` comes with its width.
    fn write_line<'a>(&self, cells: impl Iterator<Item = (&'a str, usize)>, lines: &mut String) {
        const GUTTER: usize = 2;
        let (start, mut blanks) = (lines.len(), 0);
        for ((words, width), column) in
            cells.zip(&self.columns).filter(|(_, column)| column.width > 0)
        {
            let padding = column.width.saturating_sub(width);
            let (before, after) = if column.has_numbers { (padding, 0) } else { (0, padding) };
            lines.extend(iter::repeat_n(' ', blanks + before));
            lines.push_str(words);
            blanks = after + GUTTER;
        }
        lines.truncate(start + lines[start..].trim_end().len());
        lines.push('\n');
    }
}

/// The columns that printable `text` takes.
fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { display_width(text) }
}
