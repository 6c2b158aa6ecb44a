//! A table for a spreadsheet, which takes a cell for a formula, a date or a number if it can.

use std::io::{self, Write};

use super::row::{Cell, Row, Table};
use crate::archive::date::Date;
use crate::message::{Language, Message};
use crate::notation::month_named;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Debug)]
pub(super) struct Csv<W: Write> {
    writer: csv::Writer<W>,
    language: Language,
    /// Room for the words of a cell.
    words: String,
    /// The last text that a spreadsheet was seen to leave alone. A file's name is in every row.
    harmless: String,
}

impl<W: Write> Csv<W> {
    /// Writes the header.
    pub(super) fn new(mut output: W, table: Table, language: Language) -> io::Result<Self> {
        // Without this mark Excel garbles the accents of names and headings.
        if table != Table::Turns || language != Language::English {
            write!(output, "\u{feff}")?;
        }
        let (separator, other) =
            if language == Language::French { (b';', b',') } else { (b',', b';') };
        // A spreadsheet may part cells at either sign, and a cell that holds the comment sign is quoted.
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).comment(Some(other)).from_writer(output);
        let headings = table.headings().map(|heading| heading.words(language));
        writer.write_record(headings).map_err(cause)?;
        Ok(Self { writer, language, words: String::new(), harmless: String::new() })
    }

    pub(super) fn add(&mut self, row: &Row) -> io::Result<()> {
        for cell in &row.cells {
            self.set_inert_words(cell);
            self.writer.write_field(&self.words).map_err(cause)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(cause)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    pub(super) fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// Makes `words` the text of a cell, such that a spreadsheet leaves it as it is.
    fn set_inert_words(&mut self, cell: &Cell) {
        let words = &mut self.words;
        words.clear();
        match cell {
            // `1/7/12` is a date. The notation takes an arrow as well.
            Cell::Notation(text) => text.chars().for_each(|sign| match sign {
                '/' => words.push_str("->"),
                _ => words.push(sign),
            }),
            _ => cell.write(self.language, words),
        }
        match cell {
            Cell::Date(_) if let Some(date) = unmistakable(words) => *words = date,
            Cell::Text(_) | Cell::Date(_) if *words != self.harmless => {
                if words.trim_start().starts_with(FORMULA_SIGNS) || may_be_a_value(words) {
                    words.insert(0, '\'');
                } else {
                    self.harmless.clone_from(words);
                }
            }
            _ => {}
        }
    }
}

/// The output's own error, whose kind tells a closed pipe from a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidInput.into(),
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
