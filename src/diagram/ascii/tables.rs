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
    let men = Side::BOTH.map(|side| man(side, language, mode));
    let pen = Pen { scene, is_narrow, language, mode, men };
    let mut lines = pen.half(Row::Top);
    if scene.overlay.arrows.is_empty() {
        lines.push(pen.across("|", |line, _| line.push_str(BLANK)));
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
    /// A man of each side.
    men: [String; 2],
}

/// What is drawn on a point, from the edge of the board inwards.
struct Pile {
    side: Side,
    men: u8,
    /// How many of them have a letter. A count follows those if they are not all.
    drawn: u8,
    at_rest: u8,
    /// What comes last.
    mark: Option<(&'static str, anstyle::Style)>,
}

impl Pile {
    fn height(&self) -> usize {
        usize::from(self.men.min(TALLEST_PILE)) + usize::from(self.mark.is_some())
    }
}

impl Pen<'_> {
    /// The lines of one row of points, from its labels inwards.
    fn half(&self, row: Row) -> Vec<String> {
        let piles: Vec<_> = row.points().map(|point| self.pile(point)).collect();
        let margin = if self.is_narrow { Vec::new() } else { self.margin(row) };
        let depth = piles.iter().map(Pile::height).fold(margin.len(), usize::max);
        let namers = self.scene.namers().iter();
        let mut lines: Vec<_> = namers.map(|&namer| self.labels(row, namer)).collect();
        lines.push(self.edge(row));
        for level in 0..depth {
            let note = margin.get(level).map_or("", String::as_str);
            let line = self.across("|", |line, index| self.cell(line, &piles[index], level));
            lines.push(if note.is_empty() { line } else { format!("{line} {note}") });
        }
        lines.extend(self.scene.overlay.arrows.iter().filter_map(|&ends| self.arrow(row, ends)));
        lines
    }

    /// The rim of the board, which is doubled at each highlighted point.
    fn edge(&self, row: Row) -> String {
        let is_lit = |point| self.scene.overlay.highlights.contains(&Site::Point(point));
        let mut points = row.points();
        self.across("+", |line, _| match points.next().is_some_and(is_lit) {
            true => self.mode.add(line, "===", color::LIT),
            false => self.mode.add(line, "---", color::FAINT),
        })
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

    /// A line with a `wall` at each end and between the tables. `cell` adds each point by its index.
    fn across(&self, wall: &str, mut cell: impl FnMut(&mut String, usize)) -> String {
        let mut line = String::with_capacity(WIDTH);
        for index in 0..2 * POINTS_A_TABLE {
            if index % POINTS_A_TABLE == 0 {
                self.mode.add(&mut line, wall, color::FAINT);
            }
            cell(&mut line, index);
        }
        self.mode.add(&mut line, wall, color::FAINT);
        line
    }

    fn labels(&self, row: Row, namer: Side) -> String {
        let mut line = String::with_capacity(WIDTH);
        for (index, point) in row.points().enumerate() {
            let name = self.scene.name(point, namer).text();
            let gap = if index == POINTS_A_TABLE { " " } else { "" };
            line.extend([gap, &BLANK[name.len()..], name]);
        }
        if self.scene.namers().len() > 1 {
            line += &format!("   ({})", namer.words(self.language));
        }
        self.mode.paint(line, color::FAINT)
    }

    fn pile(&self, point: Point) -> Pile {
        let place = Place::Point(point);
        let (side, men) = self.scene.pile(point).unwrap_or((Side::Red, 0));
        let drawn = if men > TALLEST_PILE { TALLEST_PILE - 1 } else { men };
        let mark = if self.scene.was_hit(place) {
            Some((" * ", color::MOVED))
        } else if self.scene.was_left(place) {
            Some((" - ", color::MOVED))
        } else {
            (men == 0).then_some((" . ", color::FAINT))
        };
        let at_rest = drawn.saturating_sub(self.scene.arrivals(side, place));
        Pile { side, men, drawn, at_rest, mark }
    }

    fn cell(&self, line: &mut String, pile: &Pile, level: usize) {
        let Pile { side, men, drawn, at_rest, mark } = *pile;
        match mark {
            _ if level >= pile.height() => line.push_str(BLANK),
            _ if level < drawn.into() => self.man(line, side, level >= at_rest.into()),
            Some((mark, style)) if level + 1 == pile.height() => self.mode.add(line, mark, style),
            _ => *line += &self.mode.paint(format_args!("{men:^3}"), style(side)),
        }
    }

    fn man(&self, line: &mut String, side: Side, has_just_moved: bool) {
        let beside = |line: &mut String, bracket| match has_just_moved {
            true => self.mode.add(line, bracket, color::MOVED),
            false => line.push(' '),
        };
        beside(line, "[");
        line.push_str(&self.men[side as usize]);
        beside(line, "]");
    }

    /// The men who wait to enter by this row, and those who have left by it.
    fn margin(&self, row: Row) -> Vec<String> {
        let groups = [
            (row.starter(), Place::Bar, Label::Bar),
            (row.starter().opponent(), Place::Off, Label::Off),
        ];
        let note = |(side, place, label)| {
            let mut man = String::new();
            self.man(&mut man, side, self.scene.arrivals(side, place) > 0);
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
