//! A table for a spreadsheet, which takes a cell for a formula, a date or a number if it can.

use std::io::{self, Write};

use super::cell::Cell;
use super::row::{Row, Table};
use crate::message::{Language, Message};
use crate::notation::month_named;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn write_header(
    table: Table,
    language: Language,
    output: &mut impl Write,
) -> io::Result<()> {
    // Without this mark Excel garbles the accents of names. The table of turns has no names.
    if table != Table::Turns {
        write!(output, "\u{feff}")?;
    }
    write_line(table.headings().iter().map(|it| it.words(language)), language, output)
}

pub(super) fn write_row(row: &Row, language: Language, output: &mut impl Write) -> io::Result<()> {
    write_line(row.cells.iter().map(|cell| inert(cell, language)), language, output)
}

/// A spreadsheet may part cells at either separator, so each is quoted. The `csv` crate quotes only its own.
fn write_line(
    cells: impl Iterator<Item = String>,
    language: Language,
    output: &mut impl Write,
) -> io::Result<()> {
    let quoted = |cell: String| match cell.contains([',', ';', '"']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    let separator = if language == Language::French { ";" } else { "," };
    writeln!(output, "{}", cells.map(quoted).collect::<Vec<_>>().join(separator))
}

/// The text of a cell, such that a spreadsheet leaves it as it is.
fn inert(cell: &Cell, language: Language) -> String {
    let words = cell.words(language);
    match cell {
        // `1/7/12` is a date. The notation takes an arrow as well.
        Cell::Notation(_) => words.replace('/', "->"),
        Cell::Text(_) | Cell::Date(_) if words.trim_start().starts_with(FORMULA_SIGNS) => {
            format!("'{words}")
        }
        Cell::Text(_) if may_be_a_value(&words) => format!("'{words}"),
        _ => words,
    }
}

/// Such as `007`, `1/4`, `1e3` or `3 mars`.
fn may_be_a_value(text: &str) -> bool {
    let is_of_a_value = |word: &str| {
        ["", "e", "am", "pm"].iter().any(|it| word.eq_ignore_ascii_case(it))
            || month_named(word).is_some()
    };
    text.contains(|it: char| it.is_ascii_digit())
        && text.split(|it: char| !it.is_alphabetic()).all(is_of_a_value)
}
