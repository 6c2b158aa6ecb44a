//! Blanks and words: the leaves of the grammar.
//!
//! They stand in for `nom`'s own, which decode every character. These look at bytes for as long as
//! the text is ASCII.

use std::hint::cold_path;

use nom::{Mode, OutputMode, PResult, Parser};

use super::error::{ParseFailure, Parsed, miss};
use crate::notation::characters::{
    is_ascii_in_word, is_blank, is_dash, is_in_word, is_invisible_mark, is_letter,
};

/// The first byte of each letter from `À` to `ÿ`.
const ACCENTED_LETTER: u8 = 0xc3;

/// The bit that parts a small letter from its capital, in ASCII and from `À` to `Þ`.
pub(super) const LETTER_CASE: u8 = 0x20;

/// The first byte of `input`, or 0 at its end. A rule with many choices picks one by this byte.
#[inline(always)]
pub(super) fn first_byte(input: &str) -> u8 {
    let [first, ..] = *input.as_bytes() else {
        cold_path();
        return 0;
    };
    first
}

/// The text after its first character. If that is known to be ASCII, this is cheaper than a slice,
/// which checks that it cuts no character.
#[inline(always)]
pub(super) fn after_first(input: &str) -> &str {
    let mut characters = input.chars();
    characters.next();
    characters.as_str()
}

/// What was read between `input` and `rest`, as a parser's result.
#[inline(always)]
pub(super) fn up_to<'a>(input: &'a str, rest: &'a str) -> Parsed<'a, &'a str> {
    Ok((rest, &input[..input.len() - rest.len()]))
}

/// Exactly the text `wanted`.
#[inline(always)]
pub(super) const fn literal(wanted: &'static str) -> Spelling<false> {
    Spelling(wanted)
}

/// A whole word in any letter case. Its accents must match.
#[inline(always)]
pub(super) const fn word(wanted: &'static str) -> Spelling<true> {
    Spelling(wanted)
}

/// The parser of a [`literal`] or a [`word`]. It is a type because `nom` does not inline a closure.
pub(super) struct Spelling<const IS_WORD: bool>(&'static str);

impl<'a, const IS_WORD: bool> Parser<&'a str> for Spelling<IS_WORD> {
    type Output = ();
    type Error = ParseFailure<'a>;

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a str) -> PResult<M, &'a str, (), Self::Error> {
        let wanted = self.0;
        let rest = if IS_WORD { after_word(input, wanted) } else { input.strip_prefix(wanted) };
        match rest {
            Some(rest) => Ok((rest, M::Output::bind(|| ()))),
            None => Err(nom::Err::Error(M::Error::bind(|| ParseFailure::at(input)))),
        }
    }
}

/// The text after the `wanted` word, if that begins `input`.
#[inline(always)]
fn after_word<'a>(input: &'a str, wanted: &str) -> Option<&'a str> {
    let (found, wanted) = (input.as_bytes().get(..wanted.len())?, wanted.as_bytes());
    // One branch for the whole word is better foreseen than one for each letter.
    let (mut at, mut differences) = (0, 0);
    while at < wanted.len() {
        differences |= found[at] ^ wanted[at];
        at += 1;
    }
    if differences & !LETTER_CASE != 0 {
        return None;
    }
    let rest = input.get(at..)?;
    if starts_word(rest) { None } else { Some(rest) }
}

/// Whether `input` begins with a dash or an arrow. They are most of what is not ASCII among turns,
/// and are known here without decoding.
#[inline(always)]
fn starts_with_sign(input: &str) -> bool {
    matches!(input.as_bytes(), [0xe2, 0x80, 0x90..=0x95, ..] | [0xe2, 0x86, ..])
}

/// Whether `input` begins with a letter or a digit.
#[inline(always)]
pub(super) fn starts_word(input: &str) -> bool {
    match first_byte(input) {
        ascii @ ..0x80 => is_ascii_in_word(ascii),
        _ => {
            cold_path();
            !starts_with_sign(input) && starts_with_decoded(input, is_in_word)
        }
    }
}

#[inline(never)]
fn starts_with_decoded(input: &str, belongs: impl Fn(char) -> bool) -> bool {
    input.starts_with(belongs)
}

/// The text after the characters that begin `input` and that `belongs` accepts.
#[inline(always)]
pub(crate) fn after(input: &str, belongs: impl Fn(char) -> bool) -> &str {
    for (at, byte) in input.bytes().enumerate() {
        if !byte.is_ascii() {
            return after_decoded(&input[at..], belongs);
        } else if !belongs(char::from(byte)) {
            return &input[at..];
        }
    }
    &input[input.len()..]
}

/// The text after any letters, of whatever alphabet.
#[inline(always)]
pub(crate) fn after_letters(input: &str) -> &str {
    let (bytes, mut at) = (input.as_bytes(), 0);
    while let Some(byte) = bytes.get(at) {
        match byte | LETTER_CASE {
            b'a'..=b'z' => at += 1,
            ..0x80 => break,
            _ if matches!(bytes[at..], [ACCENTED_LETTER, 0xa0..=0xb6, ..]) => at += 2,
            _ => return after_decoded(&input[at..], is_letter),
        }
    }
    &input[at..]
}

#[inline(never)]
fn after_decoded(input: &str, belongs: impl Fn(char) -> bool) -> &str {
    input.trim_start_matches(belongs)
}

/// Whether `byte` is an ASCII character that is no space.
#[inline(always)]
const fn is_ink(byte: u8) -> bool {
    byte.cast_signed() > b' '.cast_signed()
}

#[inline(always)]
pub(super) fn after_invisible_marks(input: &str) -> &str {
    let is_plain = first_byte(input).is_ascii() || starts_with_sign(input);
    if is_plain { input } else { after_decoded(input, is_invisible_mark) }
}

/// The text after any blanks.
#[inline(always)]
pub(super) fn after_blanks(mut input: &str) -> &str {
    // More than one blank is rare, and without a loop the common cases take no jump.
    if first_byte(input) == b' ' {
        input = after_first(input);
    }
    let first = first_byte(input);
    if is_ink(first) || matches!(first, b'\n' | ACCENTED_LETTER) || starts_with_sign(input) {
        input
    } else {
        after_many(input, b' ')
    }
}

/// The text after any blanks and line ends.
#[inline(always)]
pub(super) fn after_space(input: &str) -> &str {
    let rest = after_plain_space(input);
    if is_ink(first_byte(rest)) { rest } else { after_many(rest, b'\n') }
}

/// The text after any spaces of ASCII and line ends.
#[inline(always)]
pub(super) fn after_plain_space(mut input: &str) -> &str {
    while let [b' ' | b'\n', ..] = input.as_bytes() {
        input = after_first(input);
    }
    input
}

/// The text after any blanks, and any of the ASCII character `other` among them.
#[cold]
fn after_many(mut input: &str, other: u8) -> &str {
    loop {
        input = match *input.as_bytes() {
            [first, ..] if first == b' ' || first == other => &input[1..],
            [] | [b'\n' | b'!'..=b'~' | ACCENTED_LETTER, ..] => return input,
            _ if starts_with_sign(input) => return input,
            _ => match after_decoded(input, is_blank) {
                rest if rest.len() < input.len() => rest,
                _ => return input,
            },
        };
    }
}

/// Whether `text` has a line end before offset `at`, with nothing but blanks between.
#[inline(always)]
pub(super) fn follows_line_end(text: &str, at: usize) -> bool {
    match text.as_bytes()[..at] {
        [.., b'\n'] => true,
        [.., last] | [.., last, b' '] if is_ink(last) => false,
        _ => text[..at].trim_end_matches(is_blank).ends_with('\n'),
    }
}

/// `B`
#[inline(always)]
pub(super) fn blanks(input: &str) -> Parsed<'_, ()> {
    Ok((after_blanks(input), ()))
}

/// `B1`
#[inline(always)]
pub(super) fn blanks1(input: &str) -> Parsed<'_, ()> {
    let rest = after_blanks(input);
    if rest.len() == input.len() { miss(input) } else { Ok((rest, ())) }
}

/// Any blanks and line ends.
#[inline(always)]
pub(super) fn space(input: &str) -> Parsed<'_, ()> {
    Ok((after_space(input), ()))
}

/// `DASH`
#[inline(always)]
pub(super) fn dash(input: &str) -> Parsed<'_, ()> {
    match first_byte(input) {
        b'-' => Ok((after_first(input), ())),
        ..0xe2 => miss(input),
        _ if matches!(input.as_bytes(), [0xe2, 0x80, 0x90..=0x95, ..]) => Ok((&input[3..], ())),
        _ => input.strip_prefix(is_dash).map_or_else(|| miss(input), |rest| Ok((rest, ()))),
    }
}

/// `DIGITS`, as a number. One that is too large counts as the largest.
#[inline(always)]
pub(super) fn digits(input: &str) -> Parsed<'_, u32> {
    let (mut input, first) = digit(input)?;
    let mut number = u64::from(first);
    while let Ok((rest, next)) = digit(input) {
        (input, number) = (rest, (10 * number + u64::from(next)).min(u32::MAX.into()));
    }
    Ok((input, number as u32))
}

/// One digit, as a number.
#[inline(always)]
pub(super) fn digit(input: &str) -> Parsed<'_, u8> {
    match first_byte(input) {
        digit @ b'0'..=b'9' => Ok((after_first(input), digit - b'0')),
        _ => miss(input),
    }
}

#[inline(always)]
pub(super) fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    let length = memchr::memchr(b'\n', input.as_bytes()).unwrap_or(input.len());
    Ok((&input[length..], &input[..length]))
}

#[inline(always)]
pub(super) fn end_of_line(input: &str) -> Parsed<'_, ()> {
    if matches!(input.as_bytes(), [] | [b'\n', ..]) { Ok((input, ())) } else { miss(input) }
}

/// Text up to one of two ASCII characters that has no backslash before it.
#[inline(always)]
pub(super) fn escaped_until(input: &str, [one, other]: [u8; 2]) -> Parsed<'_, &str> {
    let (bytes, mut at) = (input.as_bytes(), 0);
    while let Some(length) = memchr::memchr3(one, other, b'\\', &bytes[at..]) {
        at += length;
        match bytes[at..] {
            [b'\\', next, ..] if next != b'\n' => at += 2,
            [b'\\', ..] => at += 1,
            _ => return Ok((&input[at..], &input[..at])),
        }
    }
    Ok((&input[input.len()..], input))
}
