//! What stands above the turns of a record: its tags, with any comments and titles among them.

use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::{opt, value, verify};
use nom::{Offset, Parser};

use super::comment::comment;
use super::error::{Parsed, SyntaxError, expect, miss, refuse};
use super::prose::{
    PLACES_IN_A_MOVE, is_title, may_hold_a_move, places_named, quoted_turns, starts_with_turn,
};
use super::token::{
    after, after_blanks, after_letters, after_space, end_of_line, escaped_until, first_byte,
    literal, rest_of_line, up_to, word,
};
use crate::message::Language;
use crate::notation::characters::{is_blank, is_in_word, is_quote};
use crate::notation::messages::Expected;
use crate::notation::{Body, CommentNode, CommentStyle, Span, TagName, TagNode, Word};
use crate::rules::Game;
use crate::rules::anglicorum::Side;

/// Starts `tags` and `body` afresh with the head of `text`, and returns where the turns begin.
pub(crate) fn tags(
    text: &str,
    tags: &mut Vec<TagNode>,
    body: &mut Body,
) -> Result<usize, SyntaxError> {
    tags.clear();
    body.clear();
    match above_turns(text, tags, body) {
        Ok((rest, ())) => Ok(text.offset(rest)),
        Err(failure) => Err(SyntaxError::new(failure, text)),
    }
}

/// `record`, up to its `body`.
fn above_turns<'a>(text: &'a str, tags: &mut Vec<TagNode>, body: &mut Body) -> Parsed<'a, ()> {
    let (mut input, mut places_in_titles) = (text, 0);
    loop {
        let item = after_space(input);
        let starts_line = input.len() == text.len()
            || input.bytes().take(input.len() - item.len()).any(|byte| byte == b'\n');
        input = if starts_line && bracket(item).is_some() {
            match tag_line(item, text, |tag| tags.push(tag), |node| body.add_comment(node))? {
                (turns, true) => return Ok((turns, ())),
                (rest, false) => rest,
            }
        } else if starts_line
            && !item.starts_with('{')
            && let Ok((rest, title)) = verify(rest_of_line, is_title).parse(item)
        {
            // A line of prose that opens with `%` or `;` keeps that sign in its comment.
            let is_comment = title.starts_with(['%', ';']);
            // Line after line that names a place is a list of moves, in words that we lack.
            places_in_titles += if is_comment { 0 } else { places_named(title) };
            if places_in_titles >= PLACES_IN_A_MOVE {
                return Ok((item, ()));
            }
            let style = if is_comment { CommentStyle::Line } else { CommentStyle::Stray };
            body.add_comment(CommentNode::bare(Span::of(title.trim_end(), text), style));
            rest
        } else if let (rest, Some(node)) = opt(|input| comment_above(input, text)).parse(item)? {
            body.add_comment(node);
            rest
        } else {
            return Ok((item, ()));
        };
    }
}

fn comment_above<'a>(input: &'a str, text: &'a str) -> Parsed<'a, CommentNode> {
    let (rest, mut node) = comment(input, text)?;
    if node.style == CommentStyle::Remark && may_hold_a_move(node.text.text(text)) {
        node.style = CommentStyle::Stray;
    }
    Ok((rest, node))
}

/// `TAG LINE`: tags and comments, up to the end of their line or to a turn. Says whether it was a turn.
fn tag_line<'a>(
    mut input: &'a str,
    text: &'a str,
    mut keep_tag: impl FnMut(TagNode),
    mut keep_comment: impl FnMut(CommentNode),
) -> Parsed<'a, bool> {
    // A comment that went on below would hide from the splitter, which passes over a tag's line.
    let on_this_line = |node: &CommentNode| !node.text.text(text).contains('\n');
    loop {
        let rest = if let (rest, Some(node)) = opt(|input| tag(input, text)).parse(input)? {
            keep_tag(node);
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
        if end_of_line(input).is_ok() {
            return Ok((input, false));
        }
    }
}

/// The turns that follow the tags of a tag line, if any do.
pub(crate) fn turns_after_tags(line: &str) -> Option<&str> {
    match tag_line(line, line, drop, drop) {
        Ok((turns, true)) => Some(turns),
        _ => None,
    }
}

/// `TAG`, where `start` is a part of `text`.
#[inline]
fn tag<'a>(start: &'a str, text: &'a str) -> Parsed<'a, TagNode> {
    let input = after_blanks(literal("[").parse(start)?.0);
    let (after_name, name) = tag_name(input).map_err(|_| refuse(input, Expected::TagName))?;
    let input = after_sign(after_name);
    let is_quoted = input.len() == after_name.len() || input.starts_with(is_quote);
    let (input, value) = if is_quoted { quoted(input) } else { bare_value(input) }?;
    if !is_quoted && is_bracketed_turn(name, value) {
        return Err(refuse(after_sign(after_name), Expected::TagValue));
    }
    let input = after_blanks(input);
    let (rest, ()) = literal("]").parse(input).map_err(|_| refuse(input, Expected::TagBracket))?;
    let node = TagNode {
        span: Span::new(text.offset(start), text.offset(rest)),
        name: Span::of(name, text),
        value: Span::of(value, text),
        is_quoted,
        has_backslash: value.bytes().fold(false, |any, byte| any | (byte == b'\\')),
    };
    Ok((rest, node))
}

/// `TAG NAME`. It may hold an accent that is stored apart from its letter.
#[inline(always)]
pub(super) fn tag_name(input: &str) -> Parsed<'_, &str> {
    let belongs = |next| is_in_word(next) || matches!(next, '-' | '_' | '\u{300}'..='\u{33f}');
    let rest = after_letters(input);
    let rest = if first_byte(rest) == b' ' { rest } else { after(rest, belongs) };
    if rest.len() == input.len() { miss(input) } else { up_to(input, rest) }
}

pub(crate) fn is_tag_name(name: &str) -> bool {
    matches!(tag_name(name), Ok(("", _)))
}

/// The text after the blanks that part a tag's name from its value, and any `:` or `=` among them.
#[inline(always)]
fn after_sign(input: &str) -> &str {
    let rest = after_blanks(input);
    if matches!(first_byte(rest), b':' | b'=') { after_blanks(&rest[1..]) } else { rest }
}

/// `QUOTED`, without its quotes.
fn quoted(input: &str) -> Parsed<'_, &str> {
    let (inside, opening) = match input.strip_prefix('"') {
        Some(inside) => (inside, '"'),
        None => expect(Expected::TagValue, satisfy(is_quote)).parse(input)?,
    };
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

/// `BARE VALUE`, which runs to the `]`. A value with one quote in it has lost the other.
fn bare_value(input: &str) -> Parsed<'_, &str> {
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

/// Whether a tag with this name needs no quotes to be told from a remark in brackets.
pub(crate) fn is_known_tag_name(name: &str) -> bool {
    // People add these from the habit of chess records.
    const CHESS_TAGS: [&str; 4] = ["Event", "Site", "Round", "Annotator"];
    TagName::named(name).is_some()
        || CHESS_TAGS.contains(&name)
        || name.starts_with("X-")
        || name.starts_with("x-")
}

/// The language of the `Game` tag that a line opens, if it opens one. Its leading blanks are gone.
#[inline(always)]
pub(crate) fn game_line(line: &str) -> Option<Language> {
    let name = after_blanks(line.strip_prefix('[')?);
    let english = value(Language::English, word("game"));
    let (rest, language) = alt((english, value(Language::French, word("jeu")))).parse(name).ok()?;
    tag_name(rest).is_err().then_some(language)
}

pub(crate) fn is_game_line(line: &str) -> bool {
    game_line(line).is_some()
}

/// Whether a line, with its leading blanks gone, is meant as a tag, however damaged.
#[inline(always)]
pub(crate) fn is_tag_line(line: &str) -> bool {
    bracket(line) == Some(Bracketed::Tag)
}

/// Whether a line, with its leading blanks gone, is words in brackets, such as `[illegible move]`.
pub(crate) fn is_bracketed_remark(line: &str) -> bool {
    bracket(line) == Some(Bracketed::Remark)
}

/// The value of the one tag of a tag line, if nothing but its name tells it from words in brackets:
/// it is free text, with no quotes and no `:` or `=`, as in `[Red resigns]`.
#[inline(never)]
pub(crate) fn bare_text(line: &str) -> Option<&str> {
    let (rest, node) = tag(line, line).ok().filter(|(_, node)| !node.is_quoted)?;
    let sign = &line[node.name.range().end..node.value.range().start];
    let is_free = |tag: TagName| tag.is_free_text() || tag == TagName::Sketch;
    let is_bare = TagName::named(node.name.text(line)).is_none_or(is_free)
        && after_blanks(sign).is_empty()
        && !after_blanks(rest).starts_with('[');
    is_bare.then(|| node.value.text(line))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracketed {
    Tag,
    /// It has the shape of a tag, with an unknown name and no quotes. Above the turns it is parsed
    /// as one, so that the error can offer to add the quotes.
    Remark,
}

/// What the `[` that begins `line` opens. A list or a log is neither a tag nor a remark:
/// `[1, 3] -> [3, 3]`, `["d2", "d4"]`, `[INFO] ...`, `[Move 1] d2-d4`.
#[inline(always)]
fn bracket(line: &str) -> Option<Bracketed> {
    // The splitter asks this of every tag, and nearly all are plain.
    let inside = line.strip_prefix('[')?;
    let rest = after_letters(inside);
    if rest.len() < inside.len() && rest.starts_with(" \"") {
        return Some(Bracketed::Tag);
    }
    any_bracket(after_blanks(inside))
}

/// As [`bracket`], for the text from the first thing `inside` the bracket.
fn any_bracket(inside: &str) -> Option<Bracketed> {
    let (rest, name) = opt(tag_name).parse(inside).ok()?;
    if name.is_some() && after_sign(rest).starts_with(is_quote) {
        return Some(Bracketed::Tag);
    }
    let rest = after_blanks(rest);
    // No more than this is looked at, or a line of many tags would take time by its square.
    let line = rest[..rest.floor_char_boundary(1024)].split('\n').next().unwrap_or_default();
    let (inside, after) = line.split_once(']').unwrap_or((line, ""));
    let is_alone = after.trim_matches(is_blank).is_empty();
    let Some(name) = name else {
        let value = inside.trim_end_matches(is_blank).strip_prefix(is_quote)?;
        let value = value.strip_suffix(is_quote)?;
        return (is_alone && is_word(value) && !value.contains(is_quote)).then_some(Bracketed::Tag);
    };
    let is_a_list = inside.starts_with([',', '(']) || inside.contains('[');
    let stands_apart = is_alone || !inside.is_empty() && after_blanks(after).starts_with('[');
    let has_digit = |text: &str| text.contains(|next: char| next.is_ascii_digit());
    let is_cut_short = line.is_empty() && name.len() > 1;
    match TagName::named(name) {
        Some(TagName::Game) => Some(Bracketed::Tag),
        Some(_) if is_bracketed_turn(name, inside) => Some(Bracketed::Remark),
        Some(_) => (is_alone || !inside.is_empty()).then_some(Bracketed::Tag),
        None if is_a_list => None,
        None if inside.ends_with(is_quote) => Some(Bracketed::Tag),
        None if !stands_apart => None,
        None if is_known_tag_name(name) => Some(Bracketed::Tag),
        None if has_digit(name) || has_digit(inside) => None,
        None => (is_word(name) || is_cut_short).then_some(Bracketed::Remark),
    }
}

/// Whether what looks like a player's tag with no quotes is a turn: `[Red 665: 1/18]`.
fn is_bracketed_turn(name: &str, value: &str) -> bool {
    Side::from_word(name).is_some() && quoted_turns(value, value, Game::Anglicorum).next().is_some()
}

/// Whether `text` has three different letters, which a row of a picture has not.
fn is_word(text: &str) -> bool {
    let mut letters: Vec<_> = text.chars().take(32).filter(|next| next.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() >= 3
}
