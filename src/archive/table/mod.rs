//! Rows for records, turns and players, written as they come: aligned, or as JSON lines or CSV.

mod aligned;
mod csv;
mod row;

use std::io::{self, Write};

pub use row::{Row, Table};

use self::csv::Csv;
use crate::json::write_json_line;
use crate::message::Language;
use crate::notation::Word;
use aligned::Aligned;

/// How a table is written. [`TableWriter`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// In columns, without those that are empty throughout.
    Aligned,
    /// An object a line, in English whatever the language.
    Json,
    /// For a spreadsheet, with `;` between the cells in French. No cell becomes a formula, and no
    /// play becomes a date: a step is `1->7`, and other text that would change gets a `'` before it.
    Csv,
}

impl Table {
    /// Whether `file` begins with its heading as CSV, in any language.
    pub(crate) fn heads(self, file: &[u8]) -> bool {
        let heading = |language| Csv::new(Vec::new(), self, language)?.finish();
        Language::all().flat_map(heading).any(|heading| file.starts_with(&heading))
    }
}

/// Writes a table of any length in little memory.
///
/// ```
/// use lympold::archive::{Query, Row, Table, TableFormat, TableWriter};
/// use lympold::{Checker, Language};
///
/// let entry = Query::new().examine(&mut Checker::new(), 1, "665: 1/18".parse()?);
/// let mut table = TableWriter::new(Vec::new(), Table::Turns, TableFormat::Csv, Language::English)?;
/// for row in Row::of_turns("club.lym", &entry).0 {
///     table.write(&row)?;
/// }
/// let text = String::from_utf8(table.finish()?)?;
/// assert!(text.ends_with("1,1,red,665,1->18,0,\"red 1(14) 18; white 24(15)\",club.lym\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct TableWriter<W: Write> {
    table: Table,
    style: Style<W>,
}

#[derive(Debug)]
enum Style<W: Write> {
    Aligned(Aligned, W),
    Json(W),
    Csv(Box<Csv<W>>),
}

impl<W: Write> TableWriter<W> {
    /// Begins a table.
    ///
    /// # Errors
    ///
    /// Those of `output`.
    pub fn new(
        output: W,
        table: Table,
        format: TableFormat,
        language: Language,
    ) -> io::Result<Self> {
        let style = match format {
            TableFormat::Aligned => Style::Aligned(Aligned::new(table, language), output),
            TableFormat::Json => Style::Json(output),
            TableFormat::Csv => Style::Csv(Box::new(Csv::new(output, table, language)?)),
        };
        Ok(Self { table, style })
    }

    /// Adds a row. Aligned ones are held back, some thousands at a time.
    ///
    /// # Errors
    ///
    /// Those of the output, and `InvalidInput` for a row of another table.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        match &mut self.style {
            _ if row.table != self.table => Err(io::ErrorKind::InvalidInput.into()),
            Style::Aligned(aligned, output) => aligned.add(row, output),
            Style::Json(output) => write_json_line(output, row),
            Style::Csv(csv) => csv.add(row),
        }
    }

    /// Flushes the output. Aligned rows are still held back.
    ///
    /// # Errors
    ///
    /// Those of the output.
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.style {
            Style::Aligned(_, output) | Style::Json(output) => output.flush(),
            Style::Csv(csv) => csv.flush(),
        }
    }

    /// Writes the rows that are held back, and gives the output.
    ///
    /// # Errors
    ///
    /// Those of the output.
    pub fn finish(self) -> io::Result<W> {
        match self.style {
            Style::Aligned(mut aligned, mut output) => {
                aligned.write_block(&mut output).map(|()| output)
            }
            Style::Json(output) => Ok(output),
            Style::Csv(csv) => csv.finish(),
        }
    }
}
