//! Rows for records, turns and players, written as they come: aligned, or as JSON lines or CSV.

mod aligned;
mod csv;
mod row;

use std::io::{self, Write};

pub use row::{Row, Table};

use crate::json::write_json_line;
use crate::message::Language;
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
pub struct TableWriter<W> {
    output: W,
    table: Table,
    style: Style,
}

#[derive(Debug)]
enum Style {
    Aligned(Aligned),
    Json,
    Csv(Language),
}

impl<W: Write> TableWriter<W> {
    /// Begins a table.
    ///
    /// # Errors
    ///
    /// Those of `output`.
    pub fn new(
        mut output: W,
        table: Table,
        format: TableFormat,
        language: Language,
    ) -> io::Result<Self> {
        let style = match format {
            TableFormat::Aligned => Style::Aligned(Aligned::new(table, language)),
            TableFormat::Json => Style::Json,
            TableFormat::Csv => {
                csv::write_header(table, language, &mut output)?;
                Style::Csv(language)
            }
        };
        Ok(Self { output, table, style })
    }

    /// Adds a row. Aligned ones are held back, some thousands at a time.
    ///
    /// # Errors
    ///
    /// Those of the output, and `InvalidInput` for a row of another table.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        match &mut self.style {
            _ if row.table != self.table => Err(io::ErrorKind::InvalidInput.into()),
            Style::Aligned(aligned) => aligned.add(row, &mut self.output),
            Style::Json => write_json_line(&mut self.output, row),
            Style::Csv(language) => csv::write_row(row, *language, &mut self.output),
        }
    }

    /// The output, to flush it.
    #[doc(hidden)]
    pub const fn output(&mut self) -> &mut W {
        &mut self.output
    }

    /// Writes the rows that are held back, and gives the output.
    ///
    /// # Errors
    ///
    /// Those of the output.
    pub fn finish(mut self) -> io::Result<W> {
        if let Style::Aligned(aligned) = &mut self.style {
            aligned.write_block(&mut self.output)?;
        }
        Ok(self.output)
    }
}
