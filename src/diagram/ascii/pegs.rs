//! The board of solitaire, in characters.

use super::{Ink, ink};
use crate::diagram::Language;
use crate::diagram::scene::{Pegs, SPAN, Spot};
use crate::rules::solitaire::Hole;

pub(super) fn board(scene: &Pegs, ink: Ink) -> Vec<String> {
    let rows = grid(scene, "  ", |hole| format!(" {}", symbol(scene.spot(hole), ink)));
    let Some([column_labels, row_labels]) = scene.edge_labels() else { return rows };
    let head: String = column_labels.chars().flat_map(|label| [' ', label]).collect();
    let rows = row_labels.chars().zip(rows).map(|(label, row)| ink.paint(label, ink::FAINT) + &row);
    [ink.paint(format_args!(" {head}"), ink::FAINT)].into_iter().chain(rows).collect()
}

/// A board of the holes' names, if labels at the edges cannot give them.
pub(super) fn names(scene: &Pegs, ink: Ink) -> Option<Vec<String>> {
    let name = |hole| ink.paint(format_args!("{:>2} ", scene.name(hole)), ink::FAINT);
    scene.edge_labels().is_none().then(|| grid(scene, "   ", name))
}

pub(super) fn legend(language: Language, ink: Ink) -> String {
    let entry = |(spot, meaning)| format!("{} {meaning}", symbol(spot, ink));
    language.spots().map(entry).join("   ")
}

fn grid(scene: &Pegs, blank: &str, cell: impl Fn(Hole) -> String) -> Vec<String> {
    let cell = |column, row| scene.hole(column, row).map_or_else(|| blank.to_owned(), &cell);
    (0..SPAN).map(|row| (0..SPAN).map(|column| cell(column, row)).collect()).collect()
}

fn symbol(spot: Spot, ink: Ink) -> String {
    let (symbol, style) = match spot {
        Spot::Peg => ('o', ink::STRONG),
        Spot::Empty => ('.', ink::FAINT),
        Spot::Left => ('-', ink::MOVED),
        Spot::Taken => ('x', ink::RED),
        Spot::Landed => ('@', ink::MOVED),
    };
    ink.paint(symbol, style)
}
