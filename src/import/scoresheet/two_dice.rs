//! Finds the rolls of a game of two dice and a six. `4-1` or `14` is a roll only by its column.

use std::collections::{BTreeMap, BTreeSet};

use super::piece::{Piece, Shape, cover};
use super::roll;
use super::row::Row;
use crate::notation::{WrittenRoll, parse};

/// Makes one piece of each roll, unless the sheet writes out its sixes.
pub(super) fn join(rows: &mut [Row], text: &str) {
    let has_three =
        |row: &&Row| (0..row.pieces.len()).any(|at| roll::leading(&row.pieces[at..]).is_some());
    if 2 * rows.iter().filter(has_three).count() > rows.iter().filter(|row| row.has_play).count() {
        return;
    }
    let columns = roll_columns(rows, text);
    for row in rows.iter_mut().skip_while(|row| !row.has_play && row.pieces[0].is_word()) {
        let mut pieces = Vec::new();
        for cell in row.by_cell() {
            let roll = opening_roll(cell, text).filter(|_| columns.contains(&cell[0].cell.column));
            let length = roll.map_or(0, |(_, length)| length);
            pieces.extend(roll.zip(cover(&cell[..length])).map(|((roll, _), span)| Piece {
                shape: Shape::Roll(roll),
                span,
                ..cell[0].clone()
            }));
            pieces.extend_from_slice(&cell[length..]);
        }
        row.has_play |= pieces.iter().any(|it| matches!(it.shape, Shape::Roll(_)));
        row.pieces = pieces;
    }
}

/// Those where most cells open with two dice, and that are no early steps such as `1-5`.
fn roll_columns(rows: &[Row], text: &str) -> BTreeSet<usize> {
    let mut columns = BTreeMap::<usize, Vec<&[Piece]>>::new();
    let has_figure = |cell: &&[Piece]| !cell[0].is_word() && cell[0].shape != Shape::Dash;
    for cell in rows.iter().filter(|row| row.has_play).flat_map(Row::by_cell).filter(has_figure) {
        columns.entry(cell[0].cell.column).or_default().push(cell);
    }
    let (mut found, mut awaits_steps, mut are_linked) = (BTreeSet::new(), false, None);
    for (&column, cells) in &columns {
        let rolls = || cells.iter().filter_map(|cell| Some((cell, opening_roll(cell, text)?.1)));
        let stand_alone = rolls().all(|(cell, length)| length == cell.len());
        let is_linked = rolls().all(|(cell, _)| cell[0].is_play());
        let is_last = columns.range(column + 1..).next().is_none();
        let are_steps = is_linked
            && are_linked
                .is_some_and(|first: bool| !first || awaits_steps || stand_alone && is_last);
        let holds_rolls = 3 * rolls().count() > 2 * cells.len() && !are_steps;
        if holds_rolls {
            found.insert(column);
            are_linked.get_or_insert(is_linked);
        }
        awaits_steps = holds_rolls && stand_alone;
    }
    found
}

/// The two dice that are all of a cell, or all of it before its play, and how many pieces they take.
fn opening_roll(cell: &[Piece], text: &str) -> Option<(WrittenRoll, usize)> {
    let die = |sign: char| match sign {
        '⚀'..='⚅' => char::from_digit(sign as u32 - '⚀' as u32 + 1, 10),
        _ => (sign.is_alphanumeric() && sign != 'x' || sign == '?').then_some(sign),
    };
    (1..=2).find_map(|length| {
        let written = cover(cell.get(..length)?)?.text(text);
        let dice: String = written.chars().filter_map(die).take(3).collect();
        let is_roll = dice.len() == 2
            && dice.chars().all(|it| matches!(it, '1'..='6' | '?'))
            && cell.get(length).is_none_or(|next| next.is_play() || next.shape == Shape::Dash);
        parse::whole_roll(&dice).filter(|_| is_roll).zip(Some(length))
    })
}
