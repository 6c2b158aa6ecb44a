//! What stands before a turn's steps: its number, its side and its roll.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{map_opt, opt, recognize, value, verify};
use nom::multi::many1_count;
use nom::sequence::terminated;

use super::error::{ParseFailure, Parsed};
use super::token::{blanks, blanks1, is_dash, word};
use crate::notation::WrittenRoll;
use crate::rules::anglicorum::Side;

/// A turn number that ends with `mark`.
pub(super) fn number<'a>(
    mark: char,
) -> impl Parser<&'a str, Output = u32, Error = ParseFailure<'a>> {
    let digits = digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX));
    terminated(digits, (blanks, char(mark)))
}

pub(super) fn side(input: &str) -> Parsed<'_, Side> {
    alt((
        value(Side::Red, alt((word("red"), word("rouge")))),
        value(Side::White, alt((word("white"), word("blanc")))),
    ))
    .parse(input)
}

fn is_die(character: char) -> bool {
    character.is_ascii_digit() || character == '?'
}

fn with_colon<'a>(
    dice: impl Parser<&'a str, Output = &'a str, Error = ParseFailure<'a>>,
) -> impl Parser<&'a str, Output = WrittenRoll, Error = ParseFailure<'a>> {
    map_opt(terminated(dice, (blanks, char(':'))), |dice: &str| {
        WrittenRoll::new(dice.chars().filter(|&die| is_die(die)).map(|die| die as u8 - b'0'))
    })
}

/// `665:`
pub(super) fn roll(input: &str) -> Parsed<'_, WrittenRoll> {
    with_colon(take_while1(is_die)).parse(input)
}

/// `665:`, or `6-6-5:` and its like, which after a step could be the start of another.
pub(super) fn loose_roll(input: &str) -> Parsed<'_, WrittenRoll> {
    alt((roll, with_colon(separated_dice))).parse(input)
}

/// The roll that is all of `text`, with or without its colon.
pub(crate) fn whole_roll(text: &str) -> Option<WrittenRoll> {
    match loose_roll(&format!("{}:", text.trim().trim_end_matches(':'))) {
        Ok(("", roll)) => Some(roll),
        _ => None,
    }
}

fn separated_dice(input: &str) -> Parsed<'_, &str> {
    let separator = |input| {
        let mark = satisfy(|mark| is_dash(mark) || matches!(mark, ',' | '/'));
        alt(((blanks, mark, blanks).map(|(_, mark, _)| mark), value(' ', blanks1))).parse(input)
    };
    let (_, (_, first)) = (satisfy(is_die), separator).parse(input)?;
    let next_die = (verify(separator, move |&mark| mark == first), satisfy(is_die));
    recognize((satisfy(is_die), many1_count(next_die))).parse(input)
}

pub(super) fn pass(input: &str) -> Parsed<'_, &str> {
    let no_move = recognize((alt((word("cannot"), word("no"))), blanks1, word("move")));
    alt((word("pass"), no_move)).parse(input)
}

/// Any kind of turn number, for a glance at a line whose record is not yet known.
pub(super) fn any_number(input: &str) -> Parsed<'_, Option<u32>> {
    let first_with_colon = verify(number(':'), |&number| number == 1);
    terminated(opt(alt((number('.'), number(')'), first_with_colon))), blanks).parse(input)
}
