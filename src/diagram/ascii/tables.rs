//! The board of Ludus Anglicorum, in characters.

use super::color::{self, ColorMode};
use crate::diagram::scene::{Row, TALLEST_PILE, Tables};
use crate::message::diagram::Label;
use crate::message::{Labelled, Language, Message};
use crate::rules::anglicorum::{Place, Point, Side};

const EDGE: &str = "+------------------+------------------+";
const BLANK: &str = "   ";
const POINTS_A_TABLE: usize = 6;

pub(super) fn board(scene: &Tables, language: Language, mode: ColorMode) -> Vec<String> {
    let pen = Pen { scene, language, mode };
    let mut lines = pen.half(Row::Top);
    lines.push(pen.across(&[BLANK; 2 * POINTS_A_TABLE]));
    lines.extend(pen.half(Row::Bottom).into_iter().rev());
    lines
}

pub(super) fn legend(language: Language, mode: ColorMode) -> String {
    let [red, white] =
        Side::BOTH.map(|side| format!("{} {}", man(side, language, mode), side.words(language)));
    let marks = [("[ ]", Label::JustMoved), ("-", Label::PointLeft), ("*", Label::Hit)];
    let marks = marks.map(|(mark, meaning)| {
        format!("{} {}", mode.paint(mark, color::MOVED), meaning.words(language))
    });
    format!("{red}   {white}   {}", marks.join("   "))
}

fn man(side: Side, language: Language, mode: ColorMode) -> String {
    mode.paint(Label::Man(side).words(language), style(side))
}

const fn style(side: Side) -> anstyle::Style {
    match side {
        Side::Red => color::RED,
        Side::White => color::WHITE,
    }
}

struct Pen<'a> {
    scene: &'a Tables,
    language: Language,
    mode: ColorMode,
}

impl Pen<'_> {
    /// The lines of one row of points, from its labels inwards.
    fn half(&self, row: Row) -> Vec<String> {
        let piles: Vec<_> = row.points().map(|point| self.pile(point)).collect();
        let margin = self.margin(row);
        let depth = piles.iter().map(Vec::len).fold(margin.len(), usize::max);
        let namers = self.scene.namers().iter();
        let mut lines: Vec<_> = namers.map(|&namer| self.labels(row, namer)).collect();
        lines.push(self.mode.paint(EDGE, color::FAINT));
        for level in 0..depth {
            let cells = piles.iter().map(|pile| pile.get(level).map_or(BLANK, String::as_str));
            let note = margin.get(level).map_or("", String::as_str);
            lines.push(format!("{} {note}", self.across(&cells.collect::<Vec<_>>())));
        }
        lines
    }

    fn across(&self, cells: &[&str]) -> String {
        let wall = self.mode.paint('|', color::FAINT);
        cells
            .chunks(POINTS_A_TABLE)
            .fold(wall.clone(), |line, table| line + &table.concat() + &wall)
    }

    fn labels(&self, row: Row, namer: Side) -> String {
        let label = |point| format!("{:>3}", self.scene.name(point, namer).to_string());
        let labels: Vec<_> = row.points().map(label).collect();
        let tables: Vec<_> = labels.chunks(POINTS_A_TABLE).map(<[_]>::concat).collect();
        let mut line = tables.join(" ");
        if self.scene.namers().len() > 1 {
            line += &format!("   ({})", namer.words(self.language));
        }
        self.mode.paint(line, color::FAINT)
    }

    /// The cells of a point, from the edge of the board inwards.
    fn pile(&self, point: Point) -> Vec<String> {
        let place = Place::Point(point);
        let mut cells = Vec::new();
        if let Some((side, men)) = self.scene.pile(point) {
            let drawn = if men > TALLEST_PILE { TALLEST_PILE - 1 } else { men };
            let at_rest = drawn.saturating_sub(self.scene.arrivals(side, place));
            cells.extend((0..drawn).map(|level| self.man(side, level >= at_rest)));
            if drawn < men {
                cells.push(self.mode.paint(format_args!("{men:>2} "), style(side)));
            }
        }
        if self.scene.was_hit(place) {
            cells.push(self.mode.paint(" * ", color::MOVED));
        } else if self.scene.was_left(place) {
            cells.push(self.mode.paint(" - ", color::MOVED));
        } else if cells.is_empty() {
            cells.push(self.mode.paint(" . ", color::FAINT));
        }
        cells
    }

    fn man(&self, side: Side, has_just_moved: bool) -> String {
        let brackets = ["[", "]"].map(|bracket| self.mode.paint(bracket, color::MOVED));
        let [open, close] = if has_just_moved { brackets } else { [" ", " "].map(String::from) };
        format!("{open}{}{close}", man(side, self.language, self.mode))
    }

    /// The men who wait to enter by this row, and those who have left by it.
    fn margin(&self, row: Row) -> Vec<String> {
        let groups = [
            (row.starter(), Place::Bar, Label::Bar),
            (row.starter().opponent(), Place::Off, Label::Off),
        ];
        let note = |(side, place, label)| {
            let man = self.man(side, self.scene.arrivals(side, place) > 0);
            let men = match self.scene.position.men(side, place) {
                0 => return None,
                1 => man.trim().to_owned(),
                count => format!("{count} {}", man.trim()),
            };
            Some(Labelled(label, &men).words(self.language).replace('\u{a0}', " "))
        };
        groups.into_iter().filter_map(note).collect()
    }
}
