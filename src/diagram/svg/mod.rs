//! Diagrams as SVG. It has no style sheet and no ids, so any program can print it or embed it.

mod block;
mod lanes;
mod men;
mod pegs;
mod shapes;
mod tables;
mod text;
mod traces;

use super::figure::Figure;
use super::markup::Escaped;
use super::scene::Scene;
use super::spoken;
use super::{Language, Sheet};
use crate::notation::Word;
use block::Block;
use text::{Face, SANS};

const MARGIN: i32 = 24;
const GUTTER: i32 = 30;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// One picture of all the sheets, each below the last, on paper of its own.
pub(crate) fn document(sheets: &[Sheet]) -> String {
    let mut page = Block::default();
    page.place(&Block::column(sheets.iter().map(sheet), 2 * GUTTER), MARGIN, MARGIN);
    let (width, height) = (page.width + MARGIN, page.height.saturating_add(MARGIN));
    let language = sheets.first().map(|sheet| sheet.language).unwrap_or_default();
    let titles: Vec<_> = sheets.iter().map(spoken::title).collect();
    let figures = sheets.iter().flat_map(|sheet| sheet.figures.iter().chain(&sheet.goal));
    let descriptions: Vec<_> = figures.map(|figure| spoken::figure(figure, language)).collect();
    format!(
        "<svg xmlns=\"{NAMESPACE}\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" xml:lang=\"{}\" font-family=\"{SANS}\">\n\
         <title>{}</title>\n<desc>{}</desc>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{}\"/>\n{}</svg>\n",
        language.word(),
        Escaped(&titles.join("; ")),
        Escaped(&descriptions.join("\n")),
        shapes::PAPER,
        page.markup,
    )
}

/// A board alone, for a page that sets the words itself.
pub(super) fn inline_board(figure: &Figure, language: Language) -> String {
    let Block { markup, width, height } = board(&figure.scene, language);
    format!(
        "<svg class=\"board\" viewBox=\"0 0 {width} {height}\" role=\"img\">\
         <title>{}</title><desc>{}</desc>\n{markup}</svg>",
        Escaped(&figure.heading),
        Escaped(&spoken::position(&figure.scene, language)),
    )
}

/// The dice that were thrown, if any.
pub(super) fn inline_dice(scene: &Scene) -> String {
    ornament(&dice(scene))
}

/// Each mark that a board may show, with its meaning.
pub(super) fn inline_legend(scene: &Scene, language: Language) -> Vec<(String, &'static str)> {
    marks(scene, language).map(|(mark, meaning)| (ornament(&mark), meaning)).collect()
}

/// A small picture that only repeats the words beside it.
fn ornament(Block { markup, width, height }: &Block) -> String {
    if markup.is_empty() {
        return String::new();
    }
    format!("<svg width=\"{width}\" height=\"{height}\" aria-hidden=\"true\">{markup}</svg>")
}

fn sheet(sheet: &Sheet) -> Block {
    let language = sheet.language;
    let Some(first) = sheet.figures.first() else { return Block::default() };
    let figures = sheet.figures.iter().chain(&sheet.goal);
    let panels: Vec<_> = figures.map(|figure| panel(figure, language)).collect();
    let across = match (&first.scene, panels.len()) {
        (Scene::Tables(_), _) => 2,
        (Scene::Pegs(_), 5 | 6 | 9) => 3,
        (Scene::Pegs(_), _) => 4,
    };
    let rows = panels.chunks(across).map(|panels| Block::row(panels.iter().cloned(), GUTTER));
    let grid = Block::column(rows, GUTTER);
    let width = grid.width;
    let credits = sheet.credits.iter().map(|credit| Face::NOTE.paragraph(credit, width));
    let head =
        Block::column([Face::TITLE.paragraph(&sheet.title, width)].into_iter().chain(credits), 2);
    let entry = |(mut mark, meaning): (Block, _)| {
        mark.place(&Face::NOTE.paragraph(meaning, width), mark.width + 3, 1);
        mark
    };
    let has_moves = sheet.figures.iter().any(|figure| figure.scene.has_moves());
    let entries = marks(&first.scene, language).filter(|_| has_moves).map(entry);
    Block::column([head, grid, Block::flow(entries, 14, width)], 18)
}

fn panel(figure: &Figure, language: Language) -> Block {
    let board = board(&figure.scene, language);
    let width = board.width;
    let dice = dice(&figure.scene);
    let beside_dice = if dice.width > 0 { width - dice.width - 10 } else { width };
    let turn = Block::row([dice, Face::TURN.paragraph(&figure.heading, beside_dice)], 10);
    let standing = if figure.is_final { Face::ENDING } else { Face::NOTE };
    let mut words = vec![turn, Face::CAPTION.paragraph(&figure.caption, width)];
    words.push(standing.paragraph(&figure.standing.join(" "), width));
    if let Some(fault) = &figure.fault {
        words.push(Face::FAULT.paragraph(&fault.headline, width));
        words.extend(fault.explanation().map(|line| Face::NOTE.paragraph(line, width)));
    }
    let Block { markup, height, .. } = Block::column([board, Block::column(words, 4)], 8);
    Block { markup: format!("<g class=\"diagram\">\n{markup}</g>\n"), width, height }
}

fn board(scene: &Scene, language: Language) -> Block {
    match scene {
        Scene::Tables(scene) => tables::board(scene, language),
        Scene::Pegs(scene) => pegs::board(scene),
    }
}

fn dice(scene: &Scene) -> Block {
    match scene {
        Scene::Tables(scene) => men::dice(scene),
        Scene::Pegs(_) => Block::default(),
    }
}

fn marks(scene: &Scene, language: Language) -> impl Iterator<Item = (Block, &'static str)> {
    let marks = match scene {
        Scene::Tables(_) => tables::legend(language),
        Scene::Pegs(_) => pegs::legend(language),
    };
    marks.into_iter().map(|(markup, meaning)| (Block { markup, width: 20, height: 20 }, meaning))
}
