//! A table for a person to read.

use std::io::{self, Write};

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
    block: Vec<Vec<String>>,
    /// The widths under the last heading that was written.
    headed: Option<Vec<usize>>,
}

#[derive(Debug)]
struct Column {
    heading: String,
    /// That of its widest cell so far. A column with nothing in it is left out.
    width: usize,
    has_numbers: bool,
}

impl Aligned {
    pub(super) fn new(table: Table, language: Language) -> Self {
        let column = |heading| Column { heading, width: 0, has_numbers: false };
        let columns = table.headings().iter().map(|name| column(name.words(language))).collect();
        Self { language, columns, block: Vec::new(), headed: None }
    }

    pub(super) fn add(&mut self, row: &Row, output: &mut impl Write) -> io::Result<()> {
        let words: Vec<_> = row.cells.iter().map(|cell| cell.words(self.language)).collect();
        for ((column, cell), words) in self.columns.iter_mut().zip(&row.cells).zip(&words) {
            if !words.is_empty() {
                let width = display_width(words).min(WIDEST).max(display_width(&column.heading));
                column.width = column.width.max(width);
                column.has_numbers = cell.is_number();
            }
        }
        self.block.push(words);
        if self.block.len() < BLOCK_ROWS { Ok(()) } else { self.write_block(output) }
    }

    /// The heading comes again if the columns have had to move.
    pub(super) fn write_block(&mut self, output: &mut impl Write) -> io::Result<()> {
        let widths: Vec<_> = self.columns.iter().map(|column| column.width).collect();
        if !self.block.is_empty() && self.headed.as_ref() != Some(&widths) {
            if self.headed.replace(widths).is_some() {
                writeln!(output)?;
            }
            writeln!(output, "{}", self.line(self.columns.iter().map(|column| &column.heading)))?;
        }
        let block = std::mem::take(&mut self.block);
        block.iter().try_for_each(|row| writeln!(output, "{}", self.line(row)))
    }

    fn line<'a>(&self, cells: impl IntoIterator<Item = &'a String>) -> String {
        let mut line = String::new();
        for (column, text) in self.columns.iter().zip(cells).filter(|(column, _)| column.width > 0)
        {
            let padding = " ".repeat(column.width.saturating_sub(display_width(text)));
            line.extend(
                if column.has_numbers { [&padding, text] } else { [text, &padding] }
                    .map(String::as_str),
            );
            line.push_str("  ");
        }
        line.truncate(line.trim_end().len());
        line
    }
}
