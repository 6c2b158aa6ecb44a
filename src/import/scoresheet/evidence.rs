//! Whether a table is a scoresheet at all. Small numbers in rows may as well be jumps of solitaire.

use std::collections::BTreeSet;

use super::piece::{Piece, Shape};
use super::play::{LonePlaces, length};
use super::roll::{self, Spelling};
use super::row::Row;
use super::sheet::{Sheet, SheetTurn};
use super::words::{Heading, heading};
use crate::import::imported::ImportHints;
use crate::import::scoresheet::messages::Flaw;
use crate::notation::{NameKind, PlaceName};

pub(super) fn is_of_the_game(sheet: &Sheet<'_>, text: &str, known: &ImportHints) -> bool {
    let (turns, body) = (&sheet.turns, || sheet.rows.iter().filter(|row| row.has_play));
    let has_header = has_header(sheet, text);
    if matches!(sheet.flaw, Some((Flaw::Date(_), _))) {
        // The lines of a program's log have dates too, but all the same one.
        let date =
            |row: &Row| Some(row.pieces.iter().find(|it| it.shape == Shape::Date)?.span.text(text));
        let dates: BTreeSet<_> = body().filter_map(date).collect();
        if has_header || dates.len() > 1 && 3 * dates.len() > body().count() {
            return true;
        }
    }
    if turns.is_empty() || 3 * turns.len() < body().count() {
        return false;
    }
    // A text that only quotes a turn or two is prose.
    let prose = sheet.rows.iter().filter(|row| !row.has_play && !row.is_unused()).count();
    if !has_header && (prose > 3 * turns.len() || turns.iter().all(|it| it.entry.play.is_empty())) {
        return false;
    }
    let has_plain_roll = |turn: &&SheetTurn| {
        roll::leading(&turn.entry.dice) == Some(Spelling::Joined)
            || turn.dice.text(text).starts_with(|it| ('⚀'..='⚅').contains(&it))
    };
    let plain = turns.iter().filter(has_plain_roll).filter(|it| !it.entry.play.is_empty());
    let measured = turns.iter().filter(|it| length(&it.steps.stops).is_some_and(|pips| pips > 0));
    let fits = sheet.fits();
    has_header
        || known.game.is_some()
        || sheet.rows.iter().flat_map(|row| &row.pieces).any(speaks_of_men)
        || 2 * plain.count() > turns.len()
        || 3 * fits > measured.count() && (sheet.lone == LonePlaces::Damaged || fits > 2)
        || sheet.lone == LonePlaces::Landings && opens_a_game(turns)
}

/// Whether a row above the turns names a column of dice, beside another.
pub(super) fn has_header(sheet: &Sheet<'_>, text: &str) -> bool {
    sheet.head().iter().any(|row| {
        let headings: Vec<_> = row.pieces.iter().map(|it| heading(it.span.text(text))).collect();
        let is_mostly_headings = 2 * headings.iter().flatten().count() >= headings.len().max(3);
        headings.contains(&Some(Heading::Dice)) && (row.cells.len() > 1 || is_mostly_headings)
    })
}

fn speaks_of_men(piece: &Piece) -> bool {
    match &piece.shape {
        Shape::Step(stops) => {
            stops.iter().any(|(stop, _)| matches!(stop.name, PlaceName::BAR | PlaceName::OFF))
        }
        shape => *shape == Shape::Colour,
    }
}

/// Whether the first two turns land where their dice take men from the two ends of the board.
fn opens_a_game(turns: &[SheetTurn]) -> bool {
    let starts_from = |turn: &SheetTurn, start: u8| {
        let dice = turn.roll.pips();
        let sum = |chosen: usize| {
            (0..dice.len()).filter(|at| chosen >> at & 1 == 1).map(|at| dice[at]).sum::<u8>()
        };
        let is_reached =
            |point: u8| (1..1 << dice.len()).any(|chosen| sum(chosen) == point.abs_diff(start));
        let mut landings = turn.steps.stops.iter().filter(|(stop, _)| stop.ends_step()).peekable();
        landings.peek().is_some()
            && landings
                .all(|(stop, _)| matches!(stop.name.kind(), NameKind::Number(it) if is_reached(it)))
    };
    matches!(turns, [one, other, ..] if [(1, 24), (24, 1)].iter().any(|it| starts_from(one, it.0) && starts_from(other, it.1)))
}
