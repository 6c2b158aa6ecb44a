//! Reads a scoresheet of Ludus Anglicorum.
//!
//! The text is cut into cells in each way that it has signs of ([`grid`]). For each cut, a short list
//! of hypotheses gives every column its role ([`columns`]). The one under which most turns fit their
//! dice wins. [`sheet`] then finds the run of turns with its [`ends`], their [`players`] and the rows
//! that are missing. [`write`](mod@write) puts it all in the notation, with a gap for whatever is no turn.

mod cell;
mod columns;
mod ends;
mod facts;
mod glance;
mod grid;
mod messages;
mod players;
mod second_game;
mod sheet;
mod write;

use std::cmp::Reverse;

use self::cell::Heading;
use self::columns::{Column, Hypothesis};
use self::grid::{Cut, Row};
use self::messages::{Advice, Cause};
use self::sheet::{Score, Sheet};
use super::hints::Hints;
use super::transcript::{Attempt, Ground, Refusal};
use crate::notation::Span;
use crate::rules::Game;
use crate::rules::anglicorum::Dice;

/// How many bytes at the start of a text decide whether it is a scoresheet, and how it is cut.
const SAMPLE: usize = 8192;

/// `None` for a text that is not of this kind.
pub(super) fn transcribe(text: &str, hints: &Hints) -> Option<Attempt> {
    let body = &text[hints.start..];
    let refuse = |moves, game, part: &str, why: Cause, help: Advice| {
        let (span, why, help) = (Span::of(part, text), why.into(), help.into());
        Attempt { moves, result: Err(Refusal { game, ground: Ground::NoFit, span, why, help }) }
    };
    if let Some(first) = chess_move(body) {
        return Some(refuse(0, None, first, Cause::Chess, Advice::OnlyTwoGames));
    }
    let sample = &body[..body.floor_char_boundary(SAMPLE)];
    let fewest_dice = if hints.word("Dice") == Some(Dice::TwoAndSix) { 2 } else { 3 };
    if hints.word("Game") == Some(Game::Solitaire)
        || fewest_dice == 3 && !glance::may_be_sheet(sample)
    {
        return None;
    }
    let game = Some(Game::Anglicorum);
    let Some((moves, sheet)) = best_sheet(body, sample, hints, fewest_dice) else {
        let cause = Cut::all(sample).find_map(|cut| likely_cause(&cut.rows(sample, fewest_dice)));
        return cause.map(|(part, why, help)| refuse(0, game, part, why, help));
    };
    let result = write::transcript(text, hints, &sheet);
    Some(match second_game::find(text, &sheet, result.as_ref().ok()) {
        Some((part, why)) => refuse(moves, game, part, why, Advice::PartGames),
        None => Attempt { moves, result },
    })
}

/// A way of reading a text, and how many turns it fits.
struct Candidate<'a> {
    cut: Cut,
    rows: Vec<Row<'a>>,
    roles: Hypothesis,
    score: Score,
}

/// The best hypothesis under `cut`. Of two that fit as many turns, one with a counter goes first.
fn candidate(cut: Cut, text: &str, fewest_dice: usize) -> Option<Candidate<'_>> {
    let rows = cut.rows(text, fewest_dice);
    let scored = columns::hypotheses(cut, &rows, fewest_dice).into_iter();
    let scored =
        scored.map(|roles| (Score::of(&columns::entries(&rows, &roles, fewest_dice)), roles));
    let has_counter = |roles: &Hypothesis| roles.iter().any(|role| role.0 == Column::Counter);
    let (score, roles) =
        scored.min_by_key(|(score, roles)| Reverse((*score, has_counter(roles))))?;
    (score > Score::default()).then_some(Candidate { cut, rows, roles, score })
}

/// The sheet under the best hypothesis, if that fits most of its turns, with how many it fits.
fn best_sheet<'a>(
    body: &'a str,
    sample: &'a str,
    hints: &'a Hints,
    fewest_dice: usize,
) -> Option<(usize, Sheet<'a>)> {
    let mut best: Option<Candidate> = None;
    for candidate in Cut::all(sample).filter_map(|cut| candidate(cut, sample, fewest_dice)) {
        // A header shows how a table is cut, and a few damaged rows that fit another cut do not deny it.
        let is_settled = columns::header(&candidate.rows).is_some_and(|header| {
            let rows = candidate.rows[header..].iter().filter(|row| cell::has_digit(row.line));
            3 * candidate.score.fitting >= 2 * rows.count() * columns::groups(&candidate.roles)
        });
        if best.as_ref().is_none_or(|best| candidate.score > best.score) {
            best = Some(candidate);
        }
        if is_settled {
            break;
        }
    }
    let best = best?;
    let Candidate { cut, rows, roles, score } =
        if sample.len() < body.len() { candidate(best.cut, body, fewest_dice)? } else { best };
    let sheet = Sheet::new(body, cut, rows, roles, hints, fewest_dice)?;
    let Score { fitting, landings, .. } = score;
    let passes =
        sheet.entries.iter().filter(|entry| entry.is_pass() && entry.pieces.is_empty()).count();
    let read = fitting + passes + if sheet.has_only_landings { landings } else { 0 };
    (read * 2 >= sheet.turns.len() && !sheet.turns.is_empty()).then_some((fitting.max(1), sheet))
}

/// Why rows that no hypothesis fits cannot be read, if they look like a scoresheet at all.
fn likely_cause<'a>(rows: &[Row<'a>]) -> Option<(&'a str, Cause, Advice)> {
    let header = columns::header(rows);
    let dice_column = header.and_then(|header| {
        rows[header].cells.iter().position(|cell| Heading::of(cell) == Some(Heading::Dice))
    });
    let table = &rows[header.map_or(0, |header| header + 1)..];
    let is_roll = |cell: &&str| {
        cell.len() == 3 && cell::dice(cell).is_some_and(|dice| cell::is_roll(&dice, 3))
    };
    let is_steps = |cell: &&str| cell::pieces(cell).next().is_some_and(|piece| piece.is_move());
    let is_date = |cell: &&str| cell::is_date(cell);
    let signs = |row: &Row| {
        [is_roll, is_steps, is_date].map(|holds: fn(&&str) -> bool| row.cells.iter().any(holds))
    };
    let turns = table.iter().filter(|row| signs(row).into_iter().filter(|&has| has).count() > 1);
    let count = turns.clone().count();
    // Sums and dates under headings that name no dice are an account, and no game.
    let is_account =
        rows.first().is_some_and(|row| row.cells.len() > 1 && !cell::has_digit(row.line))
            && !table.iter().flat_map(|row| &row.cells).any(is_steps);
    let first = match dice_column {
        None if is_account => return None,
        Some(_) => turns.clone().next().or(table.iter().find(|row| cell::has_digit(row.line)))?,
        None => turns.clone().next().filter(|_| count > 1 && count * 2 > table.len())?,
    };
    // A column that dates the game has the same date in every row.
    let is_once = |cell: &&str| {
        table.iter().filter(|row| row.cells.contains(cell)).count() * 2 <= count.max(2)
    };
    let dates = turns.chain([first]).flat_map(|row| row.cells.iter().copied()).filter(is_date);
    Some(if let Some(date) = dates.take(4).find(is_once) {
        (date, Cause::Date(date.to_owned()), Advice::FormatAsText)
    } else if let Some(dice) = dice_column.map(|column| first.cell(column))
        && cell::dice(dice).is_some_and(|dice| dice.len() == 2)
    {
        (dice, Cause::TwoDice, Advice::TagTwoDice)
    } else {
        (first.line.trim(), Cause::NoFit, Advice::NumberPoints)
    })
}

/// The first of the moves of pieces that a game of chess has near its start, such as `Nf3`.
fn chess_move(body: &str) -> Option<&str> {
    let mut moves = body.split_ascii_whitespace().take(200).filter(|chunk| {
        let written =
            chunk.rsplit('.').next().unwrap_or(chunk).trim_end_matches(['+', '#', '!', '?']);
        matches!(
            written.as_bytes(),
            [b'N' | b'B' | b'R' | b'Q' | b'K', b'a'..=b'h', b'1'..=b'8']
                | [b'N' | b'B' | b'R' | b'Q' | b'K', b'x', b'a'..=b'h', b'1'..=b'8']
                | b"O-O"
        )
    });
    moves.next().filter(|_| moves.next().is_some())
}
