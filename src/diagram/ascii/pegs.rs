//! The board of solitaire, in characters.

use std::iter;

use anstyle::Style;

use super::color::{self, ColorMode};
use crate::diagram::messages::Label;
use crate::diagram::scene::{Pegs, SPAN, Spot};
use crate::message::{Language, Message};
use crate::resolve::Site;
use crate::rules::solitaire::Hole;

pub(super) fn board(scene: &Pegs, mode: ColorMode) -> Vec<String> {
    if !scene.overlay.is_empty() {
        return roomy(scene, mode);
    }
    let labels = scene.edge_labels();
    let head = labels.map(|[columns, _]| {
        let head = columns.chars().flat_map(|label| [' ', label]);
        mode.paint(iter::once(' ').chain(head).collect::<String>(), color::FAINT)
    });
    let rows = (0..SPAN).map(|row| {
        let mut line = String::with_capacity(2 * usize::from(SPAN) + 1);
        if let Some([_, rows]) = labels {
            mode.add(&mut line, &rows[row.into()..=row.into()], color::FAINT);
        }
        for column in 0..SPAN {
            line.push(' ');
            match scene.hole(column, row).map(|hole| look(scene.spot(hole))) {
                Some((symbol, style)) => mode.add(&mut line, symbol, style),
                None => line.push(' '),
            }
        }
        line
    });
    head.into_iter().chain(rows).collect()
}

/// A board with room between its holes for brackets, and for arrows along a row or a column.
fn roomy(scene: &Pegs, mode: ColorMode) -> Vec<String> {
    const ACROSS: usize = 4;
    let span = usize::from(SPAN);
    let mut cells = vec![vec![" ".to_owned(); ACROSS * span - 1]; 2 * span - 1];
    let at = |hole: Hole| (2 * usize::from(hole.row()), ACROSS * usize::from(hole.column()) + 1);
    for hole in scene.position.board().holes() {
        let (line, column) = at(hole);
        cells[line][column] = symbol(scene.spot(hole), mode);
        if scene.overlay.highlights.contains(&Site::Hole(hole)) {
            cells[line][column - 1] = mode.paint('[', color::LIT);
            cells[line][column + 1] = mode.paint(']', color::LIT);
        }
    }
    for ends in &scene.overlay.arrows {
        let [Site::Hole(from), Site::Hole(to)] = *ends else { continue };
        let (from, to) = (at(from), at(to));
        let gaps = |one: usize, other: usize, step| {
            (one.min(other) + step / 2..one.max(other)).step_by(step)
        };
        if from.0 == to.0 {
            let sign = mode.paint(if from.1 < to.1 { '>' } else { '<' }, color::ASKED);
            gaps(from.1, to.1, ACROSS).for_each(|column| cells[to.0][column].clone_from(&sign));
        } else if from.1 == to.1 {
            let sign = mode.paint(if from.0 < to.0 { 'v' } else { '^' }, color::ASKED);
            gaps(from.0, to.0, 2).for_each(|line| cells[line][to.1].clone_from(&sign));
        }
    }
    let lines = cells.into_iter().map(|line| line.concat());
    let Some([column_labels, row_labels]) = scene.edge_labels() else { return lines.collect() };
    let head: String = column_labels.chars().map(|label| format!("{label:>ACROSS$}")).collect();
    let labels = row_labels.chars().flat_map(|label| [label, ' ']);
    let lines = labels
        .zip(lines)
        .map(|(label, line)| format!("{} {line}", mode.paint(label, color::FAINT)));
    [mode.paint(head, color::FAINT)].into_iter().chain(lines).collect()
}

/// A board of the holes' names, if labels at the edges cannot give them.
pub(super) fn names(scene: &Pegs, mode: ColorMode) -> Option<Vec<String>> {
    let name = |hole| mode.paint(format_args!("{:>2} ", scene.name(hole)), color::FAINT);
    let cell = |column, row| scene.hole(column, row).map_or_else(|| "   ".to_owned(), name);
    let line = |row| (0..SPAN).map(|column| cell(column, row)).collect();
    scene.edge_labels().is_none().then(|| (0..SPAN).map(line).collect())
}

pub(super) fn legend(language: Language, mode: ColorMode) -> String {
    let entry =
        |(spot, meaning): (_, Label)| format!("{} {}", symbol(spot, mode), meaning.words(language));
    Spot::MEANINGS.map(entry).join("   ")
}

fn symbol(spot: Spot, mode: ColorMode) -> String {
    let (symbol, style) = look(spot);
    mode.paint(symbol, style)
}

const fn look(spot: Spot) -> (&'static str, Style) {
    match spot {
        Spot::Peg => ("o", color::STRONG),
        Spot::Empty => (".", color::FAINT),
        Spot::Left => ("-", color::MOVED),
        Spot::Taken => ("x", color::RED),
        Spot::Landed => ("@", color::MOVED),
    }
}
