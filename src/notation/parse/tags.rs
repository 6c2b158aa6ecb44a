//! The head of a record: its tags, with any comments and title among them.

use nom::character::complete::{char, satisfy};
use nom::combinator::{opt, verify};
use nom::sequence::delimited;
use nom::{Offset, Parser};

use super::classify::{PLACES_IN_A_MOVE, is_tag_line, is_title, places_named};
use super::error::{Parsed, SyntaxError, expect, refuse};
use super::expected::Expected;
use super::fast;
use super::token::{
    at_line_end, blanks, comment, escaped_until, is_blank, is_quote, rest_of_line, space, tag_name,
};
use crate::notation::{Body, CommentNode, CommentStyle, Span, TagNode};

/// Starts `tags` and `body` afresh with the head of `text`, and returns where the turns begin.
pub(crate) fn tags(
    text: &str,
    tags: &mut Vec<TagNode>,
    body: &mut Body,
) -> Result<usize, SyntaxError> {
    tags.clear();
    body.clear();
    match head(text, tags, body) {
        Ok((rest, ())) => Ok(text.offset(rest)),
        Err(failure) => Err(SyntaxError::new(failure, text)),
    }
}

fn head<'a>(text: &'a str, tags: &mut Vec<TagNode>, body: &mut Body) -> Parsed<'a, ()> {
    let mut input = &text[fast::tags(text, tags)..];
    let mut places_in_titles = 0;
    loop {
        let (item, skipped) = space(input)?;
        if item.is_empty() || fast::starts_with_turn(item) {
            return Ok((item, ()));
        }
        let starts_line = input.len() == text.len() || skipped.bytes().any(|byte| byte == b'\n');
        input = if starts_line && is_tag_line(item) {
            tag_line(item, text, tags, body)?.0
        } else if let (rest, Some(node)) = opt(|input| comment(input, text)).parse(item)? {
            body.add_comment(node);
            rest
        } else if starts_line && let Ok((rest, title)) = title(item) {
            // Line after line that names a place is a list of moves, in words that we lack.
            places_in_titles += places_named(title);
            if places_in_titles >= PLACES_IN_A_MOVE {
                return Ok((item, ()));
            }
            let text = Span::of(title.trim_end(), text);
            body.add_comment(CommentNode { text, style: CommentStyle::Stray });
            rest
        } else {
            return Ok((item, ()));
        };
    }
}

fn tag_line<'a>(
    input: &'a str,
    text: &'a str,
    tags: &mut Vec<TagNode>,
    body: &mut Body,
) -> Parsed<'a, ()> {
    let name = expect(Expected::TagName, tag_name);
    let (input, name) = delimited((char('['), blanks), name, blanks).parse(input)?;
    let (input, value) = quoted(input)?;
    let (mut input, _) = (blanks, expect(Expected::TagBracket, char(']')), blanks).parse(input)?;
    let has_escapes = value.contains('\\');
    let (name, value) = (Span::of(name, text), Span::of(value, text));
    tags.push(TagNode { name, value, has_escapes });
    // A comment that went on below would hide from the splitter, which passes over a tag's line.
    let on_this_line = |node: &CommentNode| !node.text.text(text).contains('\n');
    while let (rest, Some(node)) =
        opt(verify(|input| comment(input, text), on_this_line)).parse(input)?
    {
        body.add_comment(node);
        input = blanks(rest)?.0;
    }
    expect(Expected::LineEndAfterTag, at_line_end).map(drop).parse(input)
}

fn title(input: &str) -> Parsed<'_, &str> {
    verify(rest_of_line, is_title).parse(input)
}

pub(crate) fn is_tag_name(name: &str) -> bool {
    matches!(tag_name(name), Ok(("", _)))
}

/// A tag's value, without its quotes.
fn quoted(input: &str) -> Parsed<'_, &str> {
    let (inside, opening) = expect(Expected::TagValue, satisfy(is_quote)).parse(input)?;
    if opening == '"' {
        let (rest, value) = escaped_until(inside, |character| matches!(character, '"' | '\n'))?;
        if let Some(rest) = rest.strip_prefix('"') {
            return Ok((rest, value));
        }
    }
    // A word processor curls the quotes inside a value too, so only the `]` tells which one closes it.
    let (line_end, line) = rest_of_line(inside)?;
    let closing = line.match_indices(is_quote).find(|&(at, quote)| {
        let is_escaped = line[..at].ends_with('\\');
        !is_escaped && line[at + quote.len()..].trim_start_matches(is_blank).starts_with(']')
    });
    let (at, quote) = closing.ok_or(refuse(line_end, Expected::TagQuoteAndBracket))?;
    let value = if opening == '«' { inside[..at].trim() } else { &inside[..at] };
    Ok((&inside[at + quote.len()..], value))
}
