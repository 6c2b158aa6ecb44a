//! One man's or one peg's way: places, joined by any of the links that people write.

use nom::Parser;
use nom::character::complete::{char, digit1, one_of};
use nom::sequence::{delimited, terminated};

use super::error::{Parsed, expect, miss, refuse};
use super::expected::Expected;
use super::link::{Link, link};
use super::place::stop;
use super::token::{after_blanks, after_word, up_to};
use crate::notation::characters::{is_blank, is_invisible_mark};
use crate::notation::{Name, Stop};
use crate::rules::Game;

/// A place, a link and a place: what makes text look like a step.
pub(super) fn leg(input: &str, game: Game) -> Parsed<'_, &str> {
    let (rest, _) = first_stop(input, game)?;
    let (rest, _) = link(rest, game)?;
    up_to(input, stop(rest, game)?.0)
}

/// With the text from where its place stands.
#[inline(always)]
fn first_stop(input: &str, game: Game) -> Parsed<'_, (&str, Stop)> {
    if let Ok((rest, stop)) = stop(input, game) {
        return Ok((rest, (input, stop)));
    }
    match after_word(input, "de").or_else(|| after_word(input, "du")).map(after_blanks) {
        Some(start) if start.len() + "de".len() < input.len() => {
            stop(start, game).map(|(rest, stop)| (rest, (start, stop)))
        }
        _ => miss(input),
    }
}

/// Reads a step, and hands each of its stops to `keep`, with the text from its start and from its end.
/// It fails softly, having kept nothing, unless the text begins with a place.
#[inline(always)]
pub(super) fn step<'a>(
    input: &'a str,
    game: Game,
    mut keep: impl FnMut(Stop, &'a str, &'a str),
) -> Parsed<'a, ()> {
    let (place, link_due) = match game {
        Game::Anglicorum => (Expected::Place, Expected::ManLanding),
        Game::Solitaire => (Expected::Hole, Expected::PegLanding),
    };
    let (mut input, (mut last_start, mut last)) = first_stop(input, game)?;
    let mut spelling = None;
    while let Ok((rest, link)) = link(input, game) {
        let over = game == Game::Solitaire && link == Link::OVER;
        if over && last.over {
            return Err(refuse(after_blanks(input), Expected::PegLandingAfterOver));
        } else if !over && *spelling.get_or_insert(link) != link {
            return Err(refuse(after_blanks(input), Expected::SameLink));
        }
        keep(last, last_start, input);
        last_start = rest;
        (input, last) = stop(rest, game).map_err(|_| refuse(rest, place))?;
        last.over = over;
    }
    if last.over || spelling.is_none() && last != Stop::at(Name::GAP) {
        return Err(refuse(input, link_due));
    }
    let (input, times) = match input.as_bytes() {
        [b'(' | 0x80..=0xff, ..] if game == Game::Anglicorum && spelling.is_some() => count(input)?,
        // `??` is no gap with a query.
        [b'?', ..] if spelling.is_none() => return Err(refuse(input, Expected::BlankAfterStep)),
        _ => (input, 1),
    };
    keep(Stop { times, ..last }, last_start, input);
    step_end(input)
}

/// The `(2)` of a step that two men make.
#[inline(never)]
fn count(input: &str) -> Parsed<'_, u8> {
    if let [b'(', times @ (b'2' | b'3'), b')', ..] = input.as_bytes() {
        return Ok((&input[3..], times - b'0'));
    }
    let start = input.trim_start_matches(is_invisible_mark);
    if delimited(char::<_, ()>('('), digit1, char(')')).parse(start).is_err() {
        return Ok((input, 1));
    }
    let times = terminated(one_of("23"), char(')')).map(|digit| digit as u8 - b'0');
    expect(Expected::Count, times).parse(&start[1..])
}

/// Nothing may cling to a step, or `1/7y` would pass for `1/7`.
#[inline(always)]
pub(super) fn step_end(input: &str) -> Parsed<'_, ()> {
    match input.as_bytes() {
        [] | [b' ' | b'\n' | b',' | b';' | b'.' | b'>' | b'(' | b')' | b'!' | b'?' | b'$', ..] => {
            Ok((input, ()))
        }
        _ if input.starts_with(|next| next == '{' || is_blank(next)) => Ok((input, ())),
        _ => Err(refuse(input, Expected::BlankAfterStep)),
    }
}
