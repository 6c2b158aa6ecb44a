//! Blanks, words and comments: the pieces that every part of a record has.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, satisfy};
use nom::combinator::{eof, peek, recognize, rest, verify};
use nom::sequence::preceded;
use nom::{Offset, Parser};

use super::error::{ParseFailure, Parsed, refuse};
use super::expected::Expected;
pub(crate) use crate::notation::characters::{is_blank, is_dash, is_quote, is_space};
use crate::notation::{CommentNode, CommentStyle, Span};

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

#[inline]
pub(super) fn blanks(input: &str) -> Parsed<'_, &str> {
    run_of(input, is_blank)
}

#[inline]
pub(super) fn blanks1(input: &str) -> Parsed<'_, &str> {
    verify(blanks, |run: &str| !run.is_empty()).parse(input)
}

/// Blanks and line ends.
#[inline]
pub(super) fn space(input: &str) -> Parsed<'_, &str> {
    run_of(input, is_space)
}

pub(super) fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    run_of(input, |character| character != '\n')
}

pub(super) fn at_line_end(input: &str) -> Parsed<'_, &str> {
    peek(alt((tag("\n"), eof))).parse(input)
}

#[inline]
pub(super) fn alphanumerics(input: &str) -> Parsed<'_, &str> {
    verify(|input| run_of(input, char::is_alphanumeric), |run: &str| !run.is_empty()).parse(input)
}

/// A whole word, given in small letters, in any letter case.
pub(super) fn word<'a>(
    wanted: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = ParseFailure<'a>> {
    // Most words are tried where they are not, so the first letter is looked at alone.
    let may_start =
        move |input: &str| input.bytes().next().map(|first| first | 0x20) == wanted.bytes().next();
    let whole = verify(alphanumerics, move |found: &str| found.eq_ignore_ascii_case(wanted));
    preceded(peek(verify(rest, may_start)), whole)
}

/// A comment of either style, found in `text`. `#` and `//` count only after a blank.
#[inline]
pub(super) fn comment<'a>(input: &'a str, text: &'a str) -> Parsed<'a, CommentNode> {
    preceded(peek(satisfy(|first| matches!(first, '{' | '#' | '/'))), |input| {
        any_comment(input, text)
    })
    .parse(input)
}

fn any_comment<'a>(input: &'a str, text: &'a str) -> Parsed<'a, CommentNode> {
    let node = |style| move |part: &str| CommentNode { text: Span::of(part, text), style };
    let before = text[..text.offset(input)].chars().next_back();
    let after_blank = before.is_none_or(|before| before == '\n' || is_blank(before));
    let opener = verify(alt((tag("#"), tag("//"))), |_: &str| after_blank);
    let to_line_end = preceded(opener, rest_of_line.map(str::trim));
    alt((braces.map(node(CommentStyle::Braces)), to_line_end.map(node(CommentStyle::Line))))
        .parse(input)
}

fn braces(input: &str) -> Parsed<'_, &str> {
    let (inside, _) = char('{')(input)?;
    let (rest, text) = escaped_until(inside, |character| matches!(character, '{' | '}'))?;
    match rest.chars().next() {
        Some('}') => Ok((&rest[1..], text)),
        Some(_) => Err(refuse(rest, Expected::CommentEndBeforeAnother)),
        None => Err(refuse(input, Expected::CommentEnd)),
    }
}

/// Text up to a character that `stops` it and has no backslash before it.
pub(super) fn escaped_until(input: &str, stops: impl Fn(char) -> bool) -> Parsed<'_, &str> {
    let mut after_backslash = false;
    let end = input.find(|character| {
        let is_escaped = after_backslash && character != '\n';
        after_backslash = character == '\\' && !is_escaped;
        !is_escaped && stops(character)
    });
    let (text, rest) = input.split_at(end.unwrap_or(input.len()));
    Ok((rest, text))
}

/// Drops the backslash before each of `escapable`. Any other backslash stands for itself.
pub(crate) fn unescape(text: &str, escapable: &str) -> String {
    let mut characters = text.chars().peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && escapable.contains(next));
        plain.push(escaped.unwrap_or(character));
    }
    plain
}

/// `etc.`, with which a book breaks off a solution.
pub(super) fn et_cetera(input: &str) -> Parsed<'_, &str> {
    recognize((word("etc"), take_while(|character| matches!(character, '.' | '…')))).parse(input)
}

pub(super) fn tag_name(input: &str) -> Parsed<'_, &str> {
    take_while1(|next: char| {
        next.is_alphanumeric() || matches!(next, '-' | '_' | '\u{300}'..='\u{36f}')
    })(input)
}
