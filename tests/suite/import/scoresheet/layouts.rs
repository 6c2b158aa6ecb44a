//! Writes a game as a table, in a layout drawn at random.

use proptest::array::uniform4;
use proptest::bool::weighted;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub dice: String,
    /// In the canonical spelling. None for a pass.
    pub steps: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// Empty for blanks.
    separator: &'static str,
    is_padded: bool,
    quotes_all: bool,
    is_french: bool,
    has_header: bool,
    has_column_a_side: bool,
    /// What follows a row's number, if rows have one.
    number: Option<&'static str>,
    counts_pairs: bool,
    sides: Option<[&'static str; 2]>,
    /// Before, between and after the dice. A tab between them makes a column of each.
    dice: [&'static str; 3],
    has_faces: bool,
    link: &'static str,
    /// A tab makes a column of each step.
    between_steps: &'static str,
    hit: &'static str,
    has_remarks: bool,
    has_empty_rows: bool,
    title: &'static str,
    closing: &'static str,
    margin: &'static str,
    line_end: &'static str,
}

pub const NAMES: [&str; 2] = ["Hibou", "Pie Grièche"];

const DICE: &[[&str; 3]] = &[
    ["", "", ""],
    ["", "-", ""],
    ["", " ", ""],
    ["", "+", ""],
    ["(", ",", ")"],
    ["", ", ", ""],
    ["", "\t", ""],
    ["", "", ".0"],
    ["'", "", ""],
    ["", "/", ""],
    ["", ".", ""],
];
const TITLES: &[&str] =
    &["", "Club night, round 2", "Tournoi du 12/03/2024 ; table 3", "Ludus Anglicorum"];

prop_compose! {
    /// Shrinks towards plain CSV.
    pub fn layout()(
        separator in select(&[",", ";", "\t", "|", ""][..]),
        [is_padded, is_french, lacks_header, has_column_a_side, has_remarks] in any::<[bool; 5]>(),
        [quotes_all, counts_pairs, has_faces, has_empty_rows] in uniform4(weighted(0.2)),
        number in select(&[Some(""), Some("."), None][..]),
        sides in 0..3_usize,
        dice in select(DICE),
        link in select(&["-", "/", "–", "→", " - ", "->"][..]),
        between_steps in select(&[" ", ", ", "; ", "\t", " et "][..]),
        hit in select(&["*", "x"][..]),
        title in select(TITLES),
        (closing, margin, line_end) in (
            select(&["", "Fin de la partie.", "Adjourned after 2 hours"][..]),
            select(&["", "", "> ", ">> "][..]),
            select(&["\n", "\r\n"][..]),
        ),
    ) -> Layout {
        let colours = if is_french { ["Rouge", "Blanc"] } else { ["Red", "White"] };
        let are_dice_plain = dice[0].is_empty() && dice[2].is_empty() && !dice[1].contains(['/', '.']);
        Layout {
            separator,
            is_padded: separator.is_empty() || separator == "|" && is_padded,
            quotes_all: quotes_all && matches!(separator, "," | ";"),
            has_header: !lacks_header,
            sides: [None, Some(colours), Some(NAMES)][sides],
            has_faces: has_faces && are_dice_plain,
            is_french, has_column_a_side, number, counts_pairs, dice, link, between_steps, hit,
            has_remarks, has_empty_rows, title, closing, margin, line_end,
        }
    }
}

impl Layout {
    pub fn names_players(&self) -> bool {
        self.sides == Some(NAMES) && (self.has_header || !self.has_column_a_side)
    }

    pub fn write(&self, turns: &[Turn]) -> String {
        self.write_with(turns, |_, line| vec![line])
    }

    /// Each line of turns is replaced by what `edit` makes of it and of its index among such lines.
    pub fn write_with(
        &self,
        turns: &[Turn],
        edit: impl Fn(usize, String) -> Vec<String>,
    ) -> String {
        let mut rows = if self.has_header { self.header() } else { Vec::new() };
        let mut places = Vec::new();
        for (at, turns) in turns.chunks(self.turns_a_row()).enumerate() {
            let number = if self.counts_pairs && !self.has_column_a_side { at / 2 } else { at } + 1;
            let mut row: Vec<_> =
                self.number.iter().map(|mark| format!("{number}{mark}")).collect();
            row.extend(
                self.sides
                    .filter(|_| !self.has_column_a_side)
                    .map(|sides| sides[at % 2].to_owned()),
            );
            row.extend(turns.iter().flat_map(|turn| self.cells(turn)));
            if self.has_remarks && turns.len() == self.turns_a_row() {
                row.push(["", "", "bien joué", "", "risky, with 2 men back"][at % 5].to_owned());
            }
            places.push(rows.len());
            rows.push(row);
            rows.extend((self.has_empty_rows && at % 4 == 1).then(|| vec![String::new(); 3]));
        }
        let width =
            |at: usize| rows.iter().filter_map(|row| Some(row.get(at)?.chars().count())).max();
        let widths: Vec<_> = (0..).map_while(width).collect();
        let edited = |(place, row): (usize, &Vec<String>)| match places.binary_search(&place) {
            Ok(index) => edit(index, self.line(row, &widths)),
            Err(_) => vec![self.line(row, &widths)],
        };
        let mut lines: Vec<_> = rows.iter().enumerate().flat_map(edited).collect();
        if self.separator == "|" && self.has_header {
            lines.insert(1, "|---".repeat(widths.len()) + "|");
        }
        let lines =
            [self.title.to_owned()].into_iter().chain(lines).chain([self.closing.to_owned()]);
        lines.map(|line| format!("{}{line}{}", self.margin, self.line_end)).collect()
    }

    pub fn turns_a_row(&self) -> usize {
        1 + usize::from(self.has_column_a_side)
    }

    fn header(&self) -> Vec<Vec<String>> {
        let [turn, side, dice, steps, remarks] = match self.is_french {
            true => ["Tour", "Joueur", "Dés", "Coups", "Remarques"],
            false => ["Turn", "Player", "Dice", "Moves", "Notes"],
        };
        let repeated = |word: &str, sign: &str| match sign {
            "\t" => (1..=3).map(|at| format!("{word} {at}")).collect(),
            _ => vec![word.to_owned()],
        };
        let block = [repeated(dice, self.dice[1]), repeated(steps, self.between_steps)].concat();
        let mut names: Vec<_> = self.number.iter().map(|_| String::new()).collect();
        for name in self.sides.into_iter().flatten() {
            names.push(name.to_owned());
            names.resize(names.len() + block.len() - 1, String::new());
        }
        let mut row: Vec<_> = self.number.iter().map(|_| turn.to_owned()).collect();
        row.extend(self.sides.filter(|_| !self.has_column_a_side).map(|_| side.to_owned()));
        row.extend(vec![block; self.turns_a_row()].concat());
        row.extend(self.has_remarks.then(|| remarks.to_owned()));
        if self.has_column_a_side && self.sides.is_some() { vec![names, row] } else { vec![row] }
    }

    fn cells(&self, turn: &Turn) -> Vec<String> {
        let face = |die: char| match die.to_digit(10) {
            Some(pips @ 1..=6) if self.has_faces => char::from_u32('⚀' as u32 + pips - 1).unwrap(),
            _ => die,
        };
        let dice: Vec<_> = turn.dice.chars().map(|die| face(die).to_string()).collect();
        let dice = format!("{}{}{}", self.dice[0], dice.join(self.dice[1]), self.dice[2]);
        let steps =
            turn.steps.iter().map(|step| step.replace('/', self.link).replace('*', self.hit));
        let mut steps: Vec<_> = steps.collect();
        steps.extend(turn.steps.is_empty().then(|| "pass".to_owned()));
        steps.resize(if self.between_steps == "\t" { 3 } else { steps.len() }, String::new());
        let mut steps = steps.join(self.between_steps);
        if self.is_french {
            steps = steps.replace("bar", "barre").replace("off", "sorti").replace("pass", "passe");
        }
        dice.split('\t').chain(steps.split('\t')).map(str::to_owned).collect()
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let cell = |(cell, &width): (&String, &usize)| match self.separator {
            _ if self.is_padded => format!("{cell:width$}"),
            separator if self.quotes_all || cell.contains(separator) => format!("\"{cell}\""),
            _ => cell.clone(),
        };
        let cells: Vec<_> = row.iter().zip(widths).map(cell).collect();
        match self.separator {
            "" => cells.join("  "),
            "|" => format!("| {} |", cells.join(" | ")),
            separator => cells.join(separator),
        }
    }
}
