//! Comments in each of their spellings, and the signs that are kept as comments.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while_m_n, take_while1};
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{recognize, verify};
use nom::{Offset, Parser};

use super::error::{Parsed, miss, refuse};
use super::link::link;
use super::place::{name, whole_name};
use super::step::leg;
use super::token::{after_blanks, blanks, escaped_until, rest_of_line, word};
use crate::notation::characters::{is_dash, is_in_word, is_quote, is_space};
use crate::notation::messages::Expected;
use crate::notation::{CommentNode, CommentStyle, Span};
use crate::rules::Game;

/// A look ahead stops here, or a long line of `1/2;1/2;` would take time by its square.
const LONGEST_WORD: usize = 64;
const LONGEST_PLACE: usize = "bar".len();

/// A comment that is found in `text`. `#`, `//` and `%` count only after a blank.
#[inline]
pub(super) fn comment<'a>(input: &'a str, text: &'a str) -> Parsed<'a, CommentNode> {
    let follows_a_blank = || text[..text.offset(input)].chars().next_back().is_none_or(is_space);
    let ((rest, words), style) = match input.as_bytes() {
        [b'{', ..] => (braces(input)?, CommentStyle::Braces),
        [b'#' | b'%', ..] if follows_a_blank() => (trimmed_line(&input[1..])?, CommentStyle::Line),
        [b'/', b'/', ..] if follows_a_blank() => (trimmed_line(&input[2..])?, CommentStyle::Line),
        [b';', ..] => (remark(input)?, CommentStyle::Remark),
        _ => return miss(input),
    };
    let span = Span::of(input[..input.offset(rest)].trim_end(), text);
    Ok((rest, CommentNode { span, text: Span::of(words, text), style }))
}

/// Whether a comment to the end of the line begins here, supposing that a blank came before.
#[inline]
pub(crate) fn opens_line_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
        [b';', ..] => remark(text).is_ok(),
        _ => false,
    }
}

fn trimmed_line(input: &str) -> Parsed<'_, &str> {
    rest_of_line.map(str::trim).parse(input)
}

fn braces(input: &str) -> Parsed<'_, &str> {
    let (rest, text) = escaped_until(&input[1..], [b'{', b'}'])?;
    match rest.as_bytes() {
        [b'}', ..] => Ok((&rest[1..], text)),
        [] => Err(refuse(input, Expected::CommentEnd)),
        _ => Err(refuse(rest, Expected::CommentEndBeforeAnother)),
    }
}

/// `; a remark`. A semicolon also parts steps, so it opens a comment only if a word that the
/// notation lacks comes before anything that is, or may be a slip for, a part of a turn.
fn remark(input: &str) -> Parsed<'_, &str> {
    let words = after_blanks(take_while_m_n(1, 4, |next| next == ';')(input)?.0);
    let mut next = words;
    loop {
        let near = &next[..next.floor_char_boundary(LONGEST_WORD)];
        let (chunk, rest) = next.split_at(near.find(is_space).unwrap_or(near.len()));
        let is_prose = is_prose(chunk);
        let is_harmless = || is_keyword(chunk) || whole_name(chunk, Game::Solitaire).is_some();
        // `d3 to dS` and `EO -> E3` are steps with a slip in them.
        let is_step = || {
            [Game::Anglicorum, Game::Solitaire].into_iter().any(|game| {
                let goes_on = |(after, _)| !is_prose || name(after, game).is_ok();
                chunk.len() <= LONGEST_PLACE && link(rest, game).is_ok_and(goes_on)
                    || !is_prose && leg(next, game).is_ok()
            })
        };
        if chunk == "?" || !is_prose && !is_harmless() || is_step() {
            return miss(input);
        } else if is_prose {
            return trimmed_line(words);
        }
        next = after_blanks(rest);
    }
}

fn is_prose(chunk: &str) -> bool {
    if chunk.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return chunk.len() > 1 && !is_keyword(chunk);
    }
    let word = chunk.trim_start_matches(|first| first == '(' || is_quote(first));
    let word = word.trim_end_matches(|last| is_quote(last) || ",.:;!?)…".contains(last));
    let is_letter = |next: char| !next.is_ascii_digit() && is_in_word(next) || "'’".contains(next);
    let least = if word.contains('-') { 3 } else { 2 };
    word.split('-').all(|part| {
        part.chars().all(is_letter) && part.chars().count() >= least && !is_keyword(part)
    })
}

fn is_keyword(word: &str) -> bool {
    let mut small = [0; 7];
    let Some(small) = small.get_mut(..word.len()) else { return false };
    small.iter_mut().zip(word.bytes()).for_each(|(small, byte)| *small = byte.to_ascii_lowercase());
    matches!(word, "à" | "À")
        || matches!(
            &*small,
            b"red"
                | b"white"
                | b"rouge"
                | b"blanc"
                | b"pass"
                | b"passe"
                | b"cannot"
                | b"no"
                | b"move"
                | b"de"
                | b"du"
                | b"la"
                | b"le"
                | b"to"
                | b"en"
                | b"over"
                | b"or"
                | b"ou"
                | b"etc"
                | b"bar"
                | b"barre"
                | b"bord"
                | b"off"
                | b"sorti"
                | b"sortis"
                | b"sortie"
        )
}

/// `!`, `?!`, `$14`: praise or blame, as chess players write them.
pub(super) fn glyph(input: &str) -> Parsed<'_, &str> {
    let signs = take_while1(|next| matches!(next, '!' | '?'));
    alt((signs, recognize((char('$'), digit1)))).parse(input)
}

/// `1-0`, `0-1`, `1/2-1/2` or `*`, with which chess players close a game.
pub(super) fn score(input: &str) -> Parsed<'_, &str> {
    let dash = || (blanks, satisfy(is_dash), blanks);
    let half = || alt((tag("1/2"), tag("½")));
    alt((
        recognize((char('1'), dash(), char('0'))),
        recognize((char('0'), dash(), char('1'))),
        recognize((half(), dash(), half())),
        tag("*"),
    ))
    .parse(input)
}

/// `etc.`, with which a book breaks off a solution.
pub(super) fn et_cetera(input: &str) -> Parsed<'_, &str> {
    let dots = take_while(|next| matches!(next, '.' | '…'));
    recognize((word("etc"), dots)).parse(input)
}

/// The `...` of `1... White`, or what the turn number's own dot has left of it.
pub(super) fn ellipsis(input: &str) -> Parsed<'_, &str> {
    let dots = verify(take_while(|next| next == '.'), |dots: &str| matches!(dots.len(), 2 | 3));
    alt((dots, tag("…"))).parse(input)
}
