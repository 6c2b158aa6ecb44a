//! The head of a record: its tags, with any comments and title among them.

use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{opt, verify};
use nom::{Offset, Parser};

use super::classify::{
    PLACES_IN_A_MOVE, is_title, may_hold_a_move, places_named, starts_with_turn,
};
use super::comment::comment;
use super::error::{Parsed, SyntaxError, expect, refuse};
use super::fast;
use super::tag_line::is_tag_line;
use super::token::{
    after_blanks, after_space, at_line_end, blanks, escaped_until, rest_of_line, tag_name,
};
use crate::notation::characters::{is_blank, is_quote};
use crate::notation::messages::Expected;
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
        let (item, has_line_end) = after_space(input);
        if item.is_empty() || fast::starts_with_turn(item) {
            return Ok((item, ()));
        }
        let starts_line = has_line_end || input.len() == text.len();
        input = if starts_line && is_tag_line(item) {
            let (rest, has_turns) = tag_line(item, text, &mut |tag| tags.push(tag), &mut |node| {
                body.add_comment(node)
            })?;
            if has_turns {
                return Ok((rest, ()));
            }
            rest
        } else if starts_line
            && !item.starts_with('{')
            && let Ok((rest, title)) = title(item)
        {
            // A line of prose that opens with `%` or `;` has always kept that sign in its comment.
            let is_comment = title.starts_with(['%', ';']);
            // Line after line that names a place is a list of moves, in words that we lack.
            places_in_titles += if is_comment { 0 } else { places_named(title) };
            if places_in_titles >= PLACES_IN_A_MOVE {
                return Ok((item, ()));
            }
            let style = if is_comment { CommentStyle::Line } else { CommentStyle::Stray };
            body.add_comment(CommentNode::bare(Span::of(title.trim_end(), text), style));
            rest
        } else if let (rest, Some(mut node)) = opt(|input| comment(input, text)).parse(item)? {
            if node.style == CommentStyle::Remark && may_hold_a_move(node.text.text(text)) {
                node.style = CommentStyle::Stray;
            }
            body.add_comment(node);
            rest
        } else {
            return Ok((item, ()));
        };
    }
}

/// The turns that follow the tags of a tag line, if any do.
pub(crate) fn turns_after_tags(line: &str) -> Option<&str> {
    match tag_line(line, line, &mut drop, &mut drop) {
        Ok((turns, true)) => Some(turns),
        _ => None,
    }
}

/// Tags and comments, up to the end of their line or to a turn. Says whether it was a turn.
fn tag_line<'a>(
    mut input: &'a str,
    text: &'a str,
    keep_tag: &mut impl FnMut(TagNode),
    keep_comment: &mut impl FnMut(CommentNode),
) -> Parsed<'a, bool> {
    // A comment that went on below would hide from the splitter, which passes over a tag's line.
    let on_this_line = |node: &CommentNode| !node.text.text(text).contains('\n');
    loop {
        let rest = if input.starts_with('[') {
            let (rest, (name, value)) = tag(input)?;
            let has_escapes = value.contains('\\');
            let span = Span::new(text.offset(input), text.offset(rest));
            keep_tag(TagNode::new(span, Span::of(name, text), Span::of(value, text), has_escapes));
            rest
        } else if let (rest, Some(node)) =
            opt(verify(|input| comment(input, text), on_this_line)).parse(input)?
        {
            keep_comment(node);
            rest
        } else if starts_with_turn(input) {
            return Ok((input, true));
        } else {
            return Err(refuse(input, Expected::LineEndAfterTag));
        };
        input = after_blanks(rest);
        if at_line_end(input).is_ok() {
            return Ok((input, false));
        }
    }
}

/// `[Name "value"]`, as its name and its value.
fn tag(input: &str) -> Parsed<'_, (&str, &str)> {
    let (input, name) = expect(Expected::TagName, tag_name).parse(after_blanks(&input[1..]))?;
    let (start, _) = (blanks, opt(one_of(":=")), blanks).parse(input)?;
    let is_quoted = start.len() == input.len() || start.starts_with(is_quote);
    let (input, value) = if is_quoted { quoted(start) } else { unquoted(start) }?;
    let (rest, _) = expect(Expected::TagBracket, char(']')).parse(after_blanks(input))?;
    Ok((rest, (name, value)))
}

/// A value with no quotes runs to the `]`. One with a single quote has lost the other.
fn unquoted(input: &str) -> Parsed<'_, &str> {
    let is_in_value = |next| !matches!(next, '[' | ']' | '\n') && (next == '’' || !is_quote(next));
    let value = &input[..input.find(|next| !is_in_value(next)).unwrap_or(input.len())];
    let rest = &input[value.len()..];
    if value.is_empty() || rest.starts_with(is_quote) {
        return Err(refuse(input, Expected::TagValue));
    }
    let value = value.trim_end_matches(is_blank);
    let within_apostrophes = value.strip_prefix('\'').and_then(|value| value.strip_suffix('\''));
    Ok((rest, within_apostrophes.unwrap_or(value)))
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
        let (rest, value) = escaped_until(inside, [b'"', b'\n'])?;
        if let Some(rest) = rest.strip_prefix('"') {
            return Ok((rest, value));
        }
    }
    // A word processor curls the quotes inside a value too, so only the `]` tells which one closes it.
    let quotes = inside.match_indices(|next| next == '\n' || is_quote(next));
    let closing = quotes.take_while(|&(_, quote)| quote != "\n").find(|&(at, quote)| {
        !inside[..at].ends_with('\\') && after_blanks(&inside[at + quote.len()..]).starts_with(']')
    });
    let Some((at, quote)) = closing else {
        return Err(refuse(rest_of_line(inside)?.0, Expected::TagQuoteAndBracket));
    };
    let value = if opening == '«' { inside[..at].trim() } else { &inside[..at] };
    Ok((&inside[at + quote.len()..], value))
}
