//! Sorts the pieces of each row by their order, for a table whose columns cannot be relied on.

use std::slice;

use super::entry::Entry;
use super::piece::{Piece, Shape, cover};
use super::play::rises;
use super::roll::{self, Spelling};
use super::row::Row;
use super::words::{Heading, heading};
use crate::notation::{NameKind, PlaceName};

/// The entries of each row that has play.
pub(super) fn entries(rows: &[Row], text: &str) -> Vec<Vec<Entry>> {
    let mut last_number = 0;
    let mut all: Vec<_> = rows
        .iter()
        .filter(|row| row.has_play)
        .map(|row| of_row(&row.pieces, &mut last_number, text))
        .collect();
    // A row with one turn, or with the rest of one, may stand in the second block.
    let column = |entry: &Entry| entry.dice.first().or(entry.play.first()).map(|it| it.cell.column);
    let starts = |block: usize| {
        all.iter().filter(|row| row.len() > 1).filter_map(|row| column(&row[block])).min()
    };
    if let (Some(first), Some(second)) = (starts(0), starts(1)) {
        for row in &mut all {
            if let [entry] = &mut row[..] {
                let from =
                    if entry.dice.is_empty() { second } else { (first + second).div_ceil(2) };
                entry.block |= usize::from(first < second && column(entry) >= Some(from));
            }
        }
    } else {
        all.iter_mut().flatten().for_each(|entry| entry.block = 0);
    }
    all
}

fn of_row(mut pieces: &[Piece], last_number: &mut u32, text: &str) -> Vec<Entry> {
    let (mut entries, mut entry) = (Vec::new(), Entry::default());
    pieces = lead(pieces, &mut entry, last_number, text);
    let is_play_first = roll::leading(pieces).is_none();
    let mut spelling = None;
    while let [piece, rest @ ..] = pieces {
        let found = roll::leading(pieces).filter(|&found| match spelling {
            None => {
                !is_play_first
                    || found != Spelling::Linked
                    || rest.first().is_none_or(|it| it.opens_cell) && piece.opens_cell
            }
            Some(first) => {
                found == first
                    && (entry.dice.is_empty()
                        || roll::has_colon(pieces[found.length() - 1].span, text)
                        || is_next_roll(pieces, found, &entry))
            }
        });
        if !entry.dice.is_empty() && (found.is_some() || is_play_first && piece.is_play()) {
            let next = following(&mut entry);
            entries.push(std::mem::replace(&mut entry, next));
        }
        match found {
            Some(found) => {
                entry.dice = pieces[..found.length()].to_vec();
                (pieces, spelling) = (&pieces[found.length()..], Some(found));
            }
            None => {
                entry.play.push(piece.clone());
                pieces = rest;
            }
        }
    }
    entries.push(entry);
    entries
}

/// Takes the number and the labels that open a row.
fn lead<'a>(
    mut pieces: &'a [Piece],
    entry: &mut Entry,
    last_number: &mut u32,
    text: &str,
) -> &'a [Piece] {
    while let [piece, rest @ ..] = pieces {
        let mut words =
            pieces.iter().take_while(|it| it.is_word() && it.shares_cell(piece)).count();
        // A cell such as `Player 1` is one label.
        if let [_, seat, next, ..] = pieces
            && matches!(seat.number(), Some(1 | 2))
            && heading(piece.span.text(text)) == Some(Heading::Player)
        {
            words += usize::from(!seat.opens_cell && next.opens_cell);
        }
        match piece.shape {
            Shape::Dash => entry.block = 1,
            Shape::Number(number) if entry.number.is_none() => {
                let after_labels = &rest[rest.iter().take_while(|it| it.is_word()).count()..];
                let is_due = (*last_number..=*last_number + 2).contains(&number);
                if roll::leading(pieces).is_some()
                    && !(is_due && roll::leading(after_labels).is_some())
                {
                    break;
                }
                (entry.number, *last_number) =
                    (Some((number, piece.span)), number.min(u32::MAX - 2));
            }
            _ if words > 0 => entry.labels.extend(cover(&pieces[..words])),
            _ => break,
        }
        pieces = &pieces[words.max(1)..];
    }
    pieces
}

/// Whether what has the shape of a roll begins another turn, and is no part of `entry`.
fn is_next_roll(pieces: &[Piece], spelling: Spelling, entry: &Entry) -> bool {
    let (piece, next) = (&pieces[0], pieces.get(spelling.length()));
    let is_in_remark =
        !piece.opens_cell && entry.play.last().is_some_and(|it| it.shape == Shape::Word);
    if is_in_remark && !next.is_some_and(Piece::is_play) {
        return false;
    }
    match spelling {
        Spelling::Joined => true,
        Spelling::Apart => {
            let is_whole_cell = piece.opens_cell
                && piece.shares_cell(&pieces[1])
                && next.is_none_or(|it| it.opens_cell);
            let is_last_three = roll::leading(&pieces[1..]) != Some(Spelling::Apart);
            (is_whole_cell || is_last_three)
                && (!entry.play.is_empty() || next.is_some_and(Piece::is_play))
        }
        Spelling::Linked => !may_be_next_step(piece, entry),
    }
}

/// Whether `1-2-4` goes the way of the steps before it, with dice that they have left.
fn may_be_next_step(piece: &Piece, entry: &Entry) -> bool {
    let (Some(way), Some(thrown)) = (roll::whole(slice::from_ref(piece)), roll::whole(&entry.dice))
    else {
        return false;
    };
    let steps = entry.play.iter().take(8).chain([piece]).filter_map(|piece| match &piece.shape {
        Shape::Step(stops) => Some(stops),
        _ => None,
    });
    // A man from the bar goes up from a low point, or down from a high one.
    let entered =
        steps.clone().filter(|stops| stops[0].0.name == PlaceName::BAR).filter_map(|stops| {
            match stops.get(1)?.0.name.kind() {
                NameKind::Number(point @ ..=12) => Some(i32::from(point)),
                NameKind::Number(point) => Some(i32::from(point) - 25),
                _ => None,
            }
        });
    let rises: Vec<_> = steps.flat_map(|stops| rises(stops)).flatten().chain(entered).collect();
    let gone: u32 = rises.iter().map(|rise| rise.unsigned_abs()).sum();
    let has_passed =
        entry.play.first().is_some_and(|it| matches!(it.shape, Shape::Pass | Shape::Dash));
    !has_passed
        && roll::is_way(way)
        && way.pips().windows(2).all(|leg| thrown.pips().contains(&leg[0].abs_diff(leg[1])))
        && rises.windows(2).all(|pair| pair[0].signum() == pair[1].signum())
        && Some(gone) <= roll::total(thrown)
}

/// The entry after `entry`, which gives up the number and the labels that it took for its own.
fn following(entry: &mut Entry) -> Entry {
    let mut next = Entry { block: entry.block + 1, ..Entry::default() };
    if let Some(last) = entry
        .play
        .last()
        .filter(|it| it.shape == Shape::Colour || it.is_word() && !entry.labels.is_empty())
    {
        let words =
            entry.play.iter().rev().take_while(|it| it.is_word() && it.shares_cell(last)).count();
        next.labels.extend(cover(&entry.play.split_off(entry.play.len() - words)));
    }
    if entry.number.is_some() && entry.play.iter().any(Piece::is_play) {
        let number = entry.play.pop_if(|last| last.number().is_some());
        next.number = number.and_then(|it| Some((it.number()?, it.span)));
    }
    next
}
