//! The board of solitaire, in characters.

use super::color::{self, ColorMode};
use crate::diagram::scene::{Pegs, SPAN, Spot};
use crate::message::diagram::Label;
use crate::message::{Language, Message};
use crate::rules::solitaire::Hole;

pub(super) fn board(scene: &Pegs, mode: ColorMode) -> Vec<String> {
    let rows = grid(scene, "  ", |hole| format!(" {}", symbol(scene.spot(hole), mode)));
    let Some([column_labels, row_labels]) = scene.edge_labels() else { return rows };
    let head: String = column_labels.chars().flat_map(|label| [' ', label]).collect();
    let rows =
        row_labels.chars().zip(rows).map(|(label, row)| mode.paint(label, color::FAINT) + &row);
    [mode.paint(format_args!(" {head}"), color::FAINT)].into_iter().chain(rows).collect()
}

/// A board of the holes' names, if labels at the edges cannot give them.
pub(super) fn names(scene: &Pegs, mode: ColorMode) -> Option<Vec<String>> {
    let name = |hole| mode.paint(format_args!("{:>2} ", scene.name(hole)), color::FAINT);
    scene.edge_labels().is_none().then(|| grid(scene, "   ", name))
}

pub(super) fn legend(language: Language, mode: ColorMode) -> String {
    let entry =
        |(spot, meaning): (_, Label)| format!("{} {}", symbol(spot, mode), meaning.words(language));
    Spot::MEANINGS.map(entry).join("   ")
}

fn grid(scene: &Pegs, blank: &str, cell: impl Fn(Hole) -> String) -> Vec<String> {
    let cell = |column, row| scene.hole(column, row).map_or_else(|| blank.to_owned(), &cell);
    (0..SPAN).map(|row| (0..SPAN).map(|column| cell(column, row)).collect()).collect()
}

fn symbol(spot: Spot, mode: ColorMode) -> String {
    let (symbol, style) = match spot {
        Spot::Peg => ('o', color::STRONG),
        Spot::Empty => ('.', color::FAINT),
        Spot::Left => ('-', color::MOVED),
        Spot::Taken => ('x', color::RED),
        Spot::Landed => ('@', color::MOVED),
    };
    mode.paint(symbol, style)
}
