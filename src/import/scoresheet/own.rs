//! Leaves to the notation's own parser what is mostly its own, so that a slip there stays `syntax`.

use super::evidence::has_header;
use super::players::Players;
use super::roll::has_colon;
use super::sheet::Sheet;
use crate::import::imported::ImportHints;
use crate::import::scoresheet::messages::Flaw;
use crate::notation::{Body, Span, parse};
use crate::rules::Game;

/// Fewer rows that differ from ours in the same way may be slips, and not a habit.
const FEWEST_ROWS: usize = 3;

/// Whether the parser's judgement stands, and `sheet` is dropped.
pub(super) fn prevails(sheet: &Sheet<'_>, text: &str, known: &ImportHints) -> bool {
    let rows = sheet.rows.iter().filter(|row| row.has_play);
    let contest =
        Contest { sheet, text, known, rows: rows.map(|it| line(it.span, text)).collect() };
    match contest.is_drawn_as_a_table() {
        true if known.fault.is_some() || known.misshapen > 0 => false,
        _ if known.fault.is_some() => contest.is_slip(),
        // What the parser has read is read again only if that tells who plays.
        _ => sheet.flaw.is_some() || contest.has_our_asides() || !contest.says_who_plays(),
    }
}

struct Contest<'a> {
    sheet: &'a Sheet<'a>,
    text: &'a str,
    known: &'a ImportHints,
    /// The lines that have a play.
    rows: Vec<Span>,
}

impl Contest<'_> {
    /// Whether what the parser stumbled on is a slip in our notation.
    fn is_slip(&self) -> bool {
        let Self { sheet, rows, .. } = self;
        let (has_colons, is_mostly_ours) = (self.has_colons(), self.is_mostly_ours());
        match &sheet.flaw {
            Some((Flaw::Date(_), _)) if !has_colons => false,
            Some(_) => is_mostly_ours || has_colons && sheet.separator != Some(b'\t'),
            None if !has_colons => is_mostly_ours && self.has_our_asides(),
            None if self.has_our_asides() => true,
            None if is_mostly_ours => !self.has_a_heading(),
            None => rows.len() < FEWEST_ROWS && !sheet.is_headed(),
        }
    }

    fn is_drawn_as_a_table(&self) -> bool {
        let Self { sheet, text, .. } = *self;
        let is_under_a_header = || sheet.head().last().is_some_and(|row| row.is_header(text));
        has_header(sheet, text)
            || !self.has_our_asides() && (self.has_bare_numbers() || is_under_a_header())
            || self.rows.iter().all(|row| row.text(text).trim_start().starts_with(['>', '|']))
    }

    /// Only a heading makes a table of turns that are written as ours are.
    fn has_a_heading(&self) -> bool {
        let Self { sheet, text, known, .. } = *self;
        let is_above = |fault: Span| self.rows.first().is_some_and(|row| fault.end <= row.start);
        let begins_as_turn = sheet.head().iter().any(|row| is_numbered(row.span, text));
        sheet.has_blocks() && !sheet.head().is_empty()
            || known.fault.is_some_and(is_above) && known.game.is_none() && !begins_as_turn
    }

    fn says_who_plays(&self) -> bool {
        let Self { sheet, text, .. } = *self;
        let players = Players::of(sheet, text);
        let goes_otherwise = players.white_begins || players.count_down;
        let is_headed = sheet.is_headed() || has_header(sheet, text);
        goes_otherwise && !self.has_colons() && sheet.turns.len() > 1
            || (goes_otherwise || sheet.has_blocks()) && is_headed
            || players.names.iter().any(Option::is_some)
    }

    fn is_mostly_ours(&self) -> bool {
        let is_ours = |line: &&Span| {
            let mut body = Body::default();
            parse::turns(line.text(self.text), 0, Game::Anglicorum, &mut body);
            body.errors.is_empty() && body.turns().next().is_some()
        };
        2 * self.rows.iter().filter(is_ours).count() >= self.rows.len()
    }

    /// After most rolls.
    fn has_colons(&self) -> bool {
        let turns = &self.sheet.turns;
        2 * turns.iter().filter(|it| has_colon(it.dice, self.text)).count() >= turns.len().max(1)
    }

    /// Comments in braces, or variations.
    fn has_our_asides(&self) -> bool {
        let rest = &self.text[self.known.start..];
        rest.contains(['{', '}']) || rest.contains("(or ")
    }

    /// Whether the turns are numbered `1`, and not `1.` or `1)`.
    fn has_bare_numbers(&self) -> bool {
        let Self { sheet, text, .. } = *self;
        let is_bare = |(_, span): (u32, Span)| {
            span.text(text).ends_with(char::is_numeric)
                && !text[span.end as usize..].starts_with([')', ':'])
        };
        sheet.turns.len() > 1
            && sheet.turns[0].entry.number.is_some()
            && sheet.turns.iter().filter_map(|turn| turn.entry.number).all(is_bare)
    }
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
