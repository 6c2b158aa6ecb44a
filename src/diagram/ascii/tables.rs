//! The board of Ludus Anglicorum, in characters.

use super::color::{self, ColorMode};
use crate::diagram::messages::Label;
use crate::diagram::scene::{Row, TALLEST_PILE, Tables, column};
use crate::message::{Labelled, Language, Message};
use crate::resolve::Site;
use crate::rules::anglicorum::{Place, Point, Side};

/// The number of columns from wall to wall.
pub(super) const WIDTH: usize = 2 * POINTS_A_TABLE * BLANK.len() + 3;
const BLANK: &str = "   ";
const POINTS_A_TABLE: usize = 6;

/// The men on the bar and off are told beside the board, or under one that `is_narrow`.
pub(super) fn board(
    scene: &Tables,
    is_narrow: bool,
    language: Language,
    mode: ColorMode,
) -> Vec<String> {
    let pen = Pen { scene, is_narrow, language, mode };
    let mut lines = pen.half(Row::Top);
    if scene.overlay.arrows.is_empty() {
        lines.push(pen.across(&[BLANK; 2 * POINTS_A_TABLE]));
    }
    lines.extend(pen.half(Row::Bottom).into_iter().rev());
    let margins =
        Row::BOTH.into_iter().filter(|_| is_narrow).map(|row| pen.margin(row).join("   "));
    lines.extend(margins.filter(|line| !line.is_empty()));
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
    is_narrow: bool,
    language: Language,
    mode: ColorMode,
}

impl Pen<'_> {
    /// The lines of one row of points, from its labels inwards.
    fn half(&self, row: Row) -> Vec<String> {
        let piles: Vec<_> = row.points().map(|point| self.pile(point)).collect();
        let margin = if self.is_narrow { Vec::new() } else { self.margin(row) };
        let depth = piles.iter().map(Vec::len).fold(margin.len(), usize::max);
        let namers = self.scene.namers().iter();
        let mut lines: Vec<_> = namers.map(|&namer| self.labels(row, namer)).collect();
        lines.push(self.edge(row));
        for level in 0..depth {
            let cells = piles.iter().map(|pile| pile.get(level).map_or(BLANK, String::as_str));
            let note = margin.get(level).map_or("", String::as_str);
            let line = self.across(&cells.collect::<Vec<_>>());
            lines.push(if note.is_empty() { line } else { format!("{line} {note}") });
        }
        lines.extend(self.scene.overlay.arrows.iter().filter_map(|&ends| self.arrow(row, ends)));
        lines
    }

    /// The rim of the board, which is doubled at each highlighted point.
    fn edge(&self, row: Row) -> String {
        let is_lit = |point| self.scene.overlay.highlights.contains(&Site::Point(point));
        let rim = |(index, point)| {
            let (cell, style) =
                if is_lit(point) { ("===", color::LIT) } else { ("---", color::FAINT) };
            let corner = if index % POINTS_A_TABLE == 0 { "+" } else { "" };
            self.mode.paint(corner, color::FAINT) + &self.mode.paint(cell, style)
        };
        row.points().enumerate().map(rim).collect::<String>() + &self.mode.paint('+', color::FAINT)
    }

    /// The line of an arrow, if it starts in `row`. Its head points to the row where it ends.
    fn arrow(&self, row: Row, [from, to]: [Site; 2]) -> Option<String> {
        let (from, to) = (from.place()?, to.place()?);
        if Row::of(from.0, from.1) != row {
            return None;
        }
        let [tail, tip] = [from.0, to.0].map(|place| match place {
            Place::Point(point) => {
                let column = usize::from(column(point));
                2 + column * BLANK.len() + column / POINTS_A_TABLE
            }
            Place::Bar | Place::Off => WIDTH - 1,
        });
        let head = match (to.0, Row::of(to.0, to.1)) {
            (Place::Bar | Place::Off, _) => '>',
            (_, Row::Top) => '^',
            (_, Row::Bottom) => 'v',
        };
        let cell = |at: usize| match at {
            _ if at == tip => self.mode.paint(head, color::ASKED),
            _ if at == tail => self.mode.paint('+', color::ASKED),
            _ if (tail.min(tip)..tail.max(tip)).contains(&at) => self.mode.paint('-', color::ASKED),
            _ if at.is_multiple_of(WIDTH / 2) => self.mode.paint('|', color::FAINT),
            _ => " ".to_owned(),
        };
        Some((0..WIDTH).map(cell).collect())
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
                cells.push(self.mode.paint(format_args!("{men:^3}"), style(side)));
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
