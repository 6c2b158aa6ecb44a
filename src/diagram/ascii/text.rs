//! A whole sheet as text.

use std::fmt::{self, Display};

use super::color::{self, ColorMode};
use super::strip::{COLUMNS, Panel, Strip};
use super::{pegs, tables};
use crate::diagram::figure::Figure;
use crate::diagram::messages::Label;
use crate::diagram::overlay;
use crate::diagram::scene::Scene;
use crate::diagram::sheet::Sheet;
use crate::message::{Language, Message};
use crate::replay::GameState;

impl Sheet {
    /// Plain text, at most 72 columns wide, that is safe to print on a terminal. A
    /// [grid](Self::of_sketches) takes 80.
    pub fn to_ascii(&self) -> String {
        self.ascii(ColorMode::Plain).to_string()
    }

    /// The text of [`to_ascii`](Self::to_ascii), with or without colour. It is drawn as it is
    /// written, so a long one takes no more memory than a short one.
    pub fn ascii(&self, mode: ColorMode) -> impl Display + '_ {
        Text { sheet: self, mode }
    }
}

struct Text<'a> {
    sheet: &'a Sheet,
    mode: ColorMode,
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sheet, mode, language) = (self.sheet, self.mode, self.sheet.options.language);
        let scenes = || sheet.figures.iter().map(|figure| &figure.scene);
        let (names, legend) = match scenes().next() {
            Some(Scene::Pegs(first)) => {
                let is_a_game = !sheet.figures.iter().all(|figure| figure.is_sketch);
                let legend = is_a_game.then(|| pegs::legend(language, mode));
                (pegs::names(first, mode), Vec::from_iter(legend))
            }
            _ if scenes().any(Scene::has_moves) => (None, vec![tables::legend(language, mode)]),
            _ => (None, Vec::new()),
        };
        let heading = Label::Holes.words(language);
        let names = names.map(|names| Panel::headed(&heading, names));
        let is_wide = sheet.is_grid && !scenes().all(is_small);
        let panels = sheet.all_figures().map(|figure| panel(figure, is_wide, language, mode));
        let strip = if is_wide { Strip::WIDE } else { Strip::SMALL };
        let rows = strip.rows(names.into_iter().chain(panels), mode);
        // Captions and keys stand between the boards of a grid, so its rows need more air.
        let air = |index| (is_wide && index > 0).then(String::new);
        let rows = rows.enumerate().map(|(index, row)| air(index).into_iter().chain(row).collect());
        let blocks = [head(sheet, mode)].into_iter().chain(rows).chain([legend]);
        for (index, block) in blocks.filter(|block| !block.is_empty()).enumerate() {
            write!(f, "{}{}", if index > 0 { "\n" } else { "" }, joined(&block))?;
        }
        Ok(())
    }
}

/// The board alone, in plain text, with its places named as the game's record names them.
///
/// ```
/// use lympold::{Language, Record, diagram};
///
/// let record: Record = "[Game \"anglicorum\"]\n[Start \"red bar 1(14); white 24(15)\"]".parse()?;
/// let board = diagram::ascii_board(&record.replay()?.last().state(), Language::French);
/// assert!(board.starts_with(" 13 14 15") && board.contains("bord : R"));
/// # Ok::<(), lympold::Error>(())
/// ```
pub fn ascii_board(state: &GameState, language: Language) -> String {
    with_names(&Scene::new(state.position(), &state.setup, None), language)
}

/// The board alone, with the names of its places.
fn with_names(scene: &Scene, language: Language) -> String {
    let mut boards = vec![board_lines(scene, false, language, ColorMode::Plain)];
    if let Scene::Pegs(scene) = scene {
        boards.extend(pegs::names(scene, ColorMode::Plain));
    }
    joined(&Strip::SMALL.side_by_side(&boards))
}

fn head(sheet: &Sheet, mode: ColorMode) -> Vec<String> {
    let mut head = mode.wrap(&sheet.title, COLUMNS, color::STRONG);
    if let Some(widest) = head.iter().map(|line| textwrap::core::display_width(line)).max() {
        head.push("=".repeat(widest));
    }
    head.extend(sheet.credits.iter().flat_map(|credit| mode.wrap(credit, COLUMNS, color::FAINT)));
    head
}

fn is_small(scene: &Scene) -> bool {
    matches!(scene, Scene::Pegs(pegs) if pegs.overlay.is_empty())
}

fn board_lines(scene: &Scene, in_grid: bool, language: Language, mode: ColorMode) -> Vec<String> {
    match scene {
        Scene::Tables(scene) => tables::board(scene, in_grid, language, mode),
        Scene::Pegs(scene) => pegs::board(scene, mode),
    }
}

fn panel(figure: &Figure, in_grid: bool, language: Language, mode: ColorMode) -> Panel<'_> {
    let mut below: Vec<_> = figure.standing.iter().map(|line| (&**line, color::PLAIN)).collect();
    if let Some(fault) = &figure.fault {
        below.push((&fault.headline, color::ALARM));
        below.extend(fault.explanation().map(|line| (line, color::PLAIN)));
    }
    Panel {
        above: vec![(&figure.caption, color::STRONG), (&figure.heading, color::PLAIN)],
        board: board_lines(&figure.scene, in_grid, language, mode),
        key: overlay::words(&figure.scene, language),
        below,
        is_small: is_small(&figure.scene),
    }
}

fn joined(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
