//! Diagrams as text for a terminal.

mod ink;
mod pegs;
mod strip;
mod tables;

pub(crate) use ink::Ink;

use super::figure::Figure;
use super::scene::Scene;
use super::{Language, Sheet};
use strip::Panel;

/// No line is wider.
const COLUMNS: usize = 72;

pub(super) fn sheet(sheet: &Sheet, ink: Ink) -> String {
    let language = sheet.language;
    let mut head = ink.wrap(&sheet.title, COLUMNS, ink::STRONG);
    if let Some(widest) = head.iter().map(|line| textwrap::core::display_width(line)).max() {
        head.push("=".repeat(widest));
    }
    head.extend(sheet.credits.iter().flat_map(|credit| ink.wrap(credit, COLUMNS, ink::FAINT)));

    let figures = sheet.figures.iter().chain(&sheet.goal);
    let mut panels: Vec<_> = figures.map(|figure| panel(figure, language, ink)).collect();
    let scenes = || sheet.figures.iter().map(|figure| &figure.scene);
    let mut legend = Vec::new();
    match scenes().next() {
        Some(Scene::Pegs(first)) => {
            let heading = language.pick("Holes", "Trous");
            panels.splice(..0, pegs::names(first, ink).map(|names| Panel::headed(heading, names)));
            legend.push(pegs::legend(language, ink));
        }
        _ if scenes().any(Scene::has_moves) => legend.push(tables::legend(language, ink)),
        _ => {}
    }
    let blocks = [head].into_iter().chain(strip::rows(&panels, ink)).chain([legend]);
    let blocks = blocks.filter(|block| !block.is_empty()).map(|block| text(&block));
    blocks.collect::<Vec<_>>().join("\n")
}

/// The board alone, with the names of its places.
pub(super) fn bare_board(scene: &Scene) -> String {
    let mut boards = vec![board(scene, Language::English, Ink::Plain)];
    if let Scene::Pegs(scene) = scene {
        boards.extend(pegs::names(scene, Ink::Plain));
    }
    text(&strip::side_by_side(&boards))
}

fn board(scene: &Scene, language: Language, ink: Ink) -> Vec<String> {
    match scene {
        Scene::Tables(scene) => tables::board(scene, language, ink),
        Scene::Pegs(scene) => pegs::board(scene, ink),
    }
}

fn panel(figure: &Figure, language: Language, ink: Ink) -> Panel<'_> {
    let mut below: Vec<_> = figure.standing.iter().map(|line| (&**line, ink::PLAIN)).collect();
    if let Some(fault) = &figure.fault {
        below.push((&fault.headline, ink::ALARM));
        below.extend(fault.explanation().map(|line| (line, ink::PLAIN)));
    }
    Panel {
        above: vec![(&figure.caption, ink::STRONG), (&figure.heading, ink::PLAIN)],
        board: board(&figure.scene, language, ink),
        below,
        is_small: matches!(figure.scene, Scene::Pegs(_)),
    }
}

fn text(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
