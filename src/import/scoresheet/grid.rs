//! The ways of cutting a text into rows and cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::{self, Piece, before, has_digit, is_blank, take};
use crate::import::numerals;
use crate::notation::{Span, is_space};
use crate::rules::anglicorum::Side;

/// What lies beyond this many cells of a row is one cell.
const WIDEST: usize = 40;

/// A row. It and its cells are slices of the text, without margin, padding or outer quotes.
pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// Whether no empty line parts it from the row above.
    pub(super) touches: bool,
}

impl<'a> Row<'a> {
    pub(super) fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or(&self.line[..0])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// As RFC 4180 has it, with this delimiter.
    Delimited(u8),
    /// At the bars of a Markdown or ruled table.
    Ruled,
    /// At the blanks that run down the whole table.
    Aligned,
    /// Round each roll, into four cells a turn: its counter, player, dice and steps.
    AtRolls,
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];

impl Cut {
    /// The cuts that `body` has signs of. Of two that fit as many turns, the earlier is taken.
    pub(super) fn all(body: &str) -> impl Iterator<Item = Self> {
        let delimited = |sign: u8| (Self::Delimited(sign), body.contains(char::from(sign)));
        let cuts = [
            delimited(b'\t'),
            (Self::Ruled, body.contains(BARS)),
            (Self::Aligned, body.contains("  ")),
            delimited(b';'),
            delimited(b','),
            (Self::AtRolls, true),
        ];
        cuts.into_iter().filter_map(|(cut, is_possible)| is_possible.then_some(cut))
    }

    /// The rows that are not blank. `fewest_dice` is how many dice make a roll.
    pub(super) fn rows(self, body: &str, fewest_dice: usize) -> Vec<Row<'_>> {
        let (mut rows, mut rest, mut touches) = (Vec::new(), body, false);
        let mut reader = ReaderBuilder::new();
        if let Self::Delimited(delimiter) = self {
            reader.delimiter(delimiter);
        }
        let mut reader = matches!(self, Self::Delimited(_)).then(|| reader.build());
        let is_worded = self == Self::AtRolls && counts_in_words(body);
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.row_length(rest));
            rest = after;
            let margin = take(line, |sign| matches!(sign, '>' | ' ' | '\u{feff}')).0;
            let line = line[margin.trim_end().len()..].trim_end_matches(['\n', '\r']);
            if is_blank(line) {
                touches &= !line.trim().is_empty();
                continue;
            }
            let cells = match (self, &mut reader) {
                (Self::Delimited(delimiter), Some(reader)) => fields(line, delimiter, reader),
                (Self::Ruled, _) => {
                    let inner = line.trim().strip_prefix(BARS).unwrap_or(line);
                    inner.splitn(WIDEST, BARS).map(trimmed).collect()
                }
                (Self::Aligned, _) => phrases(line),
                _ => at_rolls(line, fewest_dice, is_worded),
            };
            rows.push(Row { line, cells, touches });
            touches = true;
        }
        if self == Self::Aligned {
            align(&mut rows);
        }
        if self != Self::AtRolls {
            part_counters_from_players(&mut rows, fewest_dice);
        }
        rows
    }

    /// A row is a line, unless a quoted cell goes on below. A stray quote must swallow no row, so
    /// such a cell has to close soon, and cannot hold the delimiters of a row.
    fn row_length(self, text: &str) -> usize {
        let mut lines = text.split_inclusive('\n');
        let first = lines.next().unwrap_or(text).len();
        let Self::Delimited(delimiter) = self else { return first };
        let mut end = first;
        for line in lines.take(8).chain([""]) {
            let parts: Vec<_> = text[..end].split('"').collect();
            if parts.len() % 2 == 1 {
                let is_rows = |cell: &&str| {
                    cell.contains('\n') && cell.matches(char::from(delimiter)).count() > 2
                };
                return if parts.iter().skip(1).step_by(2).any(is_rows) { first } else { end };
            }
            end += line.len();
        }
        first
    }
}

fn trimmed(cell: &str) -> &str {
    let cell = cell.trim_matches(is_space);
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    [("\"", "\""), ("=\"", "\""), ("**", "**")].into_iter().find_map(inside).map_or(cell, str::trim)
}

fn fields<'a>(line: &'a str, delimiter: u8, reader: &mut csv_core::Reader) -> Vec<&'a str> {
    // Only the extent of a field is wanted, so its unquoted bytes are dropped.
    let (mut cells, mut rest, mut unquoted) = (Vec::new(), line, [0; 256]);
    while !rest.is_empty() && cells.len() + 1 < WIDEST {
        reader.reset();
        rest = rest.trim_start_matches(' ');
        let (mut end, mut result) = (0, ReadFieldResult::OutputFull);
        while result == ReadFieldResult::OutputFull && end < rest.len() {
            let read;
            (result, read, _) = reader.read_field(&rest.as_bytes()[end..], &mut unquoted);
            end += read;
        }
        let (field, after) =
            rest.split_at_checked(end.max(1)).unwrap_or((rest, &rest[rest.len()..]));
        cells.push(trimmed(field.strip_suffix(char::from(delimiter)).unwrap_or(field)));
        rest = after;
    }
    cells.push(rest);
    cells
}

/// The parts of `line` that tabs or two blanks set apart.
pub(super) fn phrases(line: &str) -> Vec<&str> {
    let parts = line.split("  ").flat_map(|part| part.split('\t'));
    let mut parts: Vec<_> =
        parts.map(trimmed).filter(|part| !part.is_empty()).take(WIDEST).collect();
    if let Some(last) = parts.get_mut(WIDEST - 1) {
        *last = line[before(line, last).len()..].trim_end();
    }
    parts
}

/// Moves each cell into the column that it stands under.
fn align(rows: &mut [Row]) {
    let extent = |line: &str, cell: &str| {
        let start = before(line, cell).chars().count();
        (start, start + cell.chars().count())
    };
    let is_data = |cell: &&str| has_digit(cell) && !cell::words(cell).any(cell::is_prose);
    let table = rows.iter().filter(|row| row.cells.iter().copied().filter(is_data).count() > 1);
    let mut extents: Vec<_> =
        table.flat_map(|row| row.cells.iter().map(|cell| extent(row.line, cell))).collect();
    extents.sort_unstable();
    let mut ends: Vec<usize> = Vec::new();
    for (start, end) in extents {
        match ends.last_mut() {
            Some(last) if start <= *last => *last = end.max(*last),
            _ => ends.push(end),
        }
    }
    ends.truncate(WIDEST - 1);
    for row in rows {
        let mut cells = vec![&row.line[..0]; ends.len() + 1];
        for cell in &row.cells {
            let start = extent(row.line, cell).0;
            let joined = &mut cells[ends.partition_point(|&end| end <= start)];
            *joined = if joined.is_empty() { cell } else { hull(row.line, joined, cell) };
        }
        row.cells = cells;
    }
}

/// Makes two cells of the first, if in many rows it holds both a counter and a player, as `1. Owl` does.
fn part_counters_from_players(rows: &mut [Row], fewest_dice: usize) {
    fn parted<'a>(row: &Row<'a>) -> Option<(u32, &'a str)> {
        let [counter, player] = head(row.cell(0), false);
        let is_name = player.starts_with(char::is_alphabetic) && !has_digit(player);
        Some((cell::counter_in_figures(counter).filter(|_| is_name)?, player))
    }
    let table = rows.iter().filter(|row| row.cells.iter().skip(1).any(|cell| has_digit(cell)));
    let both: Vec<_> = table.clone().filter_map(parted).collect();
    // Where pairs of turns share a number, half the rows have the other player alone.
    let has_pairs = 3 * both.len() <= 2 * table.clone().count();
    // In `14 June` or `2 min`, the numbers count no turns, or the words take none.
    let takes_turns = |pair: &&[(u32, &str)]| {
        pair[1].0.wrapping_sub(pair[0].0) <= 1 && (pair[0].1 != pair[1].1 || has_pairs)
    };
    if 3 * both.len() <= table.count()
        || 2 * both.windows(2).filter(takes_turns).count() < both.len()
    {
        return;
    }
    for row in rows {
        let (first, none) = (row.cell(0), &row.line[..0]);
        let cells = match has_digit(first) {
            true if parted(row).is_some() => head(first, false),
            false if has_turn(row.line, fewest_dice) => [none, first],
            _ => [first, none],
        };
        row.cells.splice(..row.cells.len().min(1), cells);
    }
}

/// The part of `text` from the start of `first` to the end of `last`.
pub(super) fn hull<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    Span::of(first, text).to(Span::of(last, text)).text(text)
}

fn is_break(sign: char) -> bool {
    is_space(sign) || ",;:\"".contains(sign) || BARS.contains(&sign)
}

pub(super) fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_break).filter(|chunk| !chunk.is_empty())
}

/// The dice of the roll that begins `text`, its spelling, and the play that follows it.
pub(super) fn roll_and_play(text: &str, fewest_dice: usize) -> Option<(String, &str, &str)> {
    let spellings = chunks(text).take(5).map(|last| hull(text, &text[..0], last));
    let rolls = spellings.filter_map(|spelt| Some((cell::dice(spelt)?, spelt)));
    rolls.filter(|(dice, _)| cell::is_roll(dice, fewest_dice)).find_map(|(dice, spelt)| {
        let play = text[spelt.len()..].trim_matches(is_break);
        let first = cell::pieces(play).find(|piece| !matches!(piece.kind, cell::Kind::Joiner));
        first.is_none_or(|piece| piece.is_move()).then_some((dice, spelt, play))
    })
}

/// Whether `line` has a roll with a play after it.
pub(super) fn has_turn(line: &str, fewest_dice: usize) -> bool {
    rolls(line, fewest_dice).any(|(_, _, play)| !play.is_empty())
}

/// Each roll of `line` that a play or the end follows, with its dice and the rest of the line.
fn rolls(line: &str, fewest_dice: usize) -> impl Iterator<Item = (String, &str, &str)> {
    let starts = chunks(if line.len() <= cell::LONGEST_PLAY { line } else { &line[..0] });
    starts
        .filter(|chunk| has_digit(chunk) || cell::dice(chunk).is_some())
        .filter_map(move |chunk| roll_and_play(&line[before(line, chunk).len()..], fewest_dice))
}

/// Whether most lines with figures open with a numeral of another kind, and each with another. One
/// such word alone may be an initial, or begin a title.
fn counts_in_words(body: &str) -> bool {
    let lines = body.lines().filter(|line| has_digit(line)).take(16);
    let mut counts: Vec<_> =
        lines.clone().filter_map(|line| numerals::value(chunks(line).next()?)).collect();
    counts.dedup();
    counts.len() > 1 && 2 * counts.len() > lines.count()
}

fn at_rolls(line: &str, fewest_dice: usize, is_worded: bool) -> Vec<&str> {
    let is_play = |piece: &Piece| piece.is_move() || matches!(piece.kind, cell::Kind::Joiner);
    let fits = |dice: &str, play: &str| {
        let pieces: Vec<_> = cell::pieces(play).take_while(is_play).collect();
        Side::BOTH.into_iter().any(|side| cell::dice_used(dice, &pieces, side).is_some())
    };
    let mut found: Vec<_> = rolls(line, fewest_dice).collect();
    // A counter can look like a roll, as `111` does before `1-3-5`.
    if let [(counter, _, after), (dice, spelt, play), ..] = &found[..]
        && after.as_ptr() == spelt.as_ptr()
        && !fits(counter, after)
        && fits(dice, play)
    {
        found.remove(0);
    }
    let mut found = found.into_iter();
    let Some((mut dice, mut spelt, mut play)) = found.next() else {
        return without_roll(line, is_worded);
    };
    let lead = before(line, spelt);
    let mut cells = match cell::pieces(lead).any(|piece| piece.is_move()) {
        true => [without_roll(lead, is_worded), vec![&lead[..0]; 2]].concat(),
        false => head(lead, is_worded).to_vec(),
    };
    for (next_dice, next_spelt, next_play) in found {
        let Some(length) = before(line, next_spelt).len().checked_sub(before(line, play).len())
        else {
            continue;
        };
        // A step can look like a roll, as `1-3-5` does.
        let steps = &play[..length];
        let is_step = cell::pieces(next_spelt).all(|piece| piece.is_move())
            && (fits(&dice, hull(line, steps, next_spelt))
                || !fits(&next_dice, next_play) && cell::pass(next_play).is_none());
        if is_step || next_play.is_empty() || cells.len() + 6 > WIDEST {
            continue;
        }
        let is_own = |piece: &Piece| {
            piece.is_move() || piece.source.starts_with(['(', '{']) || piece.source.contains('-')
        };
        let last = cell::pieces(steps).filter(is_own).last();
        let own = last.map_or(&steps[..0], |last| hull(line, steps, last.source));
        cells.extend([spelt, own]);
        cells.extend(head(&steps[own.len()..], is_worded));
        (dice, spelt, play) = (next_dice, next_spelt, next_play);
    }
    cells.extend([spelt, play]);
    cells
}

/// The counter and the player in what stands before a roll.
fn head(text: &str, is_worded: bool) -> [&str; 2] {
    let text = text.trim_matches(is_break);
    // The time of a turn may stand in the place of its number.
    let (first, rest) = take(text, |sign| !is_space(sign));
    if cell::is_time(first.trim_matches(['[', ']', '(', ')'])) {
        return [first, rest.trim_matches(is_break)];
    }
    let mut starts =
        chunks(text).take(2 + usize::from(is_worded)).map(|last| hull(text, text, last));
    let counter = match is_worded {
        true => starts.filter(|start| numerals::value(start).is_some()).last(),
        false => starts.find(|start| cell::counter_in_figures(start).is_some()),
    };
    let counter = counter.unwrap_or(&text[..0]);
    [counter, text[counter.len()..].trim_matches(is_break)]
}

/// Cuts a line of prose, or a turn whose roll or first step is damaged.
fn without_roll(line: &str, is_worded: bool) -> Vec<&str> {
    let [counter, rest] = head(line, is_worded);
    let figures = chunks(rest).find(|chunk| has_digit(chunk)).unwrap_or(&rest[rest.len()..]);
    let (player, turn) = rest.split_at(before(rest, figures).len());
    let is_step = cell::pieces(turn).next().is_some_and(|piece| piece.is_move());
    let (dice, steps) = turn.split_at(if is_step { 0 } else { figures.len() });
    // An unnumbered row may begin with a roll that looks like a counter.
    let may_be_roll = !is_worded && counter.len() > 1 && !counter.ends_with(['.', ')']);
    if player.is_empty() && dice.is_empty() && may_be_roll {
        return vec![player, player, counter, steps];
    }
    vec![counter, player.trim_matches(is_break), dice, steps.trim_matches(is_break)]
}
