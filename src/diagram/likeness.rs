//! Tells a document that was made here from one that somebody typed.
//!
//! The importers can read a drawing as a record, since it shows a board and names its turns. So a
//! program that replaces old drawings, and never records, needs this to tell the two apart.

use super::ascii;
use super::markup::PAGE_HEAD;
use super::svg::shapes::NAMESPACE;
use crate::archive::Table;

/// How much a file is like a document of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// A PNG, a PDF, or an SVG or a web page that begins as ours do.
    Picture,
    /// Text that ends as our diagrams of a game do, with the legend of their marks.
    Diagrams,
    /// Text with a board in our layout and no legend. It may be our drawing of a sketch, but anyone
    /// could have typed it.
    Board,
    /// CSV with the heading of our table of turns, which reads as a scoresheet.
    Turns,
    /// Anything else.
    Foreign,
}

impl Likeness {
    /// Judges a file by its first bytes and its last. A short file is given whole as both.
    pub fn of(beginning: &[u8], ending: &[u8]) -> Self {
        if beginning.starts_with(b"\x89PNG") || beginning.starts_with(b"%PDF-") {
            return Self::Picture;
        }
        if is_our_markup(&String::from_utf8_lossy(beginning)) {
            return Self::Picture;
        }
        if Table::Turns.heads(beginning) {
            return Self::Turns;
        }
        let ending = String::from_utf8_lossy(ending);
        let lines: Vec<_> = ending.lines().collect();
        let has_board = |lines: &[&str]| lines.iter().any(|line| ascii::heads_a_board(line));
        let legends = ascii::legends();
        let legend = lines.iter().rposition(|line| legends.iter().any(|legend| legend == line));
        match legend.map(|legend| &lines[legend + 1..]) {
            Some([]) => Self::Diagrams,
            // Two blank lines part one record from the next, and a sketch has no legend.
            Some(["", "", sketches @ ..]) if has_board(sketches) => Self::Diagrams,
            None if has_board(&lines) => Self::Board,
            _ => Self::Foreign,
        }
    }
}

fn is_our_markup(text: &str) -> bool {
    match text.splitn(3, '\n').collect::<Vec<_>>()[..] {
        ["<!DOCTYPE html>", _, head] => head.starts_with(PAGE_HEAD),
        [svg, ..] => {
            svg.starts_with(&format!("<svg xmlns=\"{NAMESPACE}\"")) && svg.contains("role=\"img\"")
        }
        [] => false,
    }
}
