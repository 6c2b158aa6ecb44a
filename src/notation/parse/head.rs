//! What stands before a turn's steps: its number, its side and its roll.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, recognize};

use super::comment::comment;
use super::error::{Parsed, miss};
use super::link::Links;
use super::step::leg_with;
use super::token::{after_blanks, after_space, after_word, blanks1, up_to, word};
use crate::notation::characters::is_dash;
use crate::notation::{HeadSpans, Span, TurnNode, WrittenRoll};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Where the number, the side and the roll of `turn` stand in `text`, which is no import. Only an
/// edit or a fault needs that, so it is found by reading the head again.
pub(crate) fn head_spans(text: &str, turn: &TurnNode) -> HeadSpans {
    let span = |from: &str, to: &str| Span::new(text.len() - from.len(), text.len() - to.len());
    let (mut spans, mut input) = (HeadSpans::default(), &text[turn.start as usize..]);
    if turn.number.is_some()
        && let Some((rest, _)) = digits(input)
    {
        (spans.number, input) = (Some(span(input, rest)), rest);
    }
    while text.len() - input.len() < turn.play.start as usize {
        if let Ok((rest, _)) = dice(input, true, turn.roll.pips().len()) {
            spans.roll = Some(span(input, rest));
            break;
        } else if let Ok((rest, _)) = side(input) {
            (spans.side, input) = (Some(span(input, rest)), rest);
        } else if let Ok((rest, _)) = comment(input, text) {
            input = rest;
        } else {
            input = &input[input.ceil_char_boundary(1)..];
        }
    }
    spans
}

/// Digits, and the blanks after them. A turn number has its mark next.
#[inline(always)]
pub(super) fn numeral(input: &str) -> Parsed<'_, u32> {
    digits(input).map_or_else(|| miss(input), |(rest, number)| Ok((after_blanks(rest), number)))
}

#[inline(always)]
pub(super) fn digits(input: &str) -> Option<(&str, u32)> {
    let digit = |at| {
        input.as_bytes().get(at).map(|byte: &u8| byte.wrapping_sub(b'0')).filter(|&it| it < 10)
    };
    let (mut length, mut number) = (1, u64::from(digit(0)?));
    while let Some(next) = digit(length) {
        (length, number) = (length + 1, (10 * number + u64::from(next)).min(u32::MAX.into()));
    }
    Some((&input[length..], number as u32))
}

/// Any kind of turn number, for a glance at a line whose record is not yet known.
#[inline]
pub(super) fn any_number(input: &str) -> Parsed<'_, Option<u32>> {
    let numbered = numeral(input).ok().and_then(|(rest, number)| {
        let rest = match rest.as_bytes() {
            [b'.' | b')', ..] => after_blanks(&rest[1..]),
            [b':', ..] if number == 1 => &rest[1..],
            _ => rest.strip_prefix('…')?,
        };
        let has_dots = rest.starts_with('.') || rest.starts_with('…');
        Some((if has_dots { rest.trim_start_matches(['.', '…']) } else { rest }, Some(number)))
    });
    let (rest, number) = numbered.unwrap_or((input, None));
    Ok((after_blanks(rest), number))
}

#[inline(always)]
pub(super) fn side(input: &str) -> Parsed<'_, Side> {
    let found = match input.as_bytes().first().map(|first| first | 0x20) {
        Some(b'r') => {
            after_word(input, "red").or_else(|| after_word(input, "rouge")).zip(Some(Side::Red))
        }
        Some(b'w') => after_word(input, "white").zip(Some(Side::White)),
        Some(b'b') => after_word(input, "blanc").zip(Some(Side::White)),
        _ => None,
    };
    found.map_or_else(|| miss(input), Ok)
}

/// The dice of a roll, as far as they go.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    pub(super) roll: WrittenRoll,
    /// What stands between each two: a sign, or `' '` for mere blanks.
    pub(super) separator: Option<char>,
}

#[inline(always)]
fn die(input: &str) -> Option<(&str, u8)> {
    match input.as_bytes() {
        [die @ (b'0'..=b'9' | b'?'), ..] => Some((&input[1..], die - b'0')),
        _ => None,
    }
}

#[inline(always)]
fn separator(input: &str) -> Option<(&str, char)> {
    match *input.as_bytes() {
        [mark @ (b'-' | b' '), b'0'..=b'9', ..] => Some((&input[1..], char::from(mark))),
        [b':', ..] | [b' ', b':', ..] => None,
        _ => any_separator(input),
    }
}

#[inline(never)]
fn any_separator(input: &str) -> Option<(&str, char)> {
    let rest = after_blanks(input);
    match rest.chars().next()? {
        mark if is_dash(mark) || matches!(mark, ',' | '/') => {
            Some((after_blanks(&rest[mark.len_utf8()..]), mark))
        }
        _ => (rest.len() < input.len()).then_some((rest, ' ')),
    }
}

/// `665`, or if they `may_stand_apart`, `6-6-5` and its like. It stops after the `most` dice.
#[inline(always)]
pub(super) fn dice(input: &str, may_stand_apart: bool, most: usize) -> Parsed<'_, Dice> {
    if let [first @ b'0'..=b'9', second @ b'0'..=b'9', third @ b'0'..=b'9', b':' | b' ', ..] =
        *input.as_bytes()
    {
        let roll = WrittenRoll::three([first - b'0', second - b'0', third - b'0']);
        return Ok((&input[3..], Dice { roll, separator: None }));
    }
    let Some((mut rest, first)) = die(input) else { return miss(input) };
    let (mut pips, mut count, mut between) = (u64::from(first), 1, None);
    while count < most
        && let Some((after, next)) = die(rest)
    {
        (rest, pips, count) = (after, pips | u64::from(next) << (8 * count), count + 1);
    }
    if count == 1 && may_stand_apart {
        while count < most
            && let Some((after, mark)) = separator(rest)
            && between.is_none_or(|first| first == mark)
            && let Some((after, next)) = die(after)
        {
            (rest, between) = (after, Some(mark));
            (pips, count) = (pips | u64::from(next) << (8 * count), count + 1);
        }
    }
    Ok((rest, Dice { roll: WrittenRoll::packed(pips, count), separator: between }))
}

/// The colon that makes a roll of the dice before it.
#[inline(always)]
pub(super) fn after_colon(input: &str) -> Option<&str> {
    after_blanks(input).strip_prefix(':')
}

/// `665:`, `6-6-5:` and their like.
pub(super) fn loose_roll(input: &str) -> Parsed<'_, WrittenRoll> {
    let (rest, Dice { roll, .. }) = dice(input, true, WrittenRoll::MOST_DICE)?;
    after_colon(rest).map_or_else(|| miss(input), |rest| Ok((rest, roll)))
}

/// A roll with no colon, known by the play that follows it: `665 1/7`, `6-6-5 pass`.
pub(super) fn bare_roll(input: &str) -> Parsed<'_, Dice> {
    let (rest, dice) = dice(input, true, 3)?;
    let links = &mut Links::new(Game::Anglicorum);
    if is_bare_roll(dice, rest, links) { Ok((rest, dice)) } else { miss(input) }
}

/// Whether `dice`, with the text `rest` after them, are a [`bare_roll`].
#[inline(always)]
pub(super) fn is_bare_roll(dice: Dice, rest: &str, links: &mut Links) -> bool {
    let is_roll = match (dice.roll.pips(), dice.separator) {
        // `1/2/4` is a step whose roll was forgotten, and `? ? ?` is three gaps.
        (_, Some('/')) | ([WrittenRoll::GAP, ..], Some(_)) => false,
        (&[first, second], None) => first != WrittenRoll::GAP && second != WrittenRoll::GAP,
        (pips, _) => pips.len() == 3,
    };
    let (play, _) = after_space(rest);
    is_roll
        && play.len() < rest.len()
        && (pass(play).is_ok()
            || leg_with(play, Game::Anglicorum, links).is_ok()
            || play.starts_with('?'))
}

/// The roll that is all of `text`, with or without its colon.
pub(crate) fn whole_roll(text: &str) -> Option<WrittenRoll> {
    let text = text.trim().trim_end_matches(':');
    let (rest, dice) = dice(text, true, WrittenRoll::MOST_DICE).ok()?;
    after_blanks(rest).is_empty().then_some(dice.roll)
}

#[inline(always)]
pub(super) fn pass(input: &str) -> Parsed<'_, &str> {
    match input.as_bytes().first().map(|first| first | 0x20) {
        Some(b'p') => match after_word(input, "pass").or_else(|| after_word(input, "passe")) {
            Some(rest) => up_to(input, rest),
            None => miss(input),
        },
        Some(b'c' | b'n') => pass_in_other_words(input),
        _ => miss(input),
    }
}

#[inline(never)]
fn pass_in_other_words(input: &str) -> Parsed<'_, &str> {
    let english = (alt((word("cannot"), word("no"))), blanks1, word("move"));
    let french =
        (word("ne"), blanks1, word("peut"), blanks1, opt((word("pas"), blanks1)), word("jouer"));
    alt((recognize(english), recognize(french))).parse(input)
}
