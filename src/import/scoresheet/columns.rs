//! Sorts the cells of rows by what each column mostly holds.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use super::piece::{Piece, Shape};
use super::roll::{self, Spelling};
use super::row::Row;
use super::words::{Heading, heading};

const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Number,
    Label,
    Dice,
    /// One of the dice, and not the first.
    NextDie,
    Play,
    /// Mostly words, though a step may have strayed into it.
    Words,
    Remark,
}

#[derive(Default)]
struct Column<'a> {
    cells: Vec<&'a [Piece]>,
    header: Option<&'a str>,
}

/// Whether each cell of play begins just under a heading, so that blanks part columns as surely as tabs.
pub(super) fn line_up(rows: &[Row]) -> bool {
    header(rows).is_some_and(|header| {
        let starts: BTreeSet<_> = header.cells.iter().map(|cell| cell.column).collect();
        let mut cells = rows.iter().filter(|row| row.has_play).flat_map(|row| &row.cells);
        cells.all(|cell| cell.column < header.cells[0].column || starts.contains(&cell.column))
    })
}

fn header(rows: &[Row]) -> Option<&Row> {
    rows.iter().take_while(|row| !row.has_play).last().filter(|row| row.cells.len() > 1)
}

/// The entries of each row that has play. `None` unless there are columns of dice and of steps.
pub(super) fn entries(rows: &[Row], text: &str) -> Option<Vec<Vec<Entry>>> {
    let body = || rows.iter().filter(|row| row.has_play);
    let mut columns = BTreeMap::<usize, Column<'_>>::new();
    for cell in body().flat_map(Row::by_cell).filter(|cell| !is_dash(cell)) {
        columns.entry(cell[0].cell.column).or_default().cells.push(cell);
    }
    if columns.len() > MOST_COLUMNS {
        return None;
    }
    for cell in header(rows).iter().flat_map(|row| &row.cells) {
        columns.entry(cell.column).and_modify(|it| it.header = Some(cell.span.text(text)));
    }
    let roles = roles(&columns.values().collect::<Vec<_>>(), body().count(), text);
    let blocks = blocks(&roles)?;
    let count = blocks.iter().max()? + 1;
    let places: BTreeMap<_, _> = columns.keys().zip(roles.into_iter().zip(blocks)).collect();
    let entries = |row: &Row| {
        let mut entries: Vec<_> =
            (0..count).map(|block| Entry { block, ..Entry::default() }).collect();
        for cell in row.by_cell().filter(|cell| !is_dash(cell)) {
            let (role, block) = places[&cell[0].cell.column];
            let (entry, span) = (&mut entries[block], cell[0].cell.span);
            match (role, counted(cell)) {
                (Role::Number, Some(number)) if entry.number.is_none() => {
                    entry.number = Some((number, span))
                }
                (Role::Label, _) if cell[0].is_word() || !cell.iter().any(Piece::is_play) => {
                    entry.labels.push(span)
                }
                (Role::Dice | Role::NextDie, _) => entry.dice.extend_from_slice(cell),
                (Role::Words, _) if cell.iter().any(Piece::is_word) => entry.remarks.push(span),
                (Role::Remark, _) => entry.remarks.push(span),
                _ => entry.play.extend_from_slice(cell),
            }
        }
        entries
    };
    Some(body().map(entries).collect())
}

fn is_dash(cell: &[Piece]) -> bool {
    cell.iter().all(|piece| piece.shape == Shape::Dash)
}

/// The number in `12`, `Turn 12` or `12th turn`.
fn counted(cell: &[Piece]) -> Option<u32> {
    match cell {
        [number] => number.number(),
        [word, number] | [number, word] if word.shape == Shape::Word => number.number(),
        _ => None,
    }
}

impl Column<'_> {
    fn mostly(&self, test: impl Fn(&[Piece]) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| test(cell)).count() > self.cells.len()
    }

    fn heading(&self) -> Option<Heading> {
        self.header.and_then(heading)
    }

    fn has(&self, test: impl Fn(&Piece) -> bool) -> bool {
        self.cells.iter().any(|cell| test(&cell[0]))
    }

    fn holds_dice(&self) -> bool {
        self.mostly(|cell| matches!(cell, [die] if roll::is_die(die)))
    }

    /// Whether it goes up by turns, or by pairs of turns.
    fn counts(&self) -> bool {
        let numbers: Vec<_> = self.cells.iter().filter_map(|cell| counted(cell)).collect();
        let rises = numbers
            .windows(3)
            .filter(|it| matches!(it[2].checked_sub(it[0]), Some(1 | 2 | 4)) && it.is_sorted());
        self.mostly(|cell| counted(cell).is_some())
            && match numbers[..] {
                [first] => first <= 2,
                [first, second] => first <= 2 && (first..=first + 2).contains(&second),
                _ => {
                    3 * rises.count() >= 2 * (numbers.len() - 2)
                        || numbers.starts_with(&[1, 2]) && numbers.len() < 12
                }
            }
    }

    fn holds_rolls(&self, follows_dice: bool) -> bool {
        let spelling = |cell: &[Piece]| roll::leading(cell).filter(|it| it.length() == cell.len());
        let may_be_steps = self.cells.iter().all(|cell| {
            spelling(cell) != Some(Spelling::Joined) && roll::whole(cell).is_none_or(roll::is_way)
        });
        self.mostly(|cell| spelling(cell).is_some()) && !(follows_dice && may_be_steps)
    }

    fn holds_named_figures(&self) -> bool {
        self.header.is_some_and(|header| header.contains(char::is_alphabetic))
            && self.mostly(|cell| cell[0].number().is_some())
            && !self.has(|it| it.is_play() || it.shape == Shape::Date)
    }

    fn holds_numbered_players(&self, text: &str) -> bool {
        self.mostly(|cell| {
            let name = cell[0].cell.span.text(text).strip_suffix(['1', '2']);
            name.is_some_and(|name| !name.contains(char::is_numeric)) && !cell[0].is_play()
        })
    }

    fn holds_labels(&self, rows: usize, is_before_dice: bool, text: &str) -> bool {
        let values: BTreeSet<_> =
            self.cells.iter().map(|cell| cell[0].cell.span.text(text)).collect();
        let repeats = rows > 2
            && values.len() <= 2 + rows / 8
            && values.len() < rows
            && 3 * self.cells.len() > 2 * rows;
        self.heading() == Some(Heading::Player)
            || self.mostly(|cell| matches!(cell, [it] if it.shape == Shape::Colour))
            || repeats
            || is_before_dice && self.cells.len() == rows
    }
}

fn roles(columns: &[&Column<'_>], rows: usize, text: &str) -> Vec<Role> {
    let has_steps =
        columns.iter().any(|it| !it.holds_rolls(false) && it.mostly(|cell| cell[0].is_play()));
    let has_rolls = columns.iter().any(|it| it.holds_rolls(true));
    let has_dice_heading = columns.iter().any(|it| it.heading() == Some(Heading::Dice));
    let mut roles: Vec<Role> = Vec::new();
    while let Some(column) = columns.get(roles.len()) {
        let last = roles.iter().rfind(|it| matches!(it, Role::Dice | Role::Play)).copied();
        let follows_dice = last == Some(Role::Dice);
        let dice = columns[roles.len()..].iter().take(4).take_while(|it| it.holds_dice()).count();
        let may_be_die = dice == 3 && !has_rolls;
        let is_number = column.counts()
            && (!follows_dice
                || roles.iter().find(|it| matches!(it, Role::Dice | Role::Play))
                    == Some(&Role::Play))
            && !may_be_die
            && (last.is_none()
                || column.cells.len() > 2
                || column.heading() == Some(Heading::Number));
        let is_other_figures = has_steps && column.holds_named_figures();
        let role = match column.heading() {
            Some(Heading::Remark | Heading::Fact) => Role::Remark,
            // Players may go by `1` and `2`, or `J1` and `J2`.
            Some(Heading::Player) if column.holds_numbered_players(text) => Role::Label,
            _ if column.mostly(|cell| cell[0].is_word() && counted(cell).is_none()) => {
                if column.holds_labels(rows, last.is_none(), text) {
                    Role::Label
                } else {
                    Role::Words
                }
            }
            Some(Heading::Dice) if follows_dice && column.holds_dice() => Role::NextDie,
            Some(Heading::Dice) if dice < 3 => Role::Dice,
            heading if is_number && heading != Some(Heading::Dice) => Role::Number,
            // A count of pips, such as 343, may look like a roll.
            None if is_other_figures && has_dice_heading => Role::Remark,
            _ if column.holds_rolls(follows_dice) => Role::Dice,
            _ if dice >= 3 && !follows_dice && !has_rolls => {
                roles.extend([Role::Dice, Role::NextDie]);
                Role::NextDie
            }
            None if is_other_figures => Role::Remark,
            _ if last.is_none() && column.mostly(|cell| cell[0].shape == Shape::Date) => Role::Dice,
            _ => Role::Play,
        };
        roles.push(role);
    }
    roles
}

/// The block of each column. Each block has one roll, which comes before its steps or after them.
fn blocks(roles: &[Role]) -> Option<Vec<usize>> {
    /// Two sides, in each of the two halves of a page.
    const MOST: usize = 4;
    let opener = *roles.iter().find(|it| matches!(it, Role::Dice | Role::Play))?;
    let count = |role| roles.iter().filter(|&&it| it == role).count();
    let (rolls, plays) = (count(Role::Dice), count(Role::Play));
    if !(1..=MOST).contains(&rolls) || plays == 0 {
        return None;
    }
    let parts: Vec<_> = roles.iter().filter(|it| matches!(it, Role::Dice | Role::Play)).collect();
    let has_dice_together = rolls > 1 && parts[..rolls].iter().all(|&&it| it == Role::Dice);
    let (mut rolls_seen, mut plays_seen) = (0_usize, 0);
    let block = |&role: &Role| {
        rolls_seen += usize::from(role == Role::Dice);
        plays_seen += usize::from(role == Role::Play);
        let block = match role {
            Role::Play if has_dice_together => (plays_seen - 1) * rolls / plays,
            Role::Play if opener == Role::Play => rolls_seen,
            Role::Number | Role::Label => rolls_seen,
            _ => rolls_seen.saturating_sub(1),
        };
        block.min(rolls - 1)
    };
    Some(roles.iter().map(block).collect())
}
