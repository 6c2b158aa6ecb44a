//! What stands before a turn's steps, or in their place: its number, side and roll, and a pass.

use std::hint::cold_path;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{not, opt, value, verify};
use nom::sequence::{preceded, terminated};

use super::error::{Parsed, miss};
use super::step::leg;
use super::token::{
    after, after_blanks, after_first, after_space, blanks, blanks1, digit, digits, first_byte,
    literal, word,
};
use crate::notation::WrittenRoll;
use crate::notation::characters::{is_dash, is_in_word};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// A turn's number, and the sign that shows it to be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: u32,
    pub(super) sign: NumberSign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberSign {
    /// `12.`, or `12` before a `…`
    Dot,
    /// `12)`
    Parenthesis,
    /// `12:`
    Colon,
    /// `#12`, with or without one of the other signs.
    Hash,
}

/// `NUMBER`, wherever it stands. The reader of turns knows which sign counts where.
#[inline(always)]
pub(super) fn number(input: &str) -> Parsed<'_, Number> {
    if let Ok((rest, ())) = literal("#").parse(input) {
        cold_path();
        return number_after_hash(rest);
    }
    let (rest, value) = digits(input)?;
    let (rest, sign) = number_sign(after_blanks(rest))?;
    Ok((rest, Number { value, sign }))
}

fn number_after_hash(input: &str) -> Parsed<'_, Number> {
    let end = alt((number_sign.map(drop), not(satisfy(is_in_word))));
    terminated(digits, end).map(|value| Number { value, sign: NumberSign::Hash }).parse(input)
}

#[inline(always)]
fn number_sign(input: &str) -> Parsed<'_, NumberSign> {
    match first_byte(input) {
        b'.' => Ok((after_first(input), NumberSign::Dot)),
        b')' => Ok((after_first(input), NumberSign::Parenthesis)),
        b':' => Ok((after_first(input), NumberSign::Colon)),
        _ if input.starts_with("…") => Ok((input, NumberSign::Dot)),
        _ => miss(input),
    }
}

/// The blanks and dots that may follow a number. Says whether there were dots.
pub(super) fn after_number(input: &str) -> Parsed<'_, bool> {
    let start = after_blanks(input);
    let end = after(start, |next| matches!(next, '.' | '…'));
    Ok((after_blanks(end), end.len() < start.len()))
}

/// Any number that may begin a line whose record is not yet known, with what follows it up to the turn.
#[inline(always)]
pub(super) fn any_number(input: &str) -> Parsed<'_, Option<u32>> {
    // Any other digits before a colon are taken for a roll.
    let is_number = |number: &Number| number.sign != NumberSign::Colon || number.value == 1;
    let numbered = terminated(verify(number, is_number), after_number).map(|number| number.value);
    terminated(opt(numbered), blanks).parse(input)
}

/// The number that begins `input`, if it is one whatever the record, and the text after it.
pub(crate) fn leading_number(input: &str) -> Option<(u32, &str)> {
    let (rest, Number { value, sign }) = number(input).ok()?;
    let is_number = match sign {
        NumberSign::Dot | NumberSign::Parenthesis => true,
        NumberSign::Colon => false,
        NumberSign::Hash => is_turn_after_hash(input),
    };
    is_number.then_some((value, rest))
}

/// `HASH TURN`: whether the `#` that begins `input` numbers a turn, and so opens no comment.
pub(super) fn is_turn_after_hash(input: &str) -> bool {
    // In `#665: 1/7`, the digits are the roll of a turn that is commented out.
    let is_roll = |roll: &Roll| {
        roll.dice.separator.is_none()
            && matches!((roll.dice.pips().len(), roll.has_colon), (3, _) | (2, true))
    };
    let is_commented_out = preceded(literal("#"), verify(roll, is_roll)).parse(input).is_ok();
    let start = alt((
        (side, blanks, alt((one_of("0123456789?").map(drop), pass))).map(drop),
        roll.map(drop),
        verify(|input| leg(input, Game::Solitaire), |()| !is_commented_out),
    ));
    (number, after_number, start).parse(input).is_ok()
}

/// `SIDE`
#[inline(always)]
pub(super) fn side(input: &str) -> Parsed<'_, Side> {
    match first_byte(input) {
        b'r' | b'R' => value(Side::Red, alt((word("red"), word("rouge")))).parse(input),
        b'w' | b'W' => value(Side::White, word("white")).parse(input),
        b'b' | b'B' => value(Side::White, word("blanc")).parse(input),
        _ => miss(input),
    }
}

/// `PASS`
#[inline(always)]
pub(super) fn pass(input: &str) -> Parsed<'_, ()> {
    match first_byte(input) {
        b'p' | b'P' => alt((word("pass"), word("passe"))).parse(input),
        b'c' | b'C' | b'n' | b'N' => cannot_move(input),
        _ => miss(input),
    }
}

fn cannot_move(input: &str) -> Parsed<'_, ()> {
    let no_move = (alt((word("cannot"), word("no"))), blanks1, word("move"));
    let ne_peut_jouer =
        (word("ne"), blanks1, word("peut"), blanks1, opt((word("pas"), blanks1)), word("jouer"));
    alt((no_move.map(drop), ne_peut_jouer.map(drop))).parse(input)
}

#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub(super) dice: Dice,
    pub(super) has_colon: bool,
}

/// The dice of a roll, as far as they go.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    pub(super) written: WrittenRoll,
    /// What stands between each two: a sign, or `' '` for mere blanks.
    pub(super) separator: Option<char>,
}

impl Dice {
    pub(super) fn pips(&self) -> &[u8] {
        self.written.pips()
    }

    /// Whether they have signs between them that could also link the places of a step.
    pub(super) fn are_linked(&self) -> bool {
        !matches!(self.separator, None | Some(' ' | ','))
    }
}

/// `ROLL`: a `COLON ROLL` such as `665:` or `6-6-5:`, or else a `BARE ROLL`.
#[inline(always)]
pub(super) fn roll(input: &str) -> Parsed<'_, Roll> {
    let (rest, found) = dice(input, WrittenRoll::MOST_DICE)?;
    if let Ok((rest, ())) = literal(":").parse(after_blanks(rest)) {
        return Ok((rest, Roll { dice: found, has_colon: true }));
    }
    // With no colon there are three dice at most: in `6 6 5 1/7`, the 1 is a point.
    let (rest, dice) = if found.pips().len() > 3 { dice(input, 3)? } else { (rest, found) };
    let is_roll = match (dice.pips(), dice.separator) {
        // `1/2/4` is a step whose roll was forgotten, and `? ? ?` is three gaps.
        (_, Some('/')) | ([WrittenRoll::GAP, ..], Some(_)) => false,
        (pips @ [_, _], None) => !pips.contains(&WrittenRoll::GAP),
        (pips, _) => pips.len() == 3,
    };
    if is_roll && is_before_play(rest) {
        Ok((rest, Roll { dice, has_colon: false }))
    } else {
        miss(input)
    }
}

/// Whether blanks and then a play begin `input`.
fn is_before_play(input: &str) -> bool {
    let play = after_space(input);
    play.len() < input.len()
        && (leg(play, Game::Anglicorum).is_ok() || pass(play).is_ok() || play.starts_with('?'))
}

/// `665`, or `6-6-5` and its like with one spelling throughout. It stops after the `most` dice.
#[inline(always)]
pub(super) fn dice(input: &str, most: usize) -> Parsed<'_, Dice> {
    // Three digits and a colon are so common that they are taken at once.
    if let [one @ b'0'..=b'9', two @ b'0'..=b'9', three @ b'0'..=b'9', b':', ..] = *input.as_bytes()
    {
        let written = WrittenRoll::three([one, two, three].map(|digit| digit - b'0'));
        return Ok((&input[3..], Dice { written, separator: None }));
    }
    let (mut input, first) = die(input)?;
    let (mut pips, mut count, mut separator) = (u64::from(first), 1, None);
    while count < most
        && let Ok((rest, between)) = between_dice(input)
        && (count == 1 || between == separator)
        && let Ok((rest, next)) = die(rest)
    {
        pips |= u64::from(next) << (8 * count);
        (input, count, separator) = (rest, count + 1, between);
    }
    Ok((input, Dice { written: WrittenRoll::packed(pips, count), separator }))
}

/// `BETWEEN DICE`, or none if the next die touches the last.
#[inline(always)]
fn between_dice(input: &str) -> Parsed<'_, Option<char>> {
    if die(input).is_ok() {
        return Ok((input, None));
    }
    let start = after_blanks(input);
    let (rest, sign) = match first_byte(start) {
        sign @ (b'-' | b',' | b'/') => (after_first(start), char::from(sign)),
        0x80.. if let Some(dash) = start.chars().next().filter(|&first| is_dash(first)) => {
            (after_first(start), dash)
        }
        _ if start.len() < input.len() => return Ok((start, Some(' '))),
        _ => return miss(input),
    };
    Ok((after_blanks(rest), Some(sign)))
}

/// `DIE`
#[inline(always)]
fn die(input: &str) -> Parsed<'_, u8> {
    match first_byte(input) {
        b'?' => Ok((after_first(input), WrittenRoll::GAP)),
        _ => digit(input),
    }
}

/// The roll that is all of `text`, with or without its colon.
pub(crate) fn whole_roll(text: &str) -> Option<WrittenRoll> {
    let (rest, dice) = dice(text.trim().trim_end_matches(':'), WrittenRoll::MOST_DICE).ok()?;
    after_blanks(rest).is_empty().then_some(dice.written)
}
