//! The hypotheses that give each column its role, and the entries that a hypothesis finds.

use std::ops::Range;

use super::cell::{self, Heading, Kind, Piece, Step, has_digit, is_blank};
use super::grid::{Cut, Row, hull, roll_and_play};
use crate::import::word_list::list;
use crate::rules::anglicorum::Side;

/// What a cell holds, to judge by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Roll,
    Steps,
    /// A roll and its steps.
    Turn,
    /// Numbers or places with no link.
    Places,
    Date,
    /// Other figures.
    Figures,
    Text,
}

impl Content {
    const ALL: [Self; 7] =
        [Self::Turn, Self::Roll, Self::Steps, Self::Places, Self::Date, Self::Figures, Self::Text];

    fn of(cell: &str, fewest_dice: usize) -> Self {
        let first = cell::pieces(cell).next();
        let has_play = |(_, _, play): (_, _, &str)| !play.is_empty();
        if is_roll(cell, fewest_dice) {
            Self::Roll
        } else if roll_and_play(cell, fewest_dice).is_some_and(has_play) {
            Self::Turn
        } else if cell::is_date(cell) {
            Self::Date
        } else if cell::is_time(cell) || cell::words(cell).any(cell::is_prose) && !is_steps(cell) {
            Self::Text
        } else if cell::pieces(cell).any(|piece| piece.is_move()) {
            Self::Steps
        } else if first.is_some_and(|piece| piece.step().is_some())
            || cell::waypoint(cell).is_some_and(|(_, rest)| rest.is_empty())
        {
            Self::Places
        } else if has_digit(cell) {
            Self::Figures
        } else {
            Self::Text
        }
    }
}

fn is_roll(cell: &str, fewest_dice: usize) -> bool {
    cell::dice(cell).is_some_and(|dice| cell::is_roll(&dice, fewest_dice))
}

/// Whether `cell` begins with a move.
fn is_steps(cell: &str) -> bool {
    cell::pieces(cell).next().is_some_and(|piece| piece.is_move())
}

/// The role of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Counter,
    Player,
    /// The roll, or one die of it.
    Dice,
    /// The steps, or one of them.
    Steps,
    /// The roll and its steps.
    Turn,
    From,
    To,
    /// The same in every row, or an index.
    Fixed,
    Other,
}

/// Each column's role, and the group of columns that it belongs to. A group holds one turn.
pub(super) type Hypothesis = Vec<(Column, usize)>;

/// How many turns a row holds.
pub(super) fn groups(roles: &Hypothesis) -> usize {
    roles.iter().map(|&(_, group)| group + 1).max().unwrap_or(1)
}

/// The cells of one column that are not blank, in the rows that may hold turns.
struct Census<'a> {
    heading: Option<Heading>,
    cells: Vec<&'a str>,
    /// What most of them hold.
    content: Content,
}

impl Census<'_> {
    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| holds(cell)).count() * 2 > self.cells.len()
    }

    fn is_constant(&self) -> bool {
        self.cells.len() > 1 && self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    fn is_counter(&self) -> bool {
        let numbers: Vec<_> = self.cells.iter().filter_map(|cell| cell::counter(cell)).collect();
        let pairs = || numbers.windows(2).map(|pair| i64::from(pair[1]) - i64::from(pair[0]));
        let rises = pairs().filter(|rise| (1..=2).contains(rise)).count();
        let falls = pairs().filter(|rise| !(0..=2).contains(rise)).count();
        let counts = rises > falls * 2 || numbers == [1];
        numbers.len() * 2 >= self.cells.len().max(1)
            && match self.heading {
                Some(Heading::Counter) => !self.is_constant() || numbers[0] == 1,
                Some(Heading::Steps) | None => counts,
                _ => false,
            }
    }

    fn is_steps(&self, follows_dice: bool) -> bool {
        let is_headed = self.heading == Some(Heading::Steps);
        match self.content {
            _ if self.heading == Some(Heading::Other) || self.cells.is_empty() => false,
            // `1-3-5` is a step as well as a roll, and `1-2-5 1-6` two steps as well as a turn.
            Content::Steps | Content::Roll | Content::Turn => {
                self.mostly(is_steps) || self.content == Content::Steps
            }
            Content::Date => follows_dice && !self.is_constant(),
            Content::Figures => follows_dice && (is_headed || self.cells.len() == 1),
            Content::Text => follows_dice && is_headed,
            Content::Places => false,
        }
    }
}

/// The last row above the turns in which two cells are headings.
pub(super) fn header(rows: &[Row]) -> Option<usize> {
    let above = rows.iter().take_while(|row| {
        row.cells.iter().filter(|cell| has_digit(cell) && cell::words(cell).count() == 0).count()
            < 2
    });
    let is_header = |row: &Row| {
        let headings: Vec<_> = row.cells.iter().filter_map(|cell| Heading::of(cell)).collect();
        headings.len() > 1
            && headings.iter().any(|heading| matches!(heading, Heading::Dice | Heading::Steps))
            && !row.cells.iter().any(|cell| is_steps(cell))
    };
    above.enumerate().filter(|(_, row)| is_header(row)).map(|(index, _)| index).last()
}

/// The hypotheses worth trying: each choice of columns for the dice, with each way of taking steps.
pub(super) fn hypotheses(cut: Cut, rows: &[Row], fewest_dice: usize) -> Vec<Hypothesis> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if cut == Cut::AtRolls {
        let roles = [Column::Counter, Column::Player, Column::Dice, Column::Steps];
        return vec![(0..width).map(|column| (roles[column % 4], column / 4)).collect()];
    }
    let census = census(rows, width, fewest_dice);
    let holds_dice = |column: usize, count: Range<usize>| {
        let is_dice = |dice: String| count.contains(&dice.len()) && cell::is_roll(&dice, 1);
        !matches!(census[column].heading, Some(Heading::Other | Heading::Counter))
            && census[column].mostly(|cell| cell::dice(cell).is_some_and(is_dice))
    };
    let is_die: Vec<_> = (0..width).map(|column| holds_dice(column, 1..2)).collect();
    let mut candidates = Vec::new();
    for (column, Census { heading, content, cells }) in census.iter().enumerate() {
        let is_headed =
            *heading == Some(Heading::Dice) && *content != Content::Places && !cells.is_empty();
        if matches!(content, Content::Turn | Content::Roll) && *heading != Some(Heading::Other)
            || is_headed
        {
            candidates.push(column..column + 1);
        }
        let spans = (fewest_dice..=3).rev().map(|count| column..column + count);
        candidates
            .extend(spans.filter(|span| {
                is_die.get(span.clone()).is_some_and(|dice| !dice.contains(&false))
            }));
    }
    candidates.truncate(8);
    let mut choices = vec![candidates.clone()];
    for (index, first) in candidates.iter().enumerate() {
        choices.extend(
            candidates[index + 1..].iter().map(|second| vec![first.clone(), second.clone()]),
        );
    }
    choices.extend(candidates.iter().map(|only| vec![only.clone()]));
    choices.dedup();
    choices.retain(|dice| {
        !dice.is_empty() && dice.windows(2).all(|pair| pair[0].end <= pair[1].start)
    });
    let assigned = choices
        .iter()
        .flat_map(|dice| [true, false].map(|in_pairs| assign(&census, dice, in_pairs)));
    let mut hypotheses: Vec<_> = assigned.collect();
    hypotheses.dedup();
    hypotheses
}

fn census<'a>(rows: &[Row<'a>], width: usize, fewest_dice: usize) -> Vec<Census<'a>> {
    let header = header(rows);
    let mut columns = vec![Vec::new(); width];
    for row in &rows[header.map_or(0, |index| index + 1)..] {
        let filled = row.cells.iter().enumerate().filter(|(_, cell)| !is_blank(cell));
        let filled: Vec<_> =
            filled.map(|(column, &cell)| (column, cell, Content::of(cell, fewest_dice))).collect();
        let count =
            |wanted: &[Content]| filled.iter().filter(|cell| wanted.contains(&cell.2)).count();
        let has_move = count(&[Content::Steps, Content::Roll, Content::Turn]) > 0;
        if has_move && row.cells.len() > 1 || count(&[Content::Places]) > 1 {
            filled
                .into_iter()
                .for_each(|(column, cell, content)| columns[column].push((cell, content)));
        }
    }
    let of_column = |(column, cells): (usize, Vec<(&'a str, Content)>)| {
        let votes = |content: &Content| cells.iter().filter(|cell| cell.1 == *content).count();
        Census {
            heading: header.and_then(|index| Heading::of(rows[index].cell(column))),
            content: Content::ALL
                .into_iter()
                .rev()
                .max_by_key(votes)
                .filter(|_| !cells.is_empty())
                .unwrap_or(Content::Text),
            cells: cells.into_iter().map(|(cell, _)| cell).collect(),
        }
    };
    columns.into_iter().enumerate().map(of_column).collect()
}

/// Gives the other columns their roles, once those of the dice are chosen. If no column has whole
/// steps, then columns of places are taken `in_pairs` as `From` and `To`, or else as landings.
fn assign(census: &[Census], dice: &[Range<usize>], in_pairs: bool) -> Hypothesis {
    let group_of_dice = |column: usize| dice.iter().position(|span| span.contains(&column));
    let free = || (0..census.len()).filter(|&column| group_of_dice(column).is_none());
    let next_group =
        |column: usize| dice.partition_point(|span| span.start < column).min(dice.len() - 1);
    let last_group =
        |column: usize| dice.partition_point(|span| span.start <= column).saturating_sub(1);
    let has_turns = census[dice[0].start].content == Content::Turn;
    let steps: Vec<_> =
        free().filter(|&column| census[column].is_steps(column > dice[0].start)).collect();
    let is_landings =
        steps.iter().all(|&column| census[column].content != Content::Steps) && !has_turns;
    let is_places = |column: usize| {
        is_landings
            && column > dice[0].start
            && census.get(column).is_some_and(|of| {
                of.content == Content::Places
                    && !matches!(
                        of.heading,
                        Some(Heading::Other | Heading::Counter | Heading::Player)
                    )
            })
            && group_of_dice(column).is_none()
    };
    let is_interleaved =
        steps.iter().any(|&column| dice[0].start < column && column < dice[dice.len() - 1].start);
    let mut roles = Hypothesis::new();
    for (column, of) in census.iter().enumerate() {
        let leads_dice = dice.len() > 1 && group_of_dice(column + 1).is_some();
        let is_player = match of.heading {
            Some(Heading::Player) => {
                of.content != Content::Places || of.mostly(|cell| !has_digit(cell))
            }
            Some(Heading::Other | Heading::Dice | Heading::Steps) => false,
            // `Turn` may also say whose it is.
            _ if of.is_constant() && !leads_dice => false,
            _ if column < dice[dice.len() - 1].start && (column < dice[0].start || leads_dice) => {
                of.mostly(|cell| !has_digit(cell))
                    && of.cells.len() * 2 > census[dice[next_group(column)].start].cells.len()
            }
            _ => of.mostly(|cell| cell::colour(cell).is_some()),
        };
        let role = if let Some(group) = group_of_dice(column) {
            (if has_turns && dice[group].len() == 1 { Column::Turn } else { Column::Dice }, group)
        } else if let Some(index) = steps.iter().position(|&other| other == column) {
            let group = match (is_interleaved || has_turns, steps[0] < dice[0].start) {
                (true, true) => next_group(column),
                (true, false) => last_group(column),
                (false, _) => index * dice.len() / steps.len(),
            };
            (Column::Steps, group)
        } else if let Some(&(Column::From, group)) = roles.last() {
            (Column::To, group)
        } else if is_places(column) && (!in_pairs || is_places(column + 1)) {
            (if in_pairs { Column::From } else { Column::Steps }, last_group(column))
        } else if of.is_counter() {
            // Of two counters, one is the index that a program adds, which starts from 0.
            let group = next_group(column);
            let rival =
                roles.iter_mut().zip(census).find(|(role, _)| **role == (Column::Counter, group));
            match rival {
                Some((role, rival)) if rival.cells[0] == "0" || rival.is_constant() => {
                    role.0 = Column::Fixed;
                    (Column::Counter, group)
                }
                Some(_) => (Column::Fixed, group),
                None => (Column::Counter, group),
            }
        } else if is_player {
            (Column::Player, next_group(column))
        } else if of.is_constant() && of.cells.len() >= census[dice[0].start].cells.len() {
            (Column::Fixed, last_group(column))
        } else {
            (Column::Other, last_group(column))
        };
        roles.push(role);
    }
    roles
}

/// The cells of one group of columns in one row: a turn, or whatever stands in the place of one.
#[derive(Default)]
pub(super) struct Entry<'a> {
    pub(super) row: usize,
    pub(super) group: usize,
    pub(super) counter: Option<&'a str>,
    pub(super) players: Vec<&'a str>,
    pub(super) dice: Vec<&'a str>,
    /// The dice as digits, if there are as many as a roll has.
    pub(super) roll: Option<String>,
    pub(super) pieces: Vec<Piece<'a>>,
    pub(super) remarks: Vec<&'a str>,
    /// Cells that only repeat what is known.
    pub(super) signs: Vec<&'a str>,
    /// Whether its steps went to the turn above.
    pub(super) is_sequel: bool,
}

impl<'a> Entry<'a> {
    pub(super) fn number(&self) -> Option<u32> {
        cell::counter(self.counter?)
    }

    /// Whether it has neither dice nor steps.
    pub(super) fn is_empty(&self) -> bool {
        self.dice.is_empty() && self.pieces.is_empty()
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step<'a>> {
        self.pieces.iter().filter_map(Piece::step)
    }

    pub(super) fn dice_used(&self, side: Side) -> Option<usize> {
        cell::dice_used(self.roll.as_ref()?, &self.pieces, side)
    }

    /// How many dice its steps take, if either side can play them with its roll.
    pub(super) fn most_dice_used(&self) -> Option<usize> {
        Side::BOTH.into_iter().filter_map(|side| self.dice_used(side)).max()
    }

    /// The one side that can play its steps with its roll.
    pub(super) fn way(&self) -> Option<Side> {
        match Side::BOTH.map(|side| self.dice_used(side)) {
            [Some(_), None] => Some(Side::Red),
            [None, Some(_)] => Some(Side::White),
            _ => None,
        }
    }

    /// Whether it has a roll and no step.
    pub(super) fn is_pass(&self) -> bool {
        self.roll.is_some()
            && !self.pieces.iter().any(|piece| matches!(piece.kind, Kind::Step(_) | Kind::Gap))
    }

    /// Whether it holds more steps of the turn `above`, as in a table with a row for each step.
    fn continues(&self, above: &Self) -> bool {
        let Some(roll) = &above.roll else { return false };
        let is_compatible = (self.dice.is_empty() || self.roll == above.roll)
            && (self.counter.is_none() || self.counter == above.counter)
            && (self.players.is_empty() || self.players == above.players);
        let is_open = (1..3).contains(&above.steps().count()) && above.most_dice_used() != Some(3);
        if !is_compatible
            || !is_open
            || !self.pieces.iter().any(|piece| has_digit(piece.source) || piece.step().is_some())
        {
            return false;
        }
        let both = [&above.pieces[..], &self.pieces].concat();
        above.counter.is_some() && (self.dice.is_empty() || !self.players.is_empty())
            || Side::BOTH.into_iter().any(|side| cell::dice_used(roll, &both, side).is_some())
    }

    fn add(&mut self, row: &Row<'a>, column: usize, role: Column, fewest_dice: usize) {
        let cell = row.cell(column);
        match role {
            Column::To => {}
            Column::From => self.add_ends(row.line, cell, row.cell(column + 1)),
            _ if is_blank(cell) => {}
            Column::Counter => self.counter = Some(cell),
            Column::Player | Column::Other
                if cell::is_figures(cell) || role == Column::Player && is_roll(cell, 3) =>
            {
                self.pieces.push(Piece { source: cell, kind: Kind::Gap })
            }
            Column::Player => self.players.push(cell),
            Column::Dice => self.dice.push(cell),
            Column::Steps => self.pieces.extend(cell::pieces(cell)),
            Column::Turn => {
                let read = roll_and_play(cell, fewest_dice).map(|(_, dice, play)| (dice, play));
                let (dice, play) = match read.or(cell.split_once(':')) {
                    Some(parts) => parts,
                    None if is_steps(cell) => cell.split_at(0),
                    None => cell::take(cell, |sign| sign != ' '),
                };
                self.dice.extend(Some(dice).filter(|dice| !dice.is_empty()));
                self.pieces.extend(cell::pieces(play));
            }
            Column::Fixed => self.signs.push(cell),
            Column::Other if list!("(sic) [sic] sic").has(cell) => {
                self.pieces.extend(cell::pieces(cell))
            }
            Column::Other => self.remarks.push(cell),
        }
    }

    /// A row that has lost its first cells may have all that is left of it in a column for other things.
    fn reclaim_stray_play(&mut self) {
        let is_play = |cell: &mut &str| {
            cell::pieces(cell).any(|piece| piece.is_move())
                && !cell::words(cell).any(cell::is_prose)
        };
        let stray = self.signs.extract_if(.., is_play).chain(self.remarks.extract_if(.., is_play));
        self.pieces.extend(stray.map(|source| Piece { source, kind: Kind::Gap }));
    }

    fn add_ends(&mut self, line: &'a str, from: &'a str, to: &'a str) {
        let whole =
            |cell| cell::waypoint(cell).filter(|(_, rest)| is_blank(rest) || *rest == " (sic)");
        if let (Some((start, "")), Some((end, rest))) = (whole(from), whole(to)) {
            let step = Step::new(
                vec![start, end],
                cell::before(&line[cell::before(line, from).len() + from.len()..], to),
            );
            self.pieces.push(Piece {
                source: hull(line, from, cell::before(to, rest)),
                kind: Kind::Step(step),
            });
            self.pieces.extend(cell::pieces(rest));
        } else if is_blank(to) && (is_blank(from) || is_steps(from)) {
            self.pieces.extend(cell::pieces(from).filter(|_| !is_blank(from)));
        } else {
            let source = hull(
                line,
                if from.is_empty() { to } else { from },
                if to.is_empty() { from } else { to },
            );
            self.pieces.push(Piece { source, kind: Kind::Gap });
        }
    }
}

/// The entries of all the rows, a row at a time.
pub(super) fn entries<'a>(
    rows: &[Row<'a>],
    roles: &Hypothesis,
    fewest_dice: usize,
) -> Vec<Entry<'a>> {
    let groups = groups(roles);
    let (mut entries, mut latest) = (Vec::<Entry>::new(), vec![None::<usize>; groups]);
    for (index, row) in rows.iter().enumerate() {
        let first = entries.len();
        entries.extend((0..groups).map(|group| Entry { row: index, group, ..Entry::default() }));
        for (column, &(role, group)) in roles.iter().enumerate() {
            entries[first + group].add(row, column, role, fewest_dice);
        }
        if entries[first..].iter().all(Entry::is_empty) {
            entries[first..].iter_mut().for_each(Entry::reclaim_stray_play);
        }
        if let [left, right, ..] = &mut entries[first..]
            && left.is_empty()
            && !right.is_empty()
            && right.counter.is_none()
        {
            right.counter = left.counter.take();
        }
        for (group, latest) in latest.iter_mut().enumerate() {
            let (above, [entry, ..]) = entries.split_at_mut(first + group) else { continue };
            let dice: Option<String> = entry.dice.iter().map(|cell| cell::dice(cell)).collect();
            entry.roll = dice.filter(|dice| (fewest_dice..=3).contains(&dice.len()));
            match latest.map(|index| &mut above[index]) {
                Some(turn) if entry.continues(turn) => {
                    turn.pieces.append(&mut entry.pieces);
                    turn.remarks.append(&mut entry.remarks);
                    let repeated = entry.counter.take().into_iter().chain(entry.players.drain(..));
                    entry.signs.extend(repeated.chain(entry.dice.drain(..)));
                    (entry.roll, entry.is_sequel) = (None, true);
                }
                _ => *latest = Some(first + group),
            }
        }
    }
    entries
}
