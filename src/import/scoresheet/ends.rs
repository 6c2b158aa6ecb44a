//! Where the turns of a table begin and end: tells a damaged first or last row from a title.

use std::cell::OnceCell;
use std::ops::Range;

use super::cell::{self, Piece, has_digit};
use super::columns::{Column, Entry};
use super::facts::{self, Ending};
use super::grid::{self, Cut, Row};
use super::sheet::{MOST_MISSING, Sheet, is_comment, is_tag};
use crate::import::frame::{End, Frame, Line};
use crate::rules::anglicorum::Side;

/// The run of `sheet` with each row next to it that has its counter or its signs, and those rows.
pub(super) fn whole_run(sheet: &Sheet<'_>, fewest_dice: usize) -> (Range<usize>, Vec<usize>) {
    Ends { sheet, fewest_dice, frame: OnceCell::new() }.whole_run()
}

struct Ends<'s, 'a> {
    sheet: &'s Sheet<'a>,
    fewest_dice: usize,
    frame: OnceCell<Frame<'a>>,
}

impl<'a> Ends<'_, 'a> {
    /// What the turns nearest to the ends of the run have in common.
    fn frame(&self) -> &Frame<'a> {
        const NEAREST: usize = 16;
        self.frame.get_or_init(|| {
            let line = |entry: &Entry<'a>| {
                let moves = entry.pieces.iter().filter(|piece| piece.is_move());
                let cells = entry.dice.iter().copied().chain(moves.map(|piece| piece.source));
                let first = cells.clone().min_by_key(|cell| cell.as_ptr())?;
                let play =
                    grid::hull(self.sheet.body, first, cells.max_by_key(|cell| cell.as_ptr())?);
                Some(Line {
                    lead: cell::before(self.sheet.rows[entry.row].line, first),
                    play,
                    trail: "",
                })
            };
            let firsts = self.sheet.in_run().filter(|entry| entry.group == 0);
            let mut lines: Vec<_> = firsts.filter_map(line).collect();
            if lines.len() > 2 * NEAREST {
                lines.drain(NEAREST..lines.len() - NEAREST);
            }
            Frame::of(&lines)
        })
    }

    /// The row below the last turn, if it is cut off after its counter or its player. A form has
    /// several unused rows, or at least the cells of one.
    fn stump(&self) -> Option<usize> {
        let is_begun = |row: usize| {
            let entries = self.sheet.entries.iter().filter(|entry| entry.row == row);
            entries.clone().all(|entry| self.sheet.is_unused(entry))
                && entries.clone().any(|entry| entry.counter.is_some() || !entry.players.is_empty())
        };
        let (index, last) = (self.sheet.run.end, &self.sheet.rows[self.sheet.run.end - 1]);
        let row = self.sheet.rows.get(index)?;
        let has_cells = matches!(self.sheet.cut, Cut::Delimited(_) | Cut::Ruled)
            && row.cells.len() >= last.cells.len();
        (row.touches && !has_cells && is_begun(index) && !is_begun(index + 1)).then_some(index)
    }

    fn whole_run(&self) -> (Range<usize>, Vec<usize>) {
        let groups = self.sheet.groups();
        let of_row = |row: usize| &self.sheet.entries[row * groups..(row + 1) * groups];
        let numbers = || self.sheet.in_run().filter_map(Entry::number);
        let (first, last) = (numbers().next(), numbers().last());
        let is_earlier = |number| first.is_some_and(|first| number <= first);
        let above = (0..self.sheet.run.start).rev();
        let mut damaged: Vec<_> =
            above.take_while(|&row| self.has_signs(row, of_row(row), is_earlier)).collect();
        let start = damaged.last().copied().unwrap_or(self.sheet.run.start);

        // A line of words, as at the foot of a page, does not hide the damaged turns below it.
        let is_turn = |&row: &usize| of_row(row).iter().any(|entry| self.is_like_a_turn(entry));
        let end = (self.sheet.run.end..self.sheet.rows.len())
            .rfind(is_turn)
            .map_or(self.sheet.run.end, |row| row + 1);
        let is_later = |number| {
            last.is_some_and(|last| number >= last && number <= last + MOST_MISSING as u32)
        };
        let stump = self.stump();
        let is_used = |&row: &usize| {
            Some(row) == stump || !of_row(row).iter().all(|entry| self.sheet.is_printed(entry))
        };
        let below = (end..self.sheet.rows.len()).filter(is_used);
        damaged.extend(below.take_while(|&row| self.has_signs(row, of_row(row), is_later)));
        (start..damaged.last().map_or(end, |row| end.max(row + 1)), damaged)
    }

    /// Whether `entry` has a turn's counter or player, and then figures for its roll and a play.
    fn is_like_a_turn(&self, entry: &Entry<'a>) -> bool {
        let mut play = entry.dice.iter().copied().chain(entry.pieces.iter().map(|it| it.source));
        (entry.number().is_some() || entry.players.iter().any(|cell| self.sheet.players.has(cell)))
            && entry.dice.iter().any(|cell| has_digit(cell))
            && (entry.roll.is_some() || entry.pieces.iter().any(Piece::is_move))
            && play.all(|cell| self.is_terse(cell))
            && facts::date(self.sheet.rows[entry.row].line).is_none()
    }

    /// Whether `text` has no word but those of a turn.
    fn is_terse(&self, text: &str) -> bool {
        !cell::words(text).any(|word| cell::is_prose(word) && !self.sheet.players.has(word))
    }

    /// Whether a row outside the run may be a damaged turn. `is_next` says which counters would be its own.
    fn has_signs(
        &self,
        index: usize,
        entries: &[Entry<'a>],
        is_next: impl Fn(u32) -> bool,
    ) -> bool {
        let Row { line, touches, .. } = self.sheet.rows[index];
        let has_dice = entries.iter().any(|entry| entry.roll.is_some());
        // Where a turn opens with its roll, words after that may stand for its play.
        let mut chunks = line.split_whitespace();
        let first = chunks.find(|chunk| !cell::is_time(chunk) && !self.sheet.players.has(chunk));
        let figures = line
            .trim_start_matches([' ', '"'])
            .split(|sign: char| sign.is_alphabetic() || sign == '"')
            .next();
        let mut openings = first.into_iter().chain(figures).filter_map(cell::dice);
        let opens_with_roll =
            openings.any(|dice| cell::is_roll(&dice, 3)) && !facts::is_total(line);
        let mut players = entries.iter().flat_map(|entry| &entry.players);
        let has_player = players.any(|cell| self.sheet.players.has(cell));
        if has_dice && (self.sheet.cut != Cut::AtRolls || has_player || self.is_terse(line))
            || opens_with_roll && touches && index >= self.sheet.run.end
            || grid::has_turn(line, self.fewest_dice)
            || parts_of_turn(&self.sheet.rows[index]) > 1
            || grid::chunks(line).any(cell::is_figures)
            || touches && cell::opens_with_link(line)
        {
            return true;
        }
        let ending = facts::ending(line, &self.sheet.players.names, Some(Side::Red));
        let is_result = ending.as_ref().is_some_and(|ending| *ending != Ending::Unclear);
        if is_result || Some(index) <= self.sheet.header || is_comment(line) || is_tag(line) {
            return false;
        }
        let has_move = entries.iter().flat_map(|entry| &entry.pieces).any(Piece::is_move);
        let is_date = facts::date(line).is_some_and(|(written, ..)| {
            !has_move && !has_digit(&line.replacen(written, "", 1)) || !self.is_terse(line)
        });
        let opening =
            line.split(|sign: char| !sign.is_alphanumeric()).find(|part| !part.is_empty());
        let number = entries.iter().find_map(Entry::number);
        let has_counter =
            number.or(opening.and_then(cell::counter_in_figures)).is_some_and(is_next)
                && !facts::is_total(line);
        let has_move_in = |cell: &&str| cell::pieces(cell).any(|piece| piece.is_move());
        let is_stump = self.is_terse(line) && self.sheet.rows[index].cells.iter().any(has_move_in);
        if is_stump && !is_date
            || has_counter && (!is_date || number.is_some() && self.sheet.cut != Cut::AtRolls)
        {
            return true;
        }
        if is_date
            || facts::opponents(line).is_some()
            || facts::names_with_colours(line).iter().any(|(_, name)| {
                index < self.sheet.run.start || name.starts_with(char::is_uppercase)
            })
        {
            return false;
        }
        // Between the header and the first empty line, words in the cells of a turn are enough.
        let are_cells_apart = self.sheet.cut != Cut::AtRolls
            && self.sheet.roles.iter().all(|role| role.0 != Column::Turn);
        let is_in_table = match index < self.sheet.run.start {
            true => self.sheet.header.is_some() && !self.sheet.players.are_in_header(),
            false => touches,
        };
        let end = if index < self.sheet.run.start { End::Before } else { End::After };
        let has_cells_of_a_turn = |entry: &Entry<'a>| {
            let mut leads = entry.counter.iter().chain(&entry.players).chain(&entry.dice);
            let is_filled = are_cells_apart && !entry.dice.is_empty() && !entry.pieces.is_empty();
            let is_labelled = entry.counter.is_some_and(|cell| !self.is_terse(cell));
            let mut players = entry.players.iter().copied().filter(|_| !is_labelled).chain(opening);
            let has_player = ending.is_none() && players.any(|cell| self.sheet.players.has(cell));
            let words = self.sheet.words_of(entry);
            leads.all(|cell| self.is_terse(cell)) && entry.pieces.iter().any(Piece::is_move)
                || self.is_terse(words) && has_digit(words) && !cell::is_time(words)
                || is_in_table && (has_player || is_filled && !is_labelled)
        };
        let frame = self.frame();
        entries.iter().any(has_cells_of_a_turn)
            || match (is_in_table || has_dice) && ending.is_none() {
                true => frame.marks(line, end),
                false => frame.has_counter(line, end),
            }
            || is_in_table && ending.is_none() && frame.has_words_of(line)
    }
}

/// How many steps and rolls `row` has, in whichever cells and however they are run together.
fn parts_of_turn(row: &Row) -> usize {
    let pieces = row.cells.iter().flat_map(|cell| cell.split('"')).flat_map(cell::pieces);
    let figures = row.line.split(|sign: char| sign.is_alphabetic() || sign == '"');
    let rolls = figures.filter(|part| cell::dice(part).is_some_and(|dice| cell::is_roll(&dice, 3)));
    pieces.filter(|piece| piece.step().is_some() && piece.is_move()).count() + rolls.count().min(1)
}
