//! The ways to cut a text into rows, and a row into cells.

use crate::import::solitaire::token::{colour_code, is_invisible};
use crate::notation::Span;

/// No row of even three boards side by side is as long.
const LONGEST_ROW: usize = 1000;

/// Each cell is a slice of the text. An empty or blank one is a sign like any other.
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// At blanks, commas and the like.
    Words,
    Characters,
    /// At the delimiter of a table, which may have empty cells.
    Fields,
    /// Every so many columns, where a blank is a sign.
    Columns(usize),
}

/// The lines of `text`, or else its pieces between closing brackets and slashes.
pub(super) fn rows(text: &str, by_lines: bool, cut: Cut) -> Vec<Row<'_>> {
    let ends_row =
        |next: char| if by_lines { next == '\n' } else { matches!(next, '/' | ']' | '}' | ')') };
    let row = |text| Row {
        text,
        cells: if str::len(text) > LONGEST_ROW { Vec::new() } else { cells(text, cut) },
    };
    text.split(ends_row).map(row).collect()
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_invisible(character)
        || ",;:|&[](){}'\"`\\/".contains(character)
        || matches!(character, '\u{2500}'..='\u{257f}')
}

pub(super) fn cells(row: &str, cut: Cut) -> Vec<&str> {
    match cut {
        Cut::Fields => {
            let delimiter = ['|', '│', '&', '\t', ';', ',']
                .into_iter()
                .find(|&it| row.matches(it).nth(1).is_some());
            delimiter.map_or(Vec::new(), |it| {
                row.split(it).map(|cell| cell.trim_matches(is_separator)).collect()
            })
        }
        Cut::Columns(pitch) => {
            let columns = row.char_indices().map(|(at, it)| row[at..at + it.len_utf8()].trim());
            let indent = columns.clone().position(|it| !it.is_empty()).unwrap_or(0) % pitch;
            let is_spaced =
                columns.clone().enumerate().all(|(at, it)| it.is_empty() || at % pitch == indent);
            let padded =
                columns.skip(indent).step_by(pitch).chain(std::iter::repeat(&row[row.len()..]));
            padded.take(if is_spaced && row.len() < 60 { 16 } else { 0 }).collect()
        }
        Cut::Words | Cut::Characters => {
            let (mut cells, mut at) = (Vec::new(), 0);
            while let Some(first) = row[at..].chars().next() {
                let rest = &row[at..];
                at += if first == '\u{1b}' {
                    colour_code(rest)
                } else if let Some(length) = empty_cell(&row[..at], rest) {
                    cells.push(&rest[1..1]);
                    length
                } else if is_separator(first) {
                    first.len_utf8()
                } else {
                    let word = rest
                        .find(|next| is_separator(next) || next == '\u{1b}')
                        .unwrap_or(rest.len());
                    let length = if cut == Cut::Words { word } else { first.len_utf8() };
                    cells.push(&rest[..length]);
                    length
                };
            }
            cells
        }
    }
}

/// The length of the `[ ]` or `' '` that `rest` starts with.
fn empty_cell(before: &str, rest: &str) -> Option<usize> {
    let closer = match rest.as_bytes()[0] {
        b'[' => ']',
        b'(' => ')',
        quote @ (b'\'' | b'"')
            if before.chars().next_back().is_none_or(|it| " ,[({".contains(it)) =>
        {
            quote.into()
        }
        _ => return None,
    };
    let blanks = rest[1..].bytes().take(3).take_while(|&it| it == b' ').count();
    rest[1 + blanks..].starts_with(closer).then_some(blanks + 2)
}

impl Row<'_> {
    /// Whether it could only part two rows of a picture.
    pub(super) fn is_rule(&self) -> bool {
        self.text.chars().all(|it| is_separator(it) || "-+=>".contains(it))
            || self.text.trim() == "\\hline"
    }

    pub(super) fn span(&self, text: &str) -> Span {
        Span::of(self.text, text)
    }
}
