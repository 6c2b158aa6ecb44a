//! Blanks and words: the pieces that every part of a record has.
//!
//! Each looks at bytes for as long as the text is ASCII, and is small enough to be inlined.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::combinator::{eof, peek, verify};

use super::error::{Parsed, miss};
use crate::notation::characters::{is_blank, is_in_word};

/// As `take_while`, but with no decoding for as long as the text is ASCII.
#[inline(always)]
pub(super) fn run_of(input: &str, belongs: impl Fn(char) -> bool) -> Parsed<'_, &str> {
    let bytes = input.as_bytes();
    let end = bytes.iter().position(|&byte| !byte.is_ascii() || !belongs(char::from(byte)));
    match end.map(|end| (end, bytes[end].is_ascii())) {
        Some((_, false)) => take_while(belongs)(input),
        Some((end, true)) => Ok((&input[end..], &input[..end])),
        None => Ok((&input[input.len()..], input)),
    }
}

/// A dash or an arrow: most of what is not ASCII among turns, and known here without decoding.
#[inline(always)]
pub(super) fn starts_with_sign(input: &str) -> bool {
    matches!(input.as_bytes(), [0xe2, 0x80, 0x90..=0x95, ..] | [0xe2, 0x86, 0x92, ..])
}

/// The first byte of `input`, or 0 at its end.
#[inline(always)]
pub(super) fn first_byte(input: &str) -> u8 {
    input.bytes().next().unwrap_or(0)
}

/// The first eight bytes of `input`, from the low end, with zeros for any that it lacks.
#[inline(always)]
pub(super) fn window(input: &[u8]) -> u64 {
    match input.first_chunk() {
        Some(window) => u64::from_le_bytes(*window),
        None => input.iter().rfold(0, |window, &byte| window << 8 | u64::from(byte)),
    }
}

/// Whether `input` surely begins with something that shows, as far as can be told without decoding.
#[inline(always)]
fn starts_with_ink(input: &str) -> bool {
    match first_byte(input) {
        b'!'..=b'~' => true,
        0xc3 => true, // The accented letters.
        _ => starts_with_sign(input),
    }
}

#[inline(always)]
pub(super) fn after_blanks(mut input: &str) -> &str {
    while let Some(rest) = input.strip_prefix(' ') {
        input = rest;
    }
    if starts_with_ink(input) || input.starts_with('\n') { input } else { after_any_blanks(input) }
}

#[cold]
fn after_any_blanks(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

/// The text after blanks and line ends, and whether there was a line end.
#[inline(always)]
pub(super) fn after_space(mut input: &str) -> (&str, bool) {
    if let [space @ (b' ' | b'\n'), b'!'..=b'~', ..] = *input.as_bytes() {
        return (&input[1..], space == b'\n');
    }
    let mut has_line_end = false;
    loop {
        if let Some(rest) = input.strip_prefix(' ') {
            input = rest;
        } else if let Some(rest) = input.strip_prefix('\n') {
            (input, has_line_end) = (rest, true);
        } else if starts_with_ink(input) {
            return (input, has_line_end);
        } else {
            input = after_any_blanks(input);
            if !input.starts_with('\n') {
                return (input, has_line_end);
            }
        }
    }
}

/// What was read between `input` and `rest`, as a parser's result.
#[inline(always)]
pub(super) fn up_to<'a>(input: &'a str, rest: &'a str) -> Parsed<'a, &'a str> {
    Ok((rest, &input[..input.len() - rest.len()]))
}

#[inline(always)]
pub(super) fn blanks(input: &str) -> Parsed<'_, &str> {
    up_to(input, after_blanks(input))
}

#[inline(always)]
pub(super) fn blanks1(input: &str) -> Parsed<'_, &str> {
    let rest = after_blanks(input);
    if rest.len() == input.len() { miss(input) } else { up_to(input, rest) }
}

/// Blanks and line ends.
#[inline]
pub(super) fn space(input: &str) -> Parsed<'_, &str> {
    up_to(input, after_space(input).0)
}

#[inline]
pub(super) fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    let (line, rest) =
        input.split_at(memchr::memchr(b'\n', input.as_bytes()).unwrap_or(input.len()));
    Ok((rest, line))
}

pub(super) fn at_line_end(input: &str) -> Parsed<'_, &str> {
    peek(alt((tag("\n"), eof))).parse(input)
}

/// Whether `input` begins with a letter or a digit.
#[inline(always)]
pub(super) fn starts_word(input: &str) -> bool {
    match input.as_bytes().first() {
        Some(..=b'/') | None => false,
        Some(byte @ ..0x80) => byte.is_ascii_alphanumeric(),
        Some(_) => !starts_with_sign(input) && starts_any_word(input),
    }
}

#[inline(never)]
fn starts_any_word(input: &str) -> bool {
    input.starts_with(is_in_word)
}

/// A whole word, given in small ASCII letters, in any letter case.
#[inline(always)]
pub(super) fn word<'a>(wanted: &'static str) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    #[inline(always)]
    move |input| match after_word(input, wanted) {
        Some(rest) => up_to(input, rest),
        None => miss(input),
    }
}

/// The text after the [`word`] that begins it.
#[inline(always)]
pub(super) fn after_word<'a>(input: &'a str, wanted: &'static str) -> Option<&'a str> {
    let found = input.as_bytes().get(..wanted.len())?;
    (0..wanted.len()).all(|at| found[at] | 0x20 == wanted.as_bytes()[at]).then_some(())?;
    input.get(wanted.len()..).filter(|rest| !starts_word(rest))
}

/// Text up to one of two ASCII characters that has no backslash before it.
#[inline]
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

/// Whether `byte` is an ASCII letter, or part of one from `à` to `ö`. A run of such bytes that ends
/// at an ASCII character is all letters.
#[inline(always)]
pub(super) const fn is_in_latin_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, 0xc3 | 0xa0..=0xb6)
}

/// It may hold an accent that is stored apart from its letter.
#[inline]
pub(super) fn tag_name(input: &str) -> Parsed<'_, &str> {
    let belongs = |next| is_in_word(next) || matches!(next, '-' | '_' | '\u{300}'..='\u{33f}');
    verify(|input| run_of(input, belongs), |name: &str| !name.is_empty()).parse(input)
}
