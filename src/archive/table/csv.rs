//! A table for a spreadsheet, which takes a cell for a formula, a date or a number if it can.

use std::io::{self, Write};

use super::row::{Cell, Row, Table};
use crate::archive::date::Date;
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
    write_line(table.headings().iter().map(|heading| heading.words(language)), language, output)
}

pub(super) fn write_row(row: &Row, language: Language, output: &mut impl Write) -> io::Result<()> {
    write_line(row.cells.iter().map(|cell| inert(cell, language)), language, output)
}

fn write_line(
    cells: impl Iterator<Item = String>,
    language: Language,
    output: &mut impl Write,
) -> io::Result<()> {
    let (separator, other) = if language == Language::French { (b';', b',') } else { (b',', b';') };
    // A spreadsheet may part cells at either sign, and a cell that holds the comment sign is quoted.
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(separator).comment(Some(other)).buffer_capacity(256);
    // The line goes through a buffer, since a CSV writer would flush `output` after each.
    let mut line = builder.from_writer(Vec::new());
    line.write_record(cells)?;
    output.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// The text of a cell, such that a spreadsheet leaves it as it is.
fn inert(cell: &Cell, language: Language) -> String {
    let words = cell.words(language);
    let is_altered = || words.trim_start().starts_with(FORMULA_SIGNS) || may_be_a_value(&words);
    match cell {
        // `1/7/12` is a date. The notation takes an arrow as well.
        Cell::Notation(_) => words.replace('/', "->"),
        Cell::Date(_) if let Some(date) = unmistakable(&words) => date,
        Cell::Text(_) | Cell::Date(_) if is_altered() => format!("'{words}"),
        _ => words,
    }
}

/// A year or a day that every spreadsheet reads as we do. An English one takes `03/04/2024` for March.
fn unmistakable(date: &str) -> Option<String> {
    let day = date.parse::<Date>().ok().filter(|_| !date.contains(':'))?.iso_day();
    day.or_else(|| date.bytes().all(|sign| sign.is_ascii_digit()).then(|| date.to_owned()))
}

/// Such as `007`, `1/4`, `1e3`, `lundi 3 mars` or `TRUE`.
fn may_be_a_value(text: &str) -> bool {
    const TRUTHS: &str = "true false vrai faux";
    const OF_NUMBERS_AND_DATES: &str = "e t z am pm mon tue wed thu fri sat sun monday tuesday wednesday \
        thursday friday saturday sunday lun mer jeu ven sam dim lundi mardi mercredi jeudi vendredi samedi dimanche";
    let is_among =
        |word: &str, list: &str| list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed));
    let mut words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    is_among(text, TRUTHS)
        || text.contains(|sign: char| sign.is_ascii_digit())
            && words.all(|word| is_among(word, OF_NUMBERS_AND_DATES) || month_named(word).is_some())
}
