//! Diagrams as text for a terminal.

mod color;
mod pegs;
mod tables;

pub use color::ColorMode;

use std::fmt::{self, Display};
use std::iter;

use anstyle::Style;
use textwrap::core::display_width;

use super::figure::Figure;
use super::messages::Label;
use super::scene::Scene;
use super::sheet::Sheet;
use crate::message::{Language, Message};
use crate::notation::Word;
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
    let board = board_lines(scene, false, language, ColorMode::Plain);
    match scene {
        Scene::Pegs(scene) if let Some(names) = pegs::names(scene, ColorMode::Plain) => {
            joined(&Strip::SMALL.side_by_side(&[board, names]))
        }
        _ => joined(&board),
    }
}

/// The legend of each game in each language, without colour.
pub(super) fn legends() -> Vec<String> {
    let both = |language| [pegs::legend, tables::legend].map(|of| of(language, ColorMode::Plain));
    Language::all().flat_map(both).collect()
}

/// Whether `line` begins as the top of a board does: with the rim of the tables, the letters of the
/// columns, or the heading of the key to the holes.
pub(super) fn heads_a_board(line: &str) -> bool {
    const COLUMN_LABELS: [&str; 2] = ["  a b c d e f g", "   a   b   c   d   e   f   g"];
    let is_rim = line.len() >= tables::WIDTH && line.bytes().all(|byte| b"+-= ".contains(&byte));
    let first_column = line.split("  ").next().unwrap_or_default();
    is_rim && line.starts_with('+')
        || COLUMN_LABELS.iter().any(|labels| line.starts_with(labels))
        || Language::all().any(|language| first_column == Label::Holes.words(language))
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
        key: figure.scene.overlay_in_words(language),
        below,
        is_small: is_small(&figure.scene),
    }
}

fn joined(lines: &[String]) -> String {
    let mut text = String::with_capacity(lines.iter().map(|line| line.len() + 1).sum());
    for line in lines {
        text.push_str(line.trim_end());
        text.push('\n');
    }
    text
}

/// No line is wider than this, except in a grid of sketches.
const COLUMNS: usize = 72;

type Paragraph<'a> = (&'a str, Style);

/// One diagram, to be set beside others as in a comic strip.
struct Panel<'a> {
    above: Vec<Paragraph<'a>>,
    board: Vec<String>,
    /// Its arrows and highlights, in words.
    key: Vec<String>,
    below: Vec<Paragraph<'a>>,
    /// Whether it has the small board of solitaire.
    is_small: bool,
}

impl<'a> Panel<'a> {
    fn headed(heading: &'a str, board: Vec<String>) -> Self {
        let (above, key, below) = (vec![(heading, color::PLAIN)], Vec::new(), Vec::new());
        Self { above, board, key, below, is_small: true }
    }
}

/// How panels share a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Strip {
    panels: usize,
    /// The number of columns from one panel to the next.
    pitch: usize,
    /// A panel with more text than this takes a row to itself.
    most_characters: usize,
}

impl Strip {
    const GUTTER: usize = 3;
    const SMALL: Self = Self { panels: 3, pitch: 25, most_characters: 110 };
    /// Two boards of Ludus Anglicorum fill 80 columns.
    const WIDE: Self = Self { panels: 2, pitch: tables::WIDTH + 2, most_characters: 600 };

    /// The lines of each row of panels. Only one row is drawn at a time.
    fn rows<'a>(
        self,
        panels: impl Iterator<Item = Panel<'a>>,
        mode: ColorMode,
    ) -> impl Iterator<Item = Vec<String>> {
        let mut panels = panels.peekable();
        iter::from_fn(move || {
            let first = panels.next()?;
            let room = if self.takes(&first) { self.panels - 1 } else { 0 };
            let others = iter::from_fn(|| panels.next_if(|panel| self.takes(panel))).take(room);
            Some(self.row(&iter::once(first).chain(others).collect::<Vec<_>>(), mode))
        })
    }

    fn takes(self, panel: &Panel<'_>) -> bool {
        let characters = panel.above.iter().chain(&panel.below).map(|(text, _)| text.len());
        panel.board.iter().all(|line| display_width(line) < self.pitch)
            && characters.sum::<usize>() <= self.most_characters
    }

    fn row(self, panels: &[Panel<'_>], mode: ColorMode) -> Vec<String> {
        let columns = if panels.len() == 1 { COLUMNS } else { self.pitch - Self::GUTTER };
        let wrapped = |paragraphs: &[Paragraph<'_>]| -> Vec<String> {
            paragraphs.iter().flat_map(|&(text, style)| mode.wrap(text, columns, style)).collect()
        };
        let heads: Vec<_> = panels.iter().map(|panel| wrapped(&panel.above)).collect();
        let tallest = heads.iter().map(Vec::len).max().unwrap_or(0);
        let blocks = panels.iter().zip(heads).map(|(panel, mut lines)| {
            // A turn stays close to its small board, and long captions begin level.
            let (padding, length) =
                (iter::repeat_n(String::new(), tallest - lines.len()), lines.len());
            lines.splice(if panel.is_small { 0..0 } else { length..length }, padding);
            let key = panel.key.iter().flat_map(|line| mode.wrap(line, columns, color::FAINT));
            let foot: Vec<_> = key.chain(wrapped(&panel.below)).collect();
            // A large board has coordinates above and below, which must not run into the text.
            let space = |has_text: bool| (has_text && !panel.is_small).then(String::new);
            lines.extend(space(tallest > 0).into_iter().chain(panel.board.iter().cloned()));
            lines.extend(space(!foot.is_empty()).into_iter().chain(foot));
            lines
        });
        self.side_by_side(&blocks.collect::<Vec<_>>())
    }

    fn side_by_side(self, blocks: &[Vec<String>]) -> Vec<String> {
        let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
        let line = |index: usize| {
            let cells = blocks.iter().map(|block| block.get(index).map_or("", String::as_str));
            cells.fold(String::new(), |line, cell| {
                line + cell + &" ".repeat(self.pitch.saturating_sub(display_width(cell)))
            })
        };
        (0..height).map(line).collect()
    }
}
