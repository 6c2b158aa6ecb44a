//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

use super::evidence::has_header;
use super::players::Players;
use super::roll::has_colon;
use super::sheet::Sheet;
use crate::import::imported::Known;
use crate::message::scoresheet::Flaw;
use crate::notation::{Body, Span, parse};
use crate::rules::Game;

/// Fewer rows that differ from ours in the same way may be slips, and not a habit.
const FEWEST_ROWS: usize = 3;

/// Whether the parser's judgement stands, and `sheet` is dropped.
pub(super) fn prevails(sheet: &Sheet<'_>, text: &str, known: &Known) -> bool {
    let rows: Vec<_> =
        sheet.rows.iter().filter(|row| row.has_play).map(|row| line(row.span, text)).collect();
    let is_ours = |line: &&Span| {
        let mut body = Body::default();
        parse::turns(line.text(text), 0, Game::Anglicorum, &mut body);
        body.errors.is_empty() && body.turns().next().is_some()
    };
    let is_mostly_ours = 2 * rows.iter().filter(is_ours).count() >= rows.len();

    let has_colons = 2 * sheet.turns.iter().filter(|turn| has_colon(turn.dice, text)).count()
        >= sheet.turns.len().max(1);
    let rest = &text[known.start..];
    let has_our_signs = rest.contains(['{', '}']) || rest.contains("(or ");
    let is_fault_above =
        known.fault.is_some_and(|fault| rows.first().is_some_and(|first| fault.end <= first.start));
    let is_bare = |(_, span): (u32, Span)| {
        span.text(text).ends_with(char::is_numeric)
            && !text[span.end as usize..].starts_with([')', ':'])
    };
    let has_bare_numbers = sheet.turns.len() > 1
        && sheet.turns[0].entry.number.is_some()
        && sheet.turns.iter().filter_map(|turn| turn.entry.number).all(is_bare);
    let is_drawn = has_header(sheet, text)
        || !has_our_signs
            && (has_bare_numbers || sheet.head().last().is_some_and(|row| row.is_header(text)))
        || rows.iter().all(|row| row.text(text).trim_start().starts_with(['>', '|']));
    match &sheet.flaw {
        // What the parser has read is read again only if it says who plays, or made no sense as jumps.
        flaw if known.fault.is_none() && !(is_drawn && known.misshapen > 0) => {
            flaw.is_some() || has_our_signs || !says_who_plays(sheet, has_colons, text)
        }
        _ if is_drawn => false,
        Some((Flaw::Date(_), _)) if !has_colons => false,
        Some(_) => is_mostly_ours || has_colons && sheet.separator != Some(b'\t'),
        None if !has_colons => is_mostly_ours && has_our_signs,
        None if has_our_signs => true,
        // Only a heading makes a table of turns that are written as ours are.
        None if is_mostly_ours => {
            let begins_as_turn = sheet.head().iter().any(|row| is_numbered(row.span, text));
            let heads_columns = sheet.has_blocks() && !sheet.head().is_empty();
            !(heads_columns || is_fault_above && known.game.is_none() && !begins_as_turn)
        }
        None => rows.len() < FEWEST_ROWS && !sheet.is_headed(),
    }
}

fn says_who_plays(sheet: &Sheet<'_>, has_colons: bool, text: &str) -> bool {
    let players = Players::of(sheet, text);
    let is_unlike_ours = sheet.has_blocks() || players.white_begins || players.count_down;
    let shows_by_steps =
        (players.white_begins || players.count_down) && !has_colons && sheet.turns.len() > 1;
    shows_by_steps
        || is_unlike_ours && (sheet.is_headed() || has_header(sheet, text))
        || players.names.iter().any(Option::is_some)
}

/// Whether the line of `span` begins as ours do, with `1.`.
fn is_numbered(span: Span, text: &str) -> bool {
    let start = line(span, text).text(text).trim_start().split_once(". ");
    start.is_some_and(|(number, _)| number.parse::<u16>().is_ok())
}

/// The whole lines that `span` stands on.
fn line(span: Span, text: &str) -> Span {
    let start = text[..span.start as usize].rfind('\n').map_or(0, |at| at + 1);
    Span::new(start, Span::line_at(text, span.end as usize).end as usize)
}
