//! Finds where a second game begins in a table, so that two are never taken or repaired as one.

use super::facts::{self, Ending};
use super::messages::Cause;
use super::sheet::Sheet;
use crate::import::transcript::Transcript;
use crate::notation::{Source, Span};
use crate::replay::CheckBuffers;
use crate::resolve::DefaultTags;

/// So many turns from the middle of a game are not legal from its start by chance.
const OPENING: usize = 6;

/// The part of `text` that shows it, and how.
pub(super) fn find<'a>(
    text: &str,
    sheet: &Sheet<'a>,
    transcript: Option<&Transcript>,
) -> Option<(&'a str, Cause)> {
    if let Some(counter) = restart(sheet) {
        return Some((counter, Cause::SecondGame));
    }
    let opening = below_titles(sheet).or_else(|| legal_anew(text, sheet, transcript?))?;
    Some((sheet.rows[opening].line.trim(), Cause::TurnsAfterTitle))
}

/// A number 1 is a misprint if the one after it goes on from the one before.
fn restart<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let numbered = sheet.numbered();
    let is_restart = |&index: &usize| {
        let (last, next) = (numbered[index - 1].1, numbered.get(index + 1).map(|next| next.1));
        numbered[index].1 == 1 && last > 1 && next.is_some_and(|next| next <= last.min(3))
    };
    let index = (1..numbered.len()).find(is_restart)?;
    sheet.entries[sheet.turns[numbered[index].0].entry].counter
}

/// For each turn that has a roll and no number to tie it to the last, its index and the rows from the
/// one below that turn to its own.
fn joints<'s>(sheet: &'s Sheet<'_>) -> impl Iterator<Item = (usize, usize, usize)> + 's {
    let entries = sheet.turns.iter().map(|turn| &sheet.entries[turn.entry]).enumerate();
    let rolled = entries.filter(|(_, entry)| entry.roll.is_some());
    let pairs = rolled.clone().zip(rolled.skip(1));
    pairs
        .filter(|((_, last), (_, next))| last.row < next.row && next.number() <= Some(1))
        .map(|((_, last), (index, next))| (index, last.row + 1, next.row))
}

/// The row of a turn that comes after a result, or after a title that names other players or another day.
fn below_titles(sheet: &Sheet<'_>) -> Option<usize> {
    let day = |line| facts::date(line).map(|(.., day)| day);
    let is_other_day = |line| {
        let mut known = sheet.rows[..sheet.run.start].iter().filter_map(|row| day(row.line));
        day(line).is_some_and(|own| known.clone().next().is_some() && known.all(|day| day != own))
    };
    let parts_games = |line| {
        let ending = facts::ending(line, &sheet.players.names, None);
        ending.is_some_and(|ending| ending != Ending::Unclear)
            || facts::opponents(line)
                .is_some_and(|pair| !sheet.players.are(pair) || is_other_day(line))
    };
    let is_parted = |&(_, first, row): &(usize, usize, usize)| {
        sheet.rows[first..row].iter().any(|row| !sheet.is_title(row.line) && parts_games(row.line))
    };
    joints(sheet).find(is_parted).map(|(.., row)| row)
}

/// The row, near the table's first fault, from which the turns are legal as a new game.
fn legal_anew(text: &str, sheet: &Sheet<'_>, transcript: &Transcript) -> Option<usize> {
    joints(sheet).next()?;
    let (rows, notation, mut buffers) =
        (&sheet.rows, &transcript.notation, CheckBuffers::default());
    let mut played = |text: &str| buffers.check(&Source::new(text), DefaultTags::NONE).turns();
    let (tags, sound) = (notation.split_inclusive("\n\n").next()?, played(notation));
    let touching = rows[sheet.run.clone()].iter().filter(|row| row.touches).count();
    let is_opening = |&(index, first, row): &(usize, usize, usize)| {
        let is_headed = rows[first..row].iter().any(|row| sheet.is_title(row.line))
            || !rows[row].touches && 2 * touching >= sheet.run.len();
        // The less that parts the rows, the more turns it takes. A row of words may be a damaged turn.
        let needed = match first < row {
            _ if is_headed => (sheet.turns.len() - index).clamp(2, OPENING),
            true => OPENING,
            false if index >= OPENING => 2 * OPENING,
            false => return false,
        };
        let turns = transcript.notation_from(Span::of(rows[row].line, text));
        turns.is_some_and(|turns| played(&format!("{tags}{turns}")) >= needed)
    };
    let is_near = |index: usize| index.abs_diff(sound) <= OPENING && sound < sheet.turns.len();
    joints(sheet).filter(|&(index, ..)| is_near(index)).find(is_opening).map(|(.., row)| row)
}
