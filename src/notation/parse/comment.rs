//! Comments in each of their spellings, and the signs that are kept as comments.

use std::hint::cold_path;

use nom::branch::alt;
use nom::combinator::{not, recognize, value, verify};
use nom::sequence::preceded;
use nom::{Offset, Parser};

use super::error::{Parsed, miss, refuse};
use super::head::is_turn_after_hash;
use super::prose::{may_hold_notation, starts_with_prose};
use super::token::{
    after, after_blanks, after_first, dash, digits, escaped_until, first_byte, literal,
    rest_of_line, up_to, word,
};
use crate::notation::characters::{is_ascii_in_word, is_space, trimmed_end};
use crate::notation::messages::Expected;
use crate::notation::{CommentNode, CommentStyle, Span};

/// `COMMENT`, where `input` is a part of `text`.
#[inline(always)]
pub(super) fn comment<'a>(input: &'a str, text: &'a str) -> Parsed<'a, CommentNode> {
    let follows_a_blank = || text[..text.offset(input)].chars().next_back().is_none_or(is_space);
    let ((rest, words), style) = match first_byte(input) {
        b'{' => (braces(input)?, CommentStyle::Braces),
        b';' => (remark(input)?, CommentStyle::Remark),
        b'#' | b'%' | b'/' if follows_a_blank() => {
            (preceded(line_comment_sign, trimmed_line).parse(input)?, CommentStyle::Line)
        }
        _ => return miss(input),
    };
    let span = Span::of(trimmed_end(&input[..input.offset(rest)]), text);
    let is_mere_prose = !may_hold_notation(words);
    Ok((rest, CommentNode { span, text: Span::of(words, text), style, is_mere_prose }))
}

/// Whether a comment to the end of the line begins here, supposing that a blank came before.
#[inline]
pub(crate) fn opens_line_comment(input: &str) -> bool {
    line_comment_sign(input).is_ok() || input.starts_with(';') && remark(input).is_ok()
}

#[inline]
fn line_comment_sign(input: &str) -> Parsed<'_, ()> {
    let hash = verify(literal("#"), |()| !is_turn_after_hash(input));
    alt((hash, literal("//"), literal("%"))).parse(input)
}

#[inline]
fn trimmed_line(input: &str) -> Parsed<'_, &str> {
    rest_of_line.map(str::trim).parse(input)
}

#[inline]
fn braces(input: &str) -> Parsed<'_, &str> {
    let (rest, text) = escaped_until(&input[1..], [b'{', b'}'])?;
    match rest.as_bytes() {
        [b'}', ..] => Ok((&rest[1..], text)),
        [] => Err(refuse(input, Expected::CommentEnd)),
        _ => Err(refuse(rest, Expected::CommentEndBeforeAnother)),
    }
}

/// `REMARK`, where `input` begins with a semicolon. That also parts steps, so it opens a comment
/// only before prose.
fn remark(input: &str) -> Parsed<'_, &str> {
    const MOST_SEMICOLONS: usize = 4;
    let semicolons = input.bytes().take(MOST_SEMICOLONS).take_while(|&byte| byte == b';').count();
    let words = after_blanks(&input[semicolons..]);
    if starts_with_prose(words) { trimmed_line(words) } else { miss(input) }
}

/// `GLYPH` or `QUERY`: `!`, `?!` or `$14`, the praise or blame that chess players write.
pub(super) fn glyph(input: &str) -> Parsed<'_, &str> {
    match first_byte(input) {
        b'!' | b'?' => up_to(input, after(input, |next| matches!(next, '!' | '?'))),
        _ => recognize((literal("$"), digits)).parse(input),
    }
}

/// `SCORE`: `1-0`, `0-1`, `1/2-1/2` or `*`, with which chess players close a game.
#[inline(always)]
pub(super) fn score(input: &str) -> Parsed<'_, &str> {
    if let Ok((rest, ())) = literal("*").parse(input) {
        return up_to(input, rest);
    }
    let (rest, first) = half_points(input)?;
    let (rest, ()) = dash(after_blanks(rest))?;
    let (rest, second) = half_points(after_blanks(rest))?;
    if first + second == 2 { up_to(input, rest) } else { miss(input) }
}

/// What one side has scored.
#[inline(always)]
fn half_points(input: &str) -> Parsed<'_, u8> {
    match first_byte(input) {
        b'0' => Ok((after_first(input), 0)),
        b'1' => alt((value(1, literal("1/2")), value(2, literal("1")))).parse(input),
        _ => value(1, literal("½")).parse(input),
    }
}

/// `ETC`, with which a book breaks off a solution.
#[inline(always)]
pub(super) fn etc(input: &str) -> Parsed<'_, &str> {
    let (dots, ()) = word("etc").parse(input)?;
    up_to(input, dots.trim_start_matches(['.', '…']))
}

/// `ELLIPSIS`: the `...` of `1... White`, or what the number's own dot has left of it.
#[inline(always)]
pub(super) fn ellipsis(input: &str) -> Parsed<'_, ()> {
    if is_ascii_in_word(first_byte(input)) {
        return miss(input);
    }
    cold_path();
    let dots = alt((literal("..."), literal("..")));
    alt((literal("…"), (dots, not(literal("."))).map(drop))).parse(input)
}
